package hook

import "strings"

const maxSummary = 4096

// Summary makes text that a hook may have chosen fit for the message of a condition.
func Summary(text string) string {
	if len(text) > maxSummary {
		text = strings.ToValidUTF8(text[:maxSummary], "") + "…"
	}
	return Printable(text)
}
