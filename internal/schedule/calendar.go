package schedule

import (
	"math/bits"
	"time"
)

// Lengths in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

// set holds the small numbers that one cron field matches.
type set uint64

func (s set) has(n int64) bool { return s>>n&1 == 1 }
func (s set) size() int64      { return int64(bits.OnesCount64(uint64(s))) }

// below returns how many members are less than n.
func (s set) below(n int64) int64 { return (s & (1<<n - 1)).size() }

// nth returns the member that has n members below it.
func (s set) nth(n int64) int64 {
	for range n {
		s &= s - 1
	}
	return int64(bits.TrailingZeros64(uint64(s)))
}

// calendar is the set of wall-clock times that a cron expression matches. It knows nothing of zones: a wall-clock
// time is the number of seconds since the clock showed 1970-01-01 00:00:00, had it never jumped.
type calendar struct {
	seconds, minutes, hours, days, months, weekdays set

	// eitherDay is cron's rule that a date need match only one of the day fields when both are restricted.
	eitherDay bool
}

func (c calendar) everyHour() bool { return c.hours.size() == 24 }

func (c calendar) empty() bool {
	const leapYear = 2000
	for number := time.January; number <= time.December; number++ {
		if c.month(leapYear, number).days != 0 {
			return false
		}
	}
	return true
}

// next returns the first match later than after. The calendar must not be empty.
func (c calendar) next(after int64) int64 {
	m := c.monthAround(after + 1)
	passed := c.before(m, after+1)
	for passed == m.days.size()*c.perDay() {
		m, passed = c.monthAround(m.end), 0
	}
	perMinute, perHour := c.seconds.size(), c.perHour()
	return m.start +
		(m.days.nth(passed/c.perDay())-1)*day +
		c.hours.nth(passed%c.perDay()/perHour)*hour +
		c.minutes.nth(passed%perHour/perMinute)*minute +
		c.seconds.nth(passed%perMinute)
}

// count returns the number of matches later than after and no later than until.
func (c calendar) count(after, until int64) int64 {
	var total int64
	for from := after + 1; from <= until; {
		m := c.monthAround(from)
		total += c.before(m, min(until+1, m.end)) - c.before(m, from)
		from = m.end
	}
	return total
}

func (c calendar) perHour() int64 { return c.minutes.size() * c.seconds.size() }
func (c calendar) perDay() int64  { return c.hours.size() * c.perHour() }

// before returns the number of matches in m that are earlier than wall, which is in m or at its end.
func (c calendar) before(m month, wall int64) int64 {
	elapsed := wall - m.start
	var total int64
	for _, digit := range [...]struct {
		field         set
		value, weight int64
	}{
		{m.days, elapsed/day + 1, c.perDay()},
		{c.hours, elapsed % day / hour, c.perHour()},
		{c.minutes, elapsed % hour / minute, c.seconds.size()},
		{c.seconds, elapsed % minute, 1},
	} {
		total += digit.field.below(digit.value) * digit.weight
		if !digit.field.has(digit.value) {
			break
		}
	}
	return total
}

// month is one month of one year, from start up to but not including end, with the dates that match in it.
type month struct {
	start, end int64
	days       set
}

func (c calendar) monthAround(wall int64) month {
	year, number, _ := time.Unix(wall, 0).UTC().Date()
	return c.month(year, number)
}

func (c calendar) month(year int, number time.Month) month {
	first := time.Date(year, number, 1, 0, 0, 0, 0, time.UTC)
	m := month{start: first.Unix(), end: first.AddDate(0, 1, 0).Unix()}
	if !c.months.has(int64(number)) {
		return m
	}
	const sixWeeks = 1 | 1<<7 | 1<<14 | 1<<21 | 1<<28 | 1<<35
	byWeekday := c.weekdays * sixWeeks >> first.Weekday() << 1
	existing := set(1<<((m.end-m.start)/day)-1) << 1
	if c.eitherDay {
		m.days = (c.days | byWeekday) & existing
	} else {
		m.days = c.days & byWeekday & existing
	}
	return m
}
