// Package names fits names that are made of users' names into Kubernetes' limits.
package names

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// Fit returns name if it has at most limit characters, and else its start with a hash of the whole.
// Stored objects carry the result, so it must never change.
func Fit(name string, limit int) string {
	if len(name) <= limit {
		return name
	}
	suffix := fmt.Sprintf("-%.5x", sha256.Sum256([]byte(name)))
	return strings.TrimRight(name[:limit-len(suffix)], ".-") + suffix
}
