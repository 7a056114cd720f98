package at

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/admission"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/run/attempt"
	"kazk.dev/cnat/internal/run/runpod"
	"kazk.dev/cnat/internal/timing/instants"
)

const (
	// If the watch has not shown a created Pod by then, the API server is asked for it.
	expectPodWithin = 30 * time.Second

	minRefusalDelay = time.Second
	maxRefusalDelay = 15 * time.Second
)

func usableSchedule(spec *v1alpha1.AtSpec) (time.Time, error) {
	if err := spec.Unreadable.Err("spec"); err != nil {
		return time.Time{}, err
	}
	if problem := runpod.NothingToRun(spec, field.NewPath("spec")); problem != nil {
		return time.Time{}, problem
	}
	return spec.ScheduleTime()
}

// podDue is when the next attempt's Pod should be created. A retry has no gate, so its Pod never precedes the schedule.
func (a *analysis) podDue() time.Time {
	if retry := a.at.Status.NextAttemptTime; retry != nil {
		return instants.Latest(retry.Time, a.schedule)
	}
	return a.schedule.Add(-a.warmup())
}

func (a *analysis) awaitEdit() wakeup {
	a.reportNoPod()
	return wakeup{}
}

// awaitDue leaves a CronJob's new At without a status. It waits only briefly, and each run would cost one more write.
func (a *analysis) awaitDue() wakeup {
	if !a.isOwned() || len(a.next.Conditions) > 0 {
		a.reportNoPod()
		a.clearStalled()
	}
	return startAt(a.podDue())
}

// reportNoPod also drops what the status still says of a warm Pod that was withdrawn.
func (a *analysis) reportNoPod() {
	if a.reportSchedule(); a.next.Phase == "" && a.invalid == nil {
		meta.RemoveStatusCondition(&a.next.Conditions, v1alpha1.ConditionComplete)
	}
}

// wakeWhenTooLate is for a state that waits for another object, and so has no other time to wake up at.
func (a *analysis) wakeWhenTooLate() wakeup {
	if latest := startingDeadline(&a.at.Spec, a.schedule); !latest.IsZero() {
		return wakeAt(latest.Add(time.Millisecond))
	}
	return wakeup{}
}

func (a *analysis) miss() wakeup {
	message := a.missedMessage()
	if refused := meta.FindStatusCondition(a.next.Conditions, v1alpha1.ConditionStalled); refused != nil {
		message += ": " + refused.Message
	} else if a.verdict.Answer == admission.Wait {
		message += ": it was still waiting for " + a.awaitedInWords()
	}
	a.plan.premises.noPod = podName(a.at, 1)
	a.setScheduled()
	return a.finish(attempt.Ending{Reason: v1alpha1.ReasonMissed, Message: message})
}

func (a *analysis) missedMessage() string {
	return fmt.Sprintf("The run could not begin within %ds of %s", *a.at.Spec.StartingDeadlineSeconds, a.at.Spec.Schedule)
}

// startAttempt creates the next attempt's Pod, unless the API server has just refused it.
func (a *analysis) startAttempt() wakeup {
	if a.refusal != "" {
		return a.stallOnRefusal(v1alpha1.ReasonPodRefused, a.refusal)
	}
	if a.plan.needsSource = a.at.Spec.PodFrom != nil && a.source == nil; a.plan.needsSource {
		return wakeup{}
	}
	if a.source != nil && a.source.template == nil {
		return a.stallOnRefusal(a.source.reason, a.source.problem)
	}
	number := a.next.Attempts + 1
	note := attempt.Note{Created: a.now.UTC(), Schedule: a.schedule, Warm: number == 1 && a.warmup() > 0 && a.now.Before(a.schedule)}
	if note.Warm && a.source != nil && !a.source.canWarmUp() {
		return a.awaitColdStart()
	}
	a.plan.create = a.buildPod(number, note)

	if !a.caughtUp || a.now.Sub(instants.Latest(a.podDue(), lastEnded(a.next.After))) > staleness.TrustFor {
		a.plan.premises.atIsCurrent = true
	}
	if number == 1 {
		a.plan.createBy = startingDeadline(&a.at.Spec, a.schedule)
		if !note.Warm && len(a.at.Spec.After) == 0 && !isHeldByPolicy(a.at) {
			a.plan.due = instants.Latest(a.schedule, a.at.CreationTimestamp.Time)
		}
	}
	return earliest(wakeAt(a.runDeadline()), wakeAt(a.now.Add(expectPodWithin)))
}

// stallOnRefusal tries again less and less often, since no watch tells when a quota, a policy or a workload changes.
func (a *analysis) stallOnRefusal(reason, message string) wakeup {
	a.reportNoPod()
	a.stall(reason, message)
	since := meta.FindStatusCondition(a.next.Conditions, v1alpha1.ConditionStalled).LastTransitionTime
	retry := wakeAt(a.now.Add(min(max(a.now.Sub(since.Time)/2, minRefusalDelay), maxRefusalDelay)))
	if a.now.Before(a.schedule) {
		return earliest(retry, startAt(a.schedule)) // A Pod without the gate may be accepted.
	}
	return earliest(wakeAt(a.runDeadline()), retry)
}
