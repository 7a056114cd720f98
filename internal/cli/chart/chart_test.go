package chart

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	. "github.com/onsi/gomega"
)

var noon = time.Date(2027, time.June, 16, 12, 0, 0, 0, time.FixedZone("IST", 19800))

func hours(n float64) time.Time { return noon.Add(time.Duration(n * float64(time.Hour))).UTC() }

func example() Chart {
	return Chart{From: hours(-6), Now: noon, To: hours(6), Width: 70, Rows: []Row{
		{"at/later", []Run{{Start: hours(7), Outcome: Coming}}},
		{"at/migrate", []Run{{Start: hours(3), Outcome: Coming}}},
		{"at/held", []Run{{Start: hours(3), Outcome: Held}}},
		{"at/long", []Run{{Start: hours(-8), End: noon, Outcome: Running}}},
		{"cronjob/backup", []Run{
			{Start: hours(-3), End: hours(-2), Outcome: Failed, Cause: "Error\x1b"},
			{Start: hours(-2.9), End: hours(-2.8), Outcome: Succeeded},
			{Start: hours(3), Outcome: Coming},
		}},
		{"cronjob/report", []Run{
			{Start: hours(-5), Outcome: Missed, Cause: "Missed"},
			{Start: hours(-1), End: hours(-1), Outcome: Succeeded},
			{Start: hours(3), Outcome: Coming},
			{Start: hours(3.001), Outcome: Coming},
		}},
	}}
}

func TestDrawing(t *testing.T) {
	NewWithT(t).Expect(strings.Split("\n"+example().String(), "\n")).To(Equal(strings.Split(`
IST             06:00       09:00       12:00       15:00
                                        │ now
at/long         >────────────────────────························
cronjob/report  ····!···············✓···│···········o············
cronjob/backup  ············✗────·······│···········o············
at/held         ························│···········~············
at/migrate      ························│···········o············
start together                                      3

✓ succeeded  ✗ failed  ! missed or stalled
> running  o coming  ~ suspended
It is Wed 16 Jun 12:00. A column is 15m.

Pile-ups
  Wed 16 Jun 15:00  3 runs: at/migrate, cronjob/backup, cronjob/report

Failures
  Wed 16 Jun 09:00  cronjob/backup  Error\x1b
  Wed 16 Jun 07:00  cronjob/report  Missed
`, "\n")))
}

func TestEveryLineFitsAtAnyWidthAndWindow(t *testing.T) {
	c := example()
	for i := range 15 {
		c.Rows = append(c.Rows, Row{fmt.Sprintf("at/%0200d", i), []Run{{Start: noon, Outcome: Failed}}})
	}
	for c.Width = 50; c.Width < 200; c.Width += 7 {
		for _, reach := range []time.Duration{0, time.Minute, 5 * time.Hour, 31 * day} {
			c.From, c.To = noon.Add(-reach), noon.Add(reach)
			for line := range strings.SplitSeq(c.String(), "\n") {
				NewWithT(t).Expect(utf8.RuneCountInString(line)).To(BeNumerically("<=", c.Width), line)
			}
		}
	}
	NewWithT(t).Expect(c.String()).To(And(ContainSubstring("#"), ContainSubstring("and 7 more"), ContainSubstring("…000014")))
}

func TestFailuresAreRedOnlyInColour(t *testing.T) {
	c := example()
	NewWithT(t).Expect(c.String()).NotTo(ContainSubstring("\x1b"))
	c.Colour = true
	NewWithT(t).Expect(c.String()).To(ContainSubstring("\x1b[1;31m✗"))
}

func TestNothingToDraw(t *testing.T) {
	c := example()
	c.Rows = c.Rows[:1]
	NewWithT(t).Expect(c.String()).To(BeEmpty())
}
