package cronjob

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/admission"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/machinery/status"
	"kazk.dev/cnat/internal/run/chain"
	"kazk.dev/cnat/internal/run/cronspec"
)

const (
	// parentPatience is how long a new CronJob waits for a missing parent before it is Stalled. A pipeline is applied in any
	// order, and to be Stalled for a moment would fail that rollout.
	parentPatience = 5 * time.Second
	// lingeringPoll is how often a child looks at a parent's Pod that outlives its Job. To be woken by every Pod of
	// a parent would cost each child a pass just before the one that starts its run.
	lingeringPoll = time.Second
)

// lingeringPods names, for each parent that has one, a Pod that may still be running although its Job is over. Kubernetes
// stops a deleted Job's Pods only once the Job is gone, so its failure is recorded first, and a rollback must wait for them.
func lingeringPods(seen observation, now time.Time) map[string]string {
	lingering := map[string]string{}
	for parent, pods := range seen.parentsPods {
		for i := range pods {
			if job := newsOf(&pods[i]).job; job != "" && mayBeRunning(&pods[i], now) && isOver(job, seen.upstream.Get(parent)) {
				lingering[parent] = max(lingering[parent], pods[i].Name) // The cache's order must not change a message.
			}
		}
	}
	return lingering
}

// nextLookAt returns when to look at the lingering Pods again, or zero if there is none.
func nextLookAt(lingering map[string]string, now time.Time) time.Time {
	if len(lingering) == 0 {
		return time.Time{}
	}
	return now.Add(lingeringPoll)
}

// isOver reports whether a parent's status awaits no outcome of the Job.
func isOver(job types.UID, parent *v1alpha1.CronJob) bool {
	return parent != nil && (slices.Contains(parent.Status.RecordedRuns, job) ||
		!slices.ContainsFunc(parent.Status.Active, func(ref corev1.ObjectReference) bool { return ref.UID == job }))
}

// parentsOf says how the parents stand for a candidate. A manual run has no slot, and so has no parents.
func (c candidates) parentsOf(candidate admission.Candidate) []admission.Parent {
	if len(c.spec.After) == 0 || candidate.Trigger == v1alpha1.TriggerManual {
		return nil
	}
	moved := candidate.Instant
	if moved.IsZero() {
		moved = c.slots.MovedTime(candidate.Slot)
	}
	standings := c.parents.Parents(candidate.Slot, moved)
	for i, s := range standings {
		if pod := c.lingering[s.Entry.Name]; pod != "" && s.Result == failed {
			standings[i].SlotOutcome, standings[i].Note = v1alpha1.SlotOutcome{}, "its Pod "+pod+" has not ended"
		}
	}
	// Only a slot's first run is skipped as soon as one parent rules it out. When it runs again, each parent's new outcome
	// would bring one more skip, so the last of them is waited for.
	isOpen := func(s chain.Standing) bool { return s.Result == "" && !s.Unknown }
	if candidate.Trigger != v1alpha1.TriggerSchedule && slices.ContainsFunc(standings, isOpen) {
		standings = slices.DeleteFunc(standings, func(s chain.Standing) bool { return !isOpen(s) })
	}
	parents := make([]admission.Parent, len(standings))
	for i, s := range standings {
		parents[i] = admission.Parent{
			Parent: s.Entry, Run: "CronJob " + s.Entry.Name, Outcome: v1alpha1.AtResult(s.Result), Excused: s.Excused, Unknown: s.Unknown, Note: s.Note,
		}
		if !s.Slot.IsZero() {
			parents[i].Run = "the slot at " + stamp(s.Slot) + " of " + parents[i].Run
		}
	}
	return parents
}

// brokenChain returns what to say if spec.after cannot be followed until a person acts.
func (c candidates) brokenChain() (turn, bool) {
	stall := c.seen.upstream.Stall()
	if stall == nil {
		return turn{}, false
	}
	if patience := c.seen.cronJob.CreationTimestamp.Add(parentPatience); stall.Reason == v1alpha1.ReasonParentMissing && c.now.Before(patience) {
		return turn{ready: readiness{reason: v1alpha1.ReasonAwaitingParents, message: stall.Message}, wake: patience}, true
	}
	return turn{ready: readiness{reason: stall.Reason, message: stall.Message, stalled: true}}, true
}

// followed asks for a follower's pending slots, oldest first. One that waits for a parent holds up no later one.
// It takes those that it skips off the list, and notes since when the parents of the others have held.
func (c candidates) followed(following *v1alpha1.Following) turn {
	var t turn
	var left []v1alpha1.PendingSlot
	for _, pending := range following.Pending {
		slot := pending.Slot.In(c.slots.Schedule.Zone())
		candidate := admission.Candidate{Name: c.named(cronspec.FollowingRunName(c.subject, pending)), Trigger: pending.Trigger, Slot: slot, NeedsPlace: c.makesJobs()}
		verdict, deadline := c.ask(candidate), c.deadlineOf(&pending, candidate)
		switch {
		case verdict.Answer == admission.Skip:
			t.skips = joined(t.skips, skipFor(skipOfSlot(slot, pending.Trigger, "", ""), verdict))
			continue
		case !deadline.IsZero() && c.now.After(deadline):
			reason, why := missed{reason: v1alpha1.ReasonStartingDeadline, why: deadlinePassed(c.spec)}.blame(cronspec.ReadyReason(&c.seen.cronJob.Status), verdict)
			t.skips = joined(t.skips, skipOfSlot(slot, pending.Trigger, reason, why))
			continue
		case verdict.Answer == admission.Wait && t.ready.reason == "":
			t.ready, t.wake = waiting(slot, verdict), sooner(t.wake, verdict.Until, c.now)
		case verdict.Answer == admission.Start && t.start == nil:
			t.start, t.wanting = c.startFollowing(pending, following, deadline), wanting(candidate, verdict, c.now)
		}
		if t.wanting == nil {
			t.wanting = wanting(candidate, verdict, c.now)
		}
		left, t.wake = append(left, pending), sooner(t.wake, deadline.Add(time.Nanosecond), c.now)
	}
	following.Pending = left
	if t.ready.reason == "" {
		t.ready = c.afterParents()
	}
	return t
}

// deadlineOf returns when it is too late to start a pending slot. It is zero if there is no limit, or none yet.
func (c candidates) deadlineOf(pending *v1alpha1.PendingSlot, candidate admission.Candidate) time.Time {
	limit, ok := startingDeadline(c.spec)
	if !ok || admission.Decide(candidate, admission.Surroundings{Parents: c.parentsOf(candidate)}).Answer != admission.Start {
		pending.HeldSince = nil
		return time.Time{}
	}
	if pending.HeldSince == nil {
		pending.HeldSince = status.Time(c.now)
	}
	return pending.HeldSince.Add(limit + time.Second) // The status has lost the fraction, and a limit must not strike early.
}

func (c candidates) startFollowing(pending v1alpha1.PendingSlot, following *v1alpha1.Following, deadline time.Time) *start {
	object := cronspec.FollowingRun(c.subject, pending, c.now)
	cronspec.NoteParents(object, readFor(pending.Slot.Time, following))
	justEnded := slices.ContainsFunc(c.spec.After, func(entry v1alpha1.Parent) bool {
		return c.now.Sub(lastEnding(&c.seen.upstream.Get(entry.Name).Status)) < staleness.TrustFor
	})
	return &start{run: object, confirm: !justEnded, deadline: deadline, statusCanWait: len(c.runs.unlisted()) < maxUnrecordedSlots}
}

// afterParents says what a follower with no pending slot is waiting for.
func (c candidates) afterParents() readiness {
	for _, slot := range c.parents.Coming() {
		if !slot.After(c.slots.observed.Since.Time) {
			continue
		}
		slot = slot.In(c.slots.Schedule.Zone())
		if verdict := c.ask(admission.Candidate{Slot: slot}); verdict.Reason == v1alpha1.ReasonAwaitingParents {
			return waiting(slot, verdict)
		}
		break
	}
	ready := readiness{reason: v1alpha1.ReasonScheduled, message: "Runs " + afterInWords(c.spec)}
	if suspended := c.seen.upstream.Suspended(); suspended != "" {
		ready.reason, ready.message = v1alpha1.ReasonAwaitingParents, ready.message+", and CronJob "+suspended+" is suspended"
	}
	return ready
}

func afterInWords(spec *v1alpha1.CronJobSpec) string {
	names := make([]string, len(spec.After))
	for i, entry := range spec.After {
		names[i] = "CronJob " + entry.Name
	}
	return "after " + strings.Join(names, " and ")
}
