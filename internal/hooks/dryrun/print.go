package dryrun

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
	"sigs.k8s.io/yaml"

	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/hook"
)

// Report describes a sync that succeeded: a unified diff for each object, between comment lines.
func Report(controller string, outcome engine.Outcome) string {
	var out strings.Builder
	comment := func(format string, args ...any) {
		out.WriteString("# " + strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", "\n# ") + "\n")
	}
	comment("%s: %s", controller, engine.Describe(outcome.Parent))
	changes := merge(outcome.Writes)
	for _, change := range changes {
		comment("%s %s", change.Verb, engine.Describe(change.Target()))
		out.WriteString(diff(change))
	}
	if len(changes) == 0 {
		comment("no changes")
	}
	for _, event := range outcome.Answer.Events {
		comment("event %s %s: %s", event.Type, event.Reason, event.Message)
	}
	if after := outcome.Answer.RequeueAfter; after > 0 {
		comment("requeue after %s", after)
	} else if outcome.Answer.Requeue {
		comment("requeue")
	}
	return hook.Printable(out.String()) + "\n"
}

// merge makes one change of all the writes to an object.
func merge(writes []engine.Write) []engine.Write {
	var changes []engine.Write
	for _, write := range writes {
		if write.Verb == engine.UpdateStatus {
			write.Verb = engine.Replace
		}
		i := slices.IndexFunc(changes, func(c engine.Write) bool {
			return c.Live != nil && write.Live != nil && engine.Describe(c.Live) == engine.Describe(write.Live)
		})
		if i < 0 {
			changes = append(changes, write)
		} else if changes[i].Verb != engine.Delete {
			changes[i].Verb, changes[i].Desired = write.Verb, write.Desired
		}
	}
	return changes
}

func diff(change engine.Write) string {
	target := change.Target()
	path := strings.NewReplacer(" ", "/").Replace(engine.Describe(target))
	unified := difflib.UnifiedDiff{FromFile: "/dev/null", ToFile: "/dev/null", Context: 3}
	if change.Live != nil {
		unified.FromFile, unified.A = "live/"+path, lines(change.Live)
	}
	if change.Desired != nil {
		unified.ToFile, unified.B = "desired/"+path, lines(change.Desired)
	}
	text, _ := difflib.GetUnifiedDiffString(unified) // It writes to memory.
	return text
}

func lines(obj *engine.Object) []string {
	text, _ := yaml.Marshal(engine.Content(obj)) // It was decoded from JSON.
	return slices.Collect(strings.Lines(string(text)))
}
