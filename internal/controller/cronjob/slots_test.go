package cronjob

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/controller/admission"
)

type skips = map[string]int64

// story is what happens to a CronJob, and every run and skip that must come of it.
type story struct {
	name, created, spec string
	work                time.Duration
	then                func(*world)
	until               string
	runs                string
	skipped             skips
}

func tell(t *testing.T, stories []story) {
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			w := newWorld(t, at(s.created), s.spec)
			w.work = max(s.work, time.Second)
			if s.then != nil {
				s.then(w)
			}
			w.until(s.until)
			w.Expect(strings.Join(w.runs, ", ")).To(Equal(s.runs))
			w.Expect(fmt.Sprint(w.skipped)).To(Equal(fmt.Sprint(s.skipped)))
		})
	}
}

func TestSlotsOfASchedule(t *testing.T) {
	const newYork = ", timeZone: America/New_York"
	tell(t, []story{
		{name: "a slot in the spring gap", created: "03-14 00:00", spec: `schedule: "30 2 * * *"` + newYork,
			until: "03-15 00:00", runs: "03-14 07:00"},
		{name: "a slot in the autumn overlap", created: "11-07 00:00", spec: `schedule: "30 1 * * *"` + newYork,
			until: "11-08 00:00", runs: "11-07 05:30"},
		{name: "a restart during the second pass", created: "11-07 00:00", spec: `schedule: "30 1 * * *"` + newYork,
			then:  func(w *world) { w.until("11-07 05:45"); w.downUntil("11-07 06:15") },
			until: "11-08 00:00", runs: "11-07 05:30"},
		{name: "half-hourly in spring", created: "03-14 06:15", spec: `schedule: "*/30 * * * *"` + newYork,
			until: "03-14 08:00", runs: "03-14 06:30, 03-14 07:00, 03-14 07:30, 03-14 08:00"},
		{name: "half-hourly in autumn", created: "11-07 04:45", spec: `schedule: "*/30 * * * *"` + newYork,
			until: "11-07 07:00", runs: "11-07 05:00, 11-07 05:30, 11-07 06:00, 11-07 06:30, 11-07 07:00"},
		{name: "Saturdays where midnight is missing", created: "09-04 14:00", spec: `schedule: "0 9 * * 6", timeZone: America/Santiago`,
			until: "09-17 00:00", runs: "09-11 12:00"},
		{name: "either day field", created: "12:00", spec: `schedule: "0 0 13 * 5"`,
			until: "01-31 00:00", runs: "01-08 00:00, 01-13 00:00, 01-15 00:00, 01-22 00:00, 01-29 00:00"},
		{name: "no slot from before it was created", created: "09:00:01", spec: `schedule: "0 9 * * *"`, until: "23:00"},
		{name: "@every keeps its beat across a restart", created: "08:12:34", spec: `schedule: "@every 1h"`,
			then:  func(w *world) { w.until("09:13"); w.downUntil("09:52:34") },
			until: "10:30", runs: "09:12:34, 10:12:34"},
		{name: "@every keeps its beat after a late run", created: "08:00", spec: `schedule: "@every 1h"`,
			then:  func(w *world) { w.downUntil("10:20") },
			until: "11:00", runs: "10:00+20m0s, 11:00", skipped: skips{"CatchUpLimit": 1}},
		{name: "the window includes its ends", created: "08:30",
			spec:  `schedule: "@hourly", notBefore: "2027-01-01T12:00:00+02:00", notAfter: "2027-01-01T12:00:00Z"`,
			until: "20:00", runs: "10:00, 11:00, 12:00"},
		{name: "the window counts fractions", created: "08:30",
			spec:  `schedule: "@hourly", notBefore: "2027-01-01T10:00:00.5Z", notAfter: "2027-01-01T11:59:59.5Z"`,
			until: "20:00", runs: "11:00"},
		{name: "a slot inside the window runs late outside it", created: "08:30", spec: `schedule: "@hourly", notAfter: "2027-01-01T09:30:00Z"`,
			then: func(w *world) { w.downUntil("12:00") }, until: "20:00", runs: "09:00+3h0m0s"},
		{name: "jitter delays every slot alike, and the deadline with it", created: "08:30",
			spec:  `schedule: "@hourly", jitterSeconds: 3600, startingDeadlineSeconds: 5`,
			until: "11:00", runs: "09:00+16m40s, 10:00+16m40s"},
	})
}

func TestMissedSlots(t *testing.T) {
	tell(t, []story{
		{name: "each second, down for 30 days", created: "00:00", spec: `schedule: "* * * * * *"`,
			then: func(w *world) {
				w.downUntil("01-31 00:00")
				w.Expect(w.events).To(HaveExactElements(
					"Warning Skipped: Skipped 2591999 slots from 2027-01-01T00:00:01Z to 2027-01-30T23:59:59Z (CatchUpLimit): "+
						"later slots are due too, and catchUpLimit is 1",
					HavePrefix("Normal SuccessfulCreate: Created Job report-1801353600 ")))
			},
			until: "01-31 00:00:02", runs: "01-31 00:00, 01-31 00:00:01, 01-31 00:00:02", skipped: skips{"CatchUpLimit": 2591999}},
		{name: "Forbid makes the next slot late", created: "00:01", spec: `schedule: "*/5 * * * *", concurrencyPolicy: Forbid`, work: 7 * time.Minute,
			then: func(w *world) {
				w.until("00:11")
				w.Expect(w.condition("Ready")).To(Equal("True Waiting: The slot at 2027-01-01T00:10:00Z waits for Job report-29979365 to finish"))
			},
			until: "00:26", runs: "00:05, 00:10+2m0s, 00:15+4m0s, 00:25+1m0s", skipped: skips{"JobAlreadyActive": 1}},
		{name: "Forbid and a deadline skip it", created: "00:01", work: 7 * time.Minute,
			spec: `schedule: "*/5 * * * *", concurrencyPolicy: Forbid, startingDeadlineSeconds: 60`,
			then: func(w *world) {
				w.until("00:11:01")
				w.Expect(w.events).To(ContainElement("Warning Skipped: Skipped the slot at 2027-01-01T00:10:00Z (JobAlreadyActive): " +
					"Job report-29979365 is still active, and startingDeadlineSeconds (60) has passed"))
			},
			until: "00:16", runs: "00:05, 00:15", skipped: skips{"JobAlreadyActive": 1}},
		{name: "Forbid and catchUpLimit make a queue", created: "00:10", work: 5 * time.Minute,
			spec: `schedule: "@hourly", concurrencyPolicy: Forbid, catchUpLimit: 3`,
			then: func(w *world) { w.downUntil("10:10") }, until: "11:00",
			runs: "08:00+2h10m0s, 09:00+1h15m0s, 10:00+20m0s, 11:00", skipped: skips{"CatchUpLimit": 7}},
		{name: "Allow catches up at once", created: "00:10", spec: `schedule: "@hourly", catchUpLimit: 2`, work: time.Hour,
			then: func(w *world) { w.downUntil("03:10") }, until: "03:30",
			runs: "02:00+1h10m0s, 03:00+10m0s", skipped: skips{"CatchUpLimit": 1}},
		{name: "Replace runs only the latest", created: "00:10", work: 2 * time.Hour,
			spec: `schedule: "@hourly", concurrencyPolicy: Replace, catchUpLimit: 5`,
			then: func(w *world) {
				w.downUntil("03:10")
				w.until("04:00")
				w.Expect(w.slotsKept()).To(ConsistOf("04:00"))
				w.Expect(w.status().Active).To(HaveLen(1))
				w.Expect(w.outcomes).To(BeEmpty())
			},
			until: "04:30", runs: "03:00+10m0s, 04:00", skipped: skips{"CatchUpLimit": 2}},
		{name: "the deadline trims a catch-up", created: "00:10", spec: `schedule: "@hourly", catchUpLimit: 5, startingDeadlineSeconds: 4200`,
			then: func(w *world) { w.downUntil("10:10") }, until: "10:30",
			runs: "09:00+1h10m0s, 10:00+10m0s", skipped: skips{"StartingDeadline": 8}},
		{name: "a deadline of 0 allows a second", created: "00:10", spec: `schedule: "@hourly", startingDeadlineSeconds: 0`,
			then: func(w *world) { w.downUntil("01:00:01"); w.downUntil("02:00:02") }, until: "02:30",
			runs: "01:00+1s", skipped: skips{"StartingDeadline": 1}},
		{name: "the largest deadline", created: "00:10", spec: `schedule: "@hourly", startingDeadlineSeconds: 9223372036854775807`,
			then: func(w *world) { w.downUntil("01:30") }, until: "01:40", runs: "01:00+30m0s"},
		{name: "a skipped slot stays skipped when the deadline is lifted", created: "00:10", spec: `schedule: "@hourly", startingDeadlineSeconds: 60`,
			then: func(w *world) { w.downUntil("01:30"); w.edit("startingDeadlineSeconds: null") }, until: "02:00",
			runs: "02:00", skipped: skips{"StartingDeadline": 1}},
		{name: "suspended and resumed before a slot", created: "00:10", spec: `schedule: "@hourly"`,
			then: func(w *world) { w.edit("suspend: true"); w.until("00:50"); w.edit("suspend: false") }, until: "01:30", runs: "01:00"},
		{name: "resumed after some slots", created: "00:10", spec: `schedule: "@hourly", suspend: true`,
			then: func(w *world) {
				w.until("03:30")
				w.Expect(w.condition("Ready")).To(HavePrefix("True Suspended"))
				w.Expect(w.status().NextScheduleTime).To(BeNil())
				w.edit("suspend: false")
			},
			until: "04:00", runs: "03:00+30m0s, 04:00", skipped: skips{"Suspended": 2}},
		{name: "a clock that steps back repeats nothing", created: "00:10", spec: `schedule: "@hourly", successfulJobsHistoryLimit: 0`,
			then: func(w *world) { w.until("02:30"); w.now = at("00:30"); w.settle() }, until: "03:00", runs: "01:00, 02:00, 03:00"},
		{name: "a stranger's Job has the name", created: "00:10", spec: `schedule: "@hourly"`,
			then: func(w *world) { w.add(&batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: "report-29979420"}}) }, until: "02:00",
			runs: "02:00", skipped: skips{"JobExists": 1}},
	})
}

func TestEdits(t *testing.T) {
	const atNine = `schedule: "0 9 * * *"`
	editAtNoon := func(fields string) func(*world) {
		return func(w *world) { w.until("12:00"); w.edit(fields) }
	}
	tell(t, []story{
		{name: "a new schedule fires no past slot", created: "08:00", spec: atNine, then: editAtNoon(`schedule: "0 11 * * *"`),
			until: "01-02 12:00", runs: "09:00, 01-02 11:00"},
		{name: "nor does a new zone", created: "08:00", spec: atNine, then: editAtNoon("timeZone: Atlantic/Azores"),
			until: "01-02 12:00", runs: "09:00, 01-02 10:00"},
		{name: "nor a zone removed", created: "07:00", spec: atNine + ", timeZone: Europe/Berlin", then: editAtNoon("timeZone: null"),
			until: "01-02 12:00", runs: "08:00, 01-02 09:00"},
		{name: "nor a mended schedule", created: "08:00", spec: `schedule: "61 9 * * *"`, then: editAtNoon(atNine),
			until: "01-02 12:00", runs: "01-02 09:00"},
		{name: "nor an earlier notBefore", created: "08:00", spec: atNine + `, notBefore: "2027-06-01T00:00:00Z"`, then: editAtNoon("notBefore: null"),
			until: "01-02 12:00", runs: "01-02 09:00", skipped: skips{"ScheduleChanged": 1}},
		{name: "nor a later notAfter", created: "08:00", spec: atNine + `, notAfter: "2027-01-01T08:30:00Z"`, then: editAtNoon(`notAfter: "2028-01-01T00:00:00Z"`),
			until: "01-02 12:00", runs: "01-02 09:00", skipped: skips{"ScheduleChanged": 1}},
		{name: "nor one that is lifted while earlier slots wait", created: "08:30",
			spec: `schedule: "@hourly", suspend: true, catchUpLimit: 100, notAfter: "2027-01-01T10:30:00Z"`,
			then: func(w *world) {
				w.until("13:30")
				w.edit(`notAfter: "2027-01-01T14:30:00Z"`)
				w.until("17:30")
				w.edit("notAfter: null")
				w.edit("suspend: false")
				w.until("18:00")
				w.Expect(w.status().ObservedSchedule.Excluded).To(BeEmpty())
			},
			until: "18:30", runs: "09:00+8h30m0s, 10:00+7h30m0s, 14:00+3h30m0s, 18:00", skipped: skips{"ScheduleChanged": 6}},
		{name: "also when they wait under Forbid", created: "08:30", work: 4 * time.Hour,
			spec: `schedule: "0 9-11 * * *", concurrencyPolicy: Forbid, catchUpLimit: 5, notAfter: "2027-01-01T10:30:00Z"`,
			then: editAtNoon("notAfter: null"), until: "23:00", runs: "09:00, 10:00+3h0m0s", skipped: skips{"ScheduleChanged": 1}},
		{name: "@every counts from the edit", created: "08:00", spec: atNine, then: editAtNoon(`schedule: "@every 5h"`),
			until: "23:00", runs: "09:00, 17:00, 22:00"},
		{name: "an edit applies from when it was made, not when it was seen", created: "08:00", spec: atNine,
			then: func(w *world) {
				w.until("10:00")
				w.down = true
				editAtNoon(`schedule: "0 11,13 * * *", catchUpLimit: 5`)(w)
				w.downUntil("14:00")
			},
			until: "23:00", runs: "09:00, 13:00+1h0m0s"},
		{name: "without a record of its time it applies from when it was seen", created: "08:00", spec: atNine,
			then: func(w *world) {
				w.until("10:00")
				w.down = true
				editAtNoon(`schedule: "0 11,13 * * *"`)(w)
				w.cronJob.ManagedFields = nil
				w.downUntil("14:00")
			},
			until: "23:00", runs: "09:00"},
		{name: "a queue does not outlive its schedule", created: "08:30", work: 5 * time.Hour,
			spec: `schedule: "@hourly", concurrencyPolicy: Forbid, catchUpLimit: 5`, then: editAtNoon(`schedule: "0 20 * * *"`),
			until: "23:00", runs: "09:00, 20:00", skipped: skips{"ScheduleChanged": 3}},
		{name: "it does outlive other edits", created: "08:30", work: 4 * time.Hour,
			spec:  `schedule: "0 9,10 * * *", concurrencyPolicy: Forbid, notAfter: "2027-06-01T00:00:00Z"`,
			then:  editAtNoon(`timeZone: UTC, notAfter: null, failedJobsHistoryLimit: 5`),
			until: "23:00", runs: "09:00, 10:00+3h0m0s"},
		{name: "taking over from batch/v1", created: "08:30", spec: `schedule: "@hourly", suspend: true, catchUpLimit: 5`,
			then:  editAtNoon(`suspend: false, notBefore: "2027-01-01T10:00:01Z"`),
			until: "12:30", runs: "11:00+1h0m0s, 12:00"},
		{name: "a lost status does not undo an edit", created: "08:00", spec: atNine,
			then:  func(w *world) { editAtNoon(`schedule: "0 11 * * *"`)(w); w.until("13:00"); w.wipeStatus() },
			until: "01-02 12:00", runs: "09:00, 01-02 11:00"},
	})
}

func TestIdleCronJobsAreReadyAndAsleep(t *testing.T) {
	for spec, want := range map[string]string{
		`schedule: "0 0 31 2 *"`:                               `True NeverFires: The schedule "0 0 31 2 *" never fires: no such date exists`,
		`schedule: "@daily", notAfter: "2027-01-01T23:00:00Z"`: "True Expired: No slot is left up to spec.notAfter",
		`schedule: "* * * * * *", suspend: true`:               "True Suspended: No slot runs while spec.suspend is true",
	} {
		w := newWorld(t, at("08:00"), spec)
		w.until("12-31 00:00")
		w.Expect(w.condition("Ready")).To(Equal(want))
		w.Expect(w.condition("Stalled")).To(BeEmpty())
		w.Expect(w.runs).To(BeEmpty())
		w.Expect(w.writes).To(Equal(1))
		w.Expect(w.wake).To(BeZero())
	}
}

func TestAnUnusableSpecStalls(t *testing.T) {
	for spec, want := range map[string]string{
		`schedule: "TZ=0"`: "spec.schedule: Invalid value: \"TZ=0\": cannot hold TZ=",
		hourly + `, atTemplate: {spec: {template: {spec: {containers: [{name: main}]}}}}`: "spec.atTemplate.spec.command: Required value: nothing to run",
		`schedule: "61 * * * *"`:                         "the minute field cannot be",
		`schedule: "@hourly", timeZone: Europe/Berln`:    `spec.timeZone: Invalid value: "Europe/Berln": unknown time zone: did you mean "Europe/Berlin"?`,
		`schedule: "@hourly", jobTemplate: {spec: nope}`: "spec.jobTemplate: Invalid value: json: cannot unmarshal",
	} {
		w := newWorld(t, at("08:00"), spec)
		w.until("12:00")
		w.Expect(w.condition("Stalled")).To(And(HavePrefix("True InvalidSpec: "), ContainSubstring(want)))
		w.Expect(w.condition("Ready")).To(HavePrefix("False InvalidSpec: "))
		w.Expect(w.events).To(ConsistOf(HavePrefix("Warning InvalidSpec")))
		w.Expect(w.runs).To(BeEmpty())
		w.Expect(w.wake).To(BeZero())
	}
}

func TestARefusedJobStallsUntilOneIsCreated(t *testing.T) {
	w := newWorld(t, at("08:30"), `schedule: "@hourly", startingDeadlineSeconds: 600`)
	w.refuse = errors.New("exceeded quota")
	w.until("09:30")
	w.Expect(w.condition("Stalled")).To(HavePrefix("True JobRefused: Job report-29979900 was refused: exceeded quota"))
	w.Expect(w.skipped).To(Equal(skips{"JobRefused": 1}))
	w.Expect(w.status().LastScheduleTime).To(BeNil())

	w.until("10:05")
	w.refuse = nil
	w.settle()
	w.Expect(w.runs).To(ConsistOf("10:00+5m0s"))
	w.Expect(w.condition("Stalled")).To(BeEmpty())
	w.Expect(w.condition("Ready")).To(Equal(`True Scheduled: Runs on the schedule "@hourly" in UTC`))
}

func TestWhatAPassThatStartsAJobDoes(t *testing.T) {
	w := newWorld(t, at("08:30"), `schedule: "@hourly", catchUpLimit: 2`)
	planAt := func(now time.Time) plan { return analyze(observation{cronJob: w.cronJob}, now) }

	onTime := planAt(at("09:00").Add(time.Second / 2))
	w.Expect(onTime.start.confirm).To(BeFalse(), "a slot on time costs one request")
	w.Expect(onTime.status).To(BeNil(), "and the status waits")
	w.Expect(onTime.wake).To(BeTemporally("==", at("10:00")))

	w.Expect(planAt(at("09:00:09")).start.confirm).To(BeFalse(), "so does the last of a burst")
	w.Expect(planAt(at("09:00:11")).start.confirm).To(BeTrue(), "a late one may have been run by another leader")
	w.Expect(planAt(at("12:00")).status).NotTo(BeNil(), "skips are stored first")

	w.Expect(analyze(observation{cronJob: w.cronJob, lastStarted: at("09:00")}, at("09:30")).start).
		To(BeNil(), "a Job that this process created counts even if it is gone and unrecorded")
}

func TestTheLongestCatchUp(t *testing.T) {
	w := newWorld(t, at("00:00"), `schedule: "* * * * *", catchUpLimit: 1000`)
	w.downUntil("01-02 00:00")
	w.Expect(w.runs).To(HaveLen(1000))
	w.Expect(w.runs[0]).To(HavePrefix("07:21+"))
	w.Expect(w.status().Active).To(HaveLen(1000))
	w.Expect(w.writes).To(BeNumerically("~", 1000/maxUnrecordedSlots, 10), "the status follows in steps")
}

func TestSlotsWaitAtTheLimitOfActiveRuns(t *testing.T) {
	w := newWorld(t, at("00:00"), `schedule: "* * * * *"`)
	w.work = 24 * time.Hour
	w.down = true
	for i := range admission.MaxActiveRuns - 1 {
		w.runByHand(fmt.Sprint("manual-", i))
	}
	w.downUntil("00:00")
	w.until("00:03")
	w.Expect(w.runs).To(ConsistOf("00:01"))
	w.Expect(w.status().Active).To(HaveLen(admission.MaxActiveRuns))
	w.Expect(w.condition("Ready")).To(HavePrefix("True TooManyActive: The slot at 2027-01-01T00:03:00Z waits"))
	w.Expect(w.skipped).To(Equal(skips{"JobAlreadyActive": 1}))
}

// A controller that dies between any two writes, and is away now and then, must account for each slot exactly once.
func TestEverySlotRunsOrIsSkippedOnceDespiteCrashes(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		policy := []batchv1.ConcurrencyPolicy{batchv1.AllowConcurrent, batchv1.ForbidConcurrent}[random.IntN(2)]
		spec := fmt.Sprintf(`schedule: "*/10 * * * * *", notAfter: "2027-01-01T00:05:00Z", concurrencyPolicy: %s, catchUpLimit: %d, `+
			`jitterSeconds: %d, successfulJobsHistoryLimit: %d`, policy, 1+random.IntN(4), random.IntN(30), random.IntN(2))
		if random.IntN(2) == 0 {
			spec += fmt.Sprintf(", startingDeadlineSeconds: %d", random.IntN(40))
		}
		w := newWorld(t, at("00:00"), spec)
		w.work, w.ttl = time.Duration(1+random.IntN(25))*time.Second, random.IntN(2) == 0
		w.crash = func() bool { return random.IntN(4) == 0 }
		for w.now.Before(at("00:06")) {
			w.down = random.IntN(3) == 0
			w.settle()
			w.advance(w.now.Add(time.Duration(random.IntN(60)) * time.Second))
		}
		w.downUntil("00:08")
		w.until("01:00")

		about := fmt.Sprintf("seed %d: %s: %v", seed, spec, w.runs)
		previous := ""
		for _, run := range w.runs {
			slot, _, _ := strings.Cut(run, "+")
			w.Expect(slot > previous).To(BeTrue(), about)
			previous = slot
		}
		accounted := int64(len(w.runs))
		for _, count := range w.skipped {
			accounted += count
		}
		w.Expect(accounted).To(BeEquivalentTo(30), about)
		w.Expect(w.outcomes).To(HaveLen(len(w.runs)), about)
		w.Expect(w.jobs).NotTo(ContainElement(HaveField("Finalizers", ContainElement(v1alpha1.OutcomeFinalizer))), about)
		if policy == batchv1.ForbidConcurrent {
			w.Expect(w.mostActive).To(BeNumerically("<=", 1), about)
		}
	}
}
