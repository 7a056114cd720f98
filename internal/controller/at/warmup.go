package at

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/utils/ptr"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/alarm"
)

const (
	// A node that rejects warm Pods at once must not get them in a tight loop.
	minWarmPodInterval = 10 * time.Second
	// That pause ends this long before the instant, after which a rejection proves nothing.
	lastReplacement = 2 * time.Second
)

// warmup is how long before the schedule the first Pod is created.
func (a *analysis) warmup() time.Duration {
	if a.images.Gate == "" {
		return 0
	}
	return seconds(ptr.Deref(a.at.Spec.WarmupSeconds, 0))
}

// holdWarm looks after a warm Pod while the phase is unset. It returns false
// once the command has or may have run, and the Pod is therefore an attempt.
func (a *analysis) holdWarm(current *attempt) bool {
	outdated := current.predates(a.at) || a.isSuspended()
	early := a.now.Before(current.Schedule)
	switch {
	case current.provesNoRun(a.now):
		a.replaceWarm(current, outdated)
	case current.hasEnded(a.now) && early && len(current.exits()) == 0:
		// Its node may live on unseen and fire the gate, so the Pod will count as an attempt.
		a.reportObstacle(current, current.failure())
		a.plan.wakeBy(current.Schedule, alarm.Routine)
	case current.hasEnded(a.now):
		return false
	case current.isDeleted():
		// Only its end tells whether the gate or the signal came first.
		a.plan.wakeBy(current.giveUpTime(), alarm.Routine)
	case outdated && (early || current.noneStarted()):
		a.deletePod(current)
		message := "Withdrawing Pod " + current.pod.Name + ", since the At was edited or suspended"
		if a.progress(v1alpha1.ReasonWarmingUp, message) {
			a.tell("Withdrawn", message)
		}
	case early:
		a.reportWarm(current)
		a.plan.wakeBy(current.Schedule, alarm.Routine)
	default:
		return false
	}
	a.accept()
	return true
}

func (a *analysis) reportWarm(current *attempt) {
	a.clearStalled()
	message := "Pod " + current.pod.Name + " holds the command until " + a.at.Spec.Schedule
	if obstacle := current.obstacle(); obstacle != "" {
		a.reportObstacle(current, obstacle)
	} else if a.progress(v1alpha1.ReasonWarmingUp, message) {
		a.tell(v1alpha1.ReasonWarmingUp, message)
	}
}

// replaceWarm removes a Pod that never ran the command, which frees its name for the next.
func (a *analysis) replaceWarm(current *attempt, outdated bool) {
	switch {
	case current.isDeleted() && !current.isHeld():
		if len(current.pod.Finalizers) > 0 && !a.isSuspended() && a.reached(current.pod.DeletionTimestamp.Add(nodeSilence)) {
			a.stall(v1alpha1.ReasonPodRefused, fmt.Sprintf("The withdrawn Pod %s cannot be replaced while it has the finalizers %s",
				current.pod.Name, strings.Join(current.pod.Finalizers, ", ")))
		}
	case outdated || current.isDeleted() ||
		a.reached(current.Created.Add(minWarmPodInterval)) || a.reached(current.Schedule.Add(-lastReplacement)):
		a.deletePod(current)
		a.release(current)
	default:
		a.reportObstacle(current, current.failure())
	}
}
