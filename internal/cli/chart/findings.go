package chart

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"kazk.dev/cnat/internal/cli/console"
)

const (
	timeLayout = "Mon 02 Jan 15:04"
	// pileUp is how many objects must start a run in one minute for it to be listed.
	pileUp       = 3
	mostFindings = 10
)

// startsByMinute maps a minute, as Unix seconds, to the names of the rows that start a run in it.
func startsByMinute(rows []Row, from time.Time) map[int64][]string {
	starts := map[int64][]string{}
	for _, row := range rows {
		for _, run := range row.Runs {
			minute := run.Start.Truncate(time.Minute).Unix()
			names := starts[minute]
			counted := len(names) > 0 && names[len(names)-1] == row.Name
			if !counted && run.Outcome != Held && run.Outcome != Missed && !run.Start.Before(from) {
				starts[minute] = append(names, row.Name)
			}
		}
	}
	return starts
}

// togetherCells shows in each column the most rows that start within one minute, or is nil if none share one.
func togetherCells(starts map[int64][]string, x axis) []mark {
	most := make([]int, x.columns)
	for minute, names := range starts {
		column := x.column(time.Unix(minute, 0))
		most[column] = max(most[column], len(names))
	}
	if slices.Max(most) < 2 {
		return nil
	}
	cells := make([]mark, x.columns)
	for i, count := range most {
		switch {
		case count < 2:
			cells[i] = mark{symbol: " "}
		case count < pileUp:
			cells[i] = mark{symbol: strconv.Itoa(count), colour: console.Dim}
		case count < 10:
			cells[i] = mark{symbol: strconv.Itoa(count), colour: console.Yellow}
		default:
			cells[i] = mark{symbol: "#", colour: console.Red}
		}
	}
	return cells
}

// pileUps lists each group of rows that start together once, the largest first.
func (c Chart) pileUps(starts map[int64][]string) []string {
	type group struct {
		// minute is the next time that it happens, or else the last.
		minute time.Time
		names  []string
		times  int
	}
	groups := map[string]*group{}
	for _, minute := range slices.Sorted(maps.Keys(starts)) {
		if len(starts[minute]) < pileUp {
			continue
		}
		names := slices.Sorted(slices.Values(starts[minute]))
		key := strings.Join(names, " ")
		if groups[key] == nil {
			groups[key] = &group{names: names}
		}
		if groups[key].times++; groups[key].minute.Before(c.Now) {
			groups[key].minute = time.Unix(minute, 0).In(c.Now.Location())
		}
	}
	ordered := slices.SortedFunc(maps.Values(groups), func(a, b *group) int {
		return cmp.Or(cmp.Compare(len(b.names), len(a.names)), a.minute.Compare(b.minute))
	})
	lines := make([]string, len(ordered))
	for i, g := range ordered {
		recurs := ""
		if g.times > 1 {
			recurs = fmt.Sprintf(", %d times", g.times)
		}
		lines[i] = fmt.Sprintf("%s  %d runs%s: %s", g.minute.Format(timeLayout), len(g.names), recurs, strings.Join(g.names, ", "))
	}
	return lines
}

// failures lists the runs that failed or were missed, the latest first.
func (c Chart) failures(rows []Row) []string {
	type failure struct {
		Run
		name string
	}
	var found []failure
	nameWidth := 0
	for _, row := range rows {
		for _, run := range row.Runs {
			if run.Outcome >= Missed {
				found = append(found, failure{run, row.Name})
				nameWidth = max(nameWidth, min(len(row.Name), c.Width/3))
			}
		}
	}
	slices.SortStableFunc(found, func(a, b failure) int { return b.Start.Compare(a.Start) })
	lines := make([]string, len(found))
	for i, f := range found {
		lines[i] = fmt.Sprintf("%s  %-*s  %s", f.Start.In(c.Now.Location()).Format(timeLayout), nameWidth, f.name, f.Cause)
	}
	return lines
}

func (c Chart) section(title string, colour console.Colour, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	if more := len(lines) - mostFindings; more > 0 {
		lines = append(lines[:mostFindings], fmt.Sprintf("and %d more", more))
	}
	var text strings.Builder
	text.WriteString("\n" + colour.Paint(title, c.Colour) + "\n")
	for _, line := range lines {
		text.WriteString(console.Truncate(gap+console.Line(line), c.Width) + "\n")
	}
	return text.String()
}
