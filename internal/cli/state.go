package cli

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/cli/console"
	"kazk.dev/cnat/internal/cli/literal"
)

// The states of an At that has not begun. The others are named by the reasons of its conditions.
const (
	stateWaiting   = "Waiting"
	stateSuspended = "Suspended"
	stateStalled   = "Stalled"
)

// state is how far an At is, in a word, with the controller's explanation if there is one.
type state struct {
	word, detail string
}

func stateOf(at *v1alpha1.At) state {
	conditions := at.Status.Conditions
	stalled := meta.FindStatusCondition(conditions, v1alpha1.ConditionStalled)
	progress := meta.FindStatusCondition(conditions, v1alpha1.ConditionComplete)
	if progress == nil {
		progress = &metav1.Condition{}
	}
	switch {
	case at.Status.Phase == v1alpha1.AtDone:
		return endOf(at)
	case stalled != nil && stalled.Status == metav1.ConditionTrue:
		return state{stateStalled, stalled.Message}
	case isSuspended(at) && (at.Status.Phase == "" || at.Status.NextAttemptTime != nil):
		return state{word: stateSuspended}
	case slices.Contains([]string{v1alpha1.ReasonWarmingUp, v1alpha1.ReasonPodPending, v1alpha1.ReasonBackOff, v1alpha1.ReasonStopping}, progress.Reason):
		return state{progress.Reason, progress.Message}
	case at.Status.Phase == v1alpha1.AtRunning:
		return state{word: v1alpha1.ReasonRunning}
	default:
		return state{word: stateWaiting}
	}
}

func endOf(at *v1alpha1.At) state {
	failed := meta.FindStatusCondition(at.Status.Conditions, v1alpha1.ConditionFailed)
	switch {
	case failed == nil || failed.Status != metav1.ConditionTrue:
		return state{word: string(at.Status.Result)}
	case failed.Reason == v1alpha1.ReasonError:
		return state{string(v1alpha1.AtFailed), failed.Message}
	default:
		return state{failed.Reason, failed.Message}
	}
}

func (s state) String() string {
	if s.detail == "" {
		return s.word
	}
	return s.word + ": " + s.detail
}

// editedTooLate returns the controller's message if an edit came after the command had started.
func editedTooLate(at *v1alpha1.At) string {
	scheduled := meta.FindStatusCondition(at.Status.Conditions, v1alpha1.ConditionScheduled)
	if scheduled == nil || scheduled.Reason != v1alpha1.ReasonEditedTooLate {
		return ""
	}
	return scheduled.Message
}

func isSuspended(at *v1alpha1.At) bool { return at.Spec.Suspend != nil && *at.Spec.Suspend }

// dueTime is the At's schedule, or the zero time for one that cannot be read.
func dueTime(at *v1alpha1.At) time.Time {
	due, _ := at.Spec.ScheduleTime()
	return due
}

// argvOf is what the At's container is given, or nil if the image decides.
func argvOf(at *v1alpha1.At) []string {
	argv := slices.Clone(at.Spec.Command)
	if main := mainContainer(&at.Spec); main != nil {
		if len(argv) == 0 {
			argv = slices.Clone(main.Command)
		}
		argv = append(argv, main.Args...)
	}
	for i, word := range argv {
		argv[i] = literal.Unescape(word)
	}
	return argv
}

// scriptOf returns the script of an At that was given one, and the program that runs it.
func scriptOf(at *v1alpha1.At) (script, shell string, ok bool) {
	argv := argvOf(at)
	last := len(argv) - 1
	if last < 2 || argv[last-1] != "-c" || !strings.Contains(argv[last], "\n") {
		return "", "", false
	}
	return strings.TrimRight(argv[last], "\n"), console.ShellWords(argv[:last-1]), true
}

// commandLine is the At's command or script as one would type it.
func commandLine(at *v1alpha1.At) string {
	if script, _, ok := scriptOf(at); ok {
		return script
	}
	return console.ShellWords(argvOf(at))
}

// imageOf is the At's image, or "" if the manager decides.
func imageOf(at *v1alpha1.At) string {
	if main := mainContainer(&at.Spec); main != nil && at.Spec.Image == "" {
		return main.Image
	}
	return at.Spec.Image
}
