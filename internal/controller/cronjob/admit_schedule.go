package cronjob

import (
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/admission"
	"kazk.dev/cnat/internal/machinery/staleness"
	"kazk.dev/cnat/internal/run/cronspec"
	"kazk.dev/cnat/internal/timing/instants"
)

// maxSkipsAtOnce bounds a pass. The status write that records them brings the next.
const maxSkipsAtOnce = 100

// scheduled decides which of the schedule's slots are skipped, which one starts, and when to look again.
func (c candidates) scheduled() (aheadOfTime, turn) {
	horizon, missed := c.slots.horizon(c.now), c.missed()
	ahead, t := c.checkAhead(c.wantedAfter(missed.last)), turn{slotIsDue: true}
	if upcoming, more := c.slots.Next(latest(horizon, c.settled)); more {
		t.wake = c.slots.due(upcoming)
	}
	if upcoming, more := c.slots.nextUnpaused(latest(horizon, c.settled)); more {
		t.next = c.slots.due(upcoming)
	}
	t.ready = c.onSchedule(true)
	switch {
	case ahead.undecided != nil:
		t.ready = readiness{reason: v1alpha1.ReasonWaiting, message: fmt.Sprintf(
			"The slot at %s waits until it is known whether %s has begun", stamp(ahead.undecided.instant), ahead.undecided)}
		if was := cronspec.ReadyReason(&c.seen.cronJob.Status); was == v1alpha1.ReasonQueued {
			t.ready.reason = was // The slot's record is to name what it waited for.
		}
		return ahead, t
	case !missed.last.IsZero() && c.now.Before(c.seen.createMayLand):
		t.wake = sooner(t.wake, c.seen.createMayLand, c.now) // The slot would get a second record if its run appeared after all.
		return ahead, t
	}
	late := c.slots.Count(c.settled, horizon.Add(-staleness.TrustFor)) > 0
	var more bool
	if t.skips, more = c.skipped(missed, ahead.kept); more {
		return ahead, t
	}
	c.settled = settledBy(t.skips, c.settled)
	t.slotIsDue = c.slots.Count(c.settled, horizon) > 0

	instant, ok := c.nextWithoutRun(ahead.kept)
	switch {
	case !ok:
		t.ready = c.onSchedule(!t.next.IsZero() || t.slotIsDue)
		return ahead, t
	case instant.After(horizon):
		return ahead, t.then(c.makeAhead(instant, ahead.kept), c.now)
	}
	return ahead, c.begin(t, instant, late)
}

func (c candidates) slotAt(instant time.Time) admission.Candidate {
	return admission.Candidate{
		Name: c.named(c.slots.RunName(c.seen.cronJob, instant)), Trigger: v1alpha1.TriggerSchedule,
		Slot: c.slots.Slot(instant), Instant: instant, Early: instant.After(c.slots.horizon(c.now)), NeedsPlace: c.makesJobs(),
	}
}

// nextWithoutRun returns the first instant that is neither settled nor has an At that is kept.
func (c candidates) nextWithoutRun(kept []*run) (time.Time, bool) {
	for instant := range c.slots.After(c.settled) {
		if first(kept, func(r *run) bool { return r.instant.Equal(instant) }) == nil {
			return instant, true
		}
	}
	return time.Time{}, false
}

// begin starts a due slot, or says what it waits for. If more are due, the watch event of the new run brings their pass.
func (c candidates) begin(t turn, instant time.Time, late bool) turn {
	var deadline time.Time
	if limit, ok := startingDeadline(c.spec); ok {
		deadline = c.slots.due(instant).Add(limit)
		t.wake = sooner(t.wake, deadline.Add(time.Nanosecond), c.now)
	}
	candidate := c.slotAt(instant)
	verdict := c.ask(candidate)
	t.wanting = wanting(candidate, verdict, c.slots.due(instant))
	switch verdict.Answer {
	case admission.Skip:
		// It is skipped once the earlier slot, whose At has yet to begin, is settled.
	case admission.Wait:
		t.ready, t.wake = waiting(instant, verdict), sooner(t.wake, verdict.Until, c.now)
	case admission.Start:
		t.start = c.startOf(instant)
		t.start.confirm, t.start.due, t.start.deadline = late, c.slots.due(instant), deadline
		if was := cronspec.ReadyReason(&c.seen.cronJob.Status); was == v1alpha1.ReasonQueued || was == v1alpha1.ReasonPaused {
			t.start.due = time.Time{} // It has waited on purpose, which is not the manager's lateness.
		}
		if c.around.Twin.Has(candidate.Slot) {
			t.start.unlessJob = twinJobName(c.seen.cronJob.Name, candidate.Slot)
		}
		for _, r := range c.runs.active {
			if c.around.Concurrency.Replaces(candidate) && !r.isDeleted() {
				t.start.replace, t.start.tried = append(t.start.replace, stop{r, v1alpha1.ReasonReplaced}), c.seen.refusal != nil
				t.wanting = nil // It is to inherit the places.
			}
		}
	}
	return t
}

func (c candidates) startOf(instant time.Time) *start {
	unrecorded := c.slots.Count(settled(&c.seen.cronJob.Status), instants.Earliest(instant, c.now))
	return &start{run: c.slots.Run(c.seen.cronJob, instant), instant: instant, statusCanWait: unrecorded <= maxUnrecordedSlots}
}

// startingDeadline returns how long after it is due a slot may still start. It is false if there is no limit.
func startingDeadline(spec *v1alpha1.CronJobSpec) (time.Duration, bool) {
	return seconds(max(ptr.Deref(spec.StartingDeadlineSeconds, 0), 1)), spec.StartingDeadlineSeconds != nil
}

// missed are the due slots that are past their deadline or beyond catchUpLimit.
type missed struct {
	// last is the latest of them, or zero if there is none.
	last        time.Time
	reason, why string
}

func (c candidates) missed() missed {
	horizon := c.slots.horizon(c.now)
	limit, rule := int64(ptr.Deref(c.spec.CatchUpLimit, 1)), "catchUpLimit"
	if c.spec.ConcurrencyPolicy == batchv1.ReplaceConcurrent {
		limit, rule = 1, "under Replace the limit"
	}
	m := missed{c.slots.beyondLimit(c.settled, horizon, limit), v1alpha1.ReasonCatchUpLimit, fmt.Sprintf("later slots are due too, and %s is %d", rule, limit)}
	if deadline, ok := startingDeadline(c.spec); ok {
		late := c.slots.Count(c.settled, horizon.Add(-deadline-time.Nanosecond))
		if last, _ := c.slots.Nth(c.settled, horizon, late); !last.Before(m.last) {
			m = missed{last, v1alpha1.ReasonStartingDeadline, deadlinePassed(c.spec)}
		}
	}
	return m
}

func deadlinePassed(spec *v1alpha1.CronJobSpec) string {
	return fmt.Sprintf("startingDeadlineSeconds (%d) has passed", *spec.StartingDeadlineSeconds)
}

// blame names what kept the slots from starting, which says more than the rule that gives them up.
// was is the reason that Ready has had meanwhile.
func (m missed) blame(was string, verdict admission.Verdict) (reason, why string) {
	switch {
	case was == v1alpha1.ReasonSuspended:
		return was, "the CronJob was suspended, and " + m.why
	case slices.Contains([]string{v1alpha1.ReasonCalendarMissing, v1alpha1.ReasonCalendarInvalid, v1alpha1.ReasonCalendarExpired}, was):
		return v1alpha1.ReasonCalendarUnavailable, "the CronJob waited for a Calendar, and " + m.why
	case was == v1alpha1.ReasonParentMissing || was == v1alpha1.ReasonCycle:
		return v1alpha1.ReasonAwaitingParents, "spec.after could not be followed, and " + m.why
	case verdict.MissedReason != "":
		return verdict.MissedReason, verdict.MissedBecause + ", and " + m.why
	case was == v1alpha1.ReasonQueued:
		return was, "it waited for its turn, and " + m.why
	case was == v1alpha1.ReasonJobRefused:
		return was, "the API server refused the Job, and " + m.why
	}
	return m.reason, m.why
}

// skipped gives up the oldest due slots for as long as a rule says so, or they are missed. It reports whether more may follow.
func (c candidates) skipped(missed missed, kept []*run) (skips []skip, more bool) {
	for range maxSkipsAtOnce {
		from := settledBy(skips, c.settled)
		instant, ok := c.slots.Nth(from, c.slots.horizon(c.now), 1)
		if !ok || first(kept, func(r *run) bool { return r.instant.Equal(instant) }) != nil {
			return skips, false
		}
		switch verdict := c.ask(c.slotAt(instant)); {
		case verdict.Answer == admission.Skip:
			until := instants.Earliest(latest(instant, verdict.Through), c.slots.horizon(c.now))
			skips = joined(skips, skipFor(settling(skipsBetween(c.slots.Timetable, from, until, "", ""))[0], verdict))
		case !instant.After(missed.last):
			skips = append(skips, c.giveUp(missed, from, instant, verdict)...)
		default:
			return skips, false
		}
	}
	return skips, true
}

// giveUp skips the missed slots after from, of which first is the earliest. It stops at a pause, which has a better reason for its own.
func (c candidates) giveUp(missed missed, from, first time.Time, verdict admission.Verdict) []skip {
	was := cronspec.ReadyReason(&c.seen.cronJob.Status)
	// A slot has waited for a pause only if a manager saw it waiting then. One that no manager was there for is plainly missed.
	pause := c.slots.pauses.NextStart(c.slots.due(first))
	waitedForPause := was == v1alpha1.ReasonPaused && !pause.IsZero() && !pause.After(c.now)
	if verdict.Reason == v1alpha1.ReasonPaused && !waitedForPause {
		verdict = admission.Verdict{}
	}
	reason, why := missed.blame(was, verdict)
	if waitedForPause && verdict.MissedReason == "" {
		reason, why = v1alpha1.ReasonPaused, "it waited for a pause to end, and "+missed.why
	}
	return settling(skipsBetween(c.slots.Timetable, from, c.slots.beforeNextPause(first, missed.last), reason, why))
}

// onSchedule says that nothing keeps the CronJob from running, and whether it has more slots to run.
func (c candidates) onSchedule(more bool) readiness {
	switch text := cronspec.ScheduleText(c.spec); {
	case more:
		message := fmt.Sprintf("Runs on the schedule %q in %s", text, c.slots.Schedule.Zone())
		if c.slots.Jitter > 0 {
			message += fmt.Sprintf(", delayed by a jitter of %s", c.slots.Jitter)
		}
		if len(c.spec.After) > 0 {
			message += ", " + afterInWords(c.spec)
		}
		if len(c.spec.Calendars) > 0 {
			message += ". " + c.slots.Plan.Rules.Words()
		}
		return readiness{reason: v1alpha1.ReasonScheduled, message: message}
	case c.slots.Schedule.NeverFires():
		return readiness{reason: v1alpha1.ReasonNeverFires, message: fmt.Sprintf("The schedule %q never fires: no such date exists", text)}
	case c.spec.NotAfter == nil:
		return readiness{reason: v1alpha1.ReasonNeverFires, message: "The CronJob never runs: its Calendars drop every slot"}
	default:
		return readiness{reason: v1alpha1.ReasonExpired, message: "No slot is left up to spec.notAfter"}
	}
}
