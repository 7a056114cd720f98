package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"kazk.dev/cnat/internal/schedule"
	"kazk.dev/cnat/internal/timespec"
)

const localLayout = "Mon 2 Jan 2006 15:04:05 MST"

// now returns the present in the user's zone.
func (a *app) now() (time.Time, error) {
	if a.timeZone != "" {
		zone, err := a.flagZone()
		if err != nil {
			return time.Time{}, err
		}
		return time.Now().In(zone), nil
	}
	// Go falls back on UTC, without a word, for a TZ that it cannot load. On Windows it does not read TZ.
	name := strings.TrimPrefix(os.Getenv("TZ"), ":")
	meansUTC := name == "" || name == "UTC" || name == "UTC0" || name == "GMT0"
	if !meansUTC && runtime.GOOS != "windows" && time.Local.String() == "UTC" {
		return time.Time{}, fmt.Errorf("TZ=%s names no time zone: set it, or --time-zone, to a name such as Europe/Berlin", name)
	}
	return time.Now(), nil
}

// flagZone returns the zone of --time-zone, or UTC without it.
func (a *app) flagZone() (*time.Location, error) {
	if strings.EqualFold(a.timeZone, "utc") {
		return time.UTC, nil
	}
	zone, err := schedule.LoadZone(a.timeZone)
	if err != nil {
		return nil, fmt.Errorf("--time-zone %s: %w", a.timeZone, err)
	}
	return zone, nil
}

// futureTime reads the time that is given in words, or as the stamp of -t.
func futureTime(words []string, stamp string, now time.Time) (moment timespec.Moment, err error) {
	switch {
	case stamp != "" && len(words) > 0:
		return moment, errors.New("give the time either with -t or in words, not both")
	case stamp != "":
		moment, err = timespec.ParseStamp(stamp, now)
	case len(words) == 0:
		return moment, errors.New(`no time is given: try "now", "17:00 tomorrow" or "+ 10 minutes"`)
	default:
		moment, err = timespec.Parse(strings.Join(words, " "), now)
	}
	if err != nil {
		return moment, err
	}
	return moment, moment.RequireFuture(now)
}

func (a *app) noteAll(notices []string) {
	for _, notice := range notices {
		a.console.Note("%s", notice)
	}
}

// inWords gives an instant in now's zone, and how far from now it is.
func inWords(instant, now time.Time) string {
	// time.Duration ends at 292 years.
	distance := "now"
	if seconds := instant.Unix() - now.Unix(); seconds > 0 {
		distance = "in " + spanInWords(seconds)
	} else if seconds < 0 {
		distance = spanInWords(-seconds) + " ago"
	}
	return instant.In(now.Location()).Format(localLayout) + " (" + distance + ")"
}

// spanInWords gives a positive number of seconds in its two largest units, rounded.
func spanInWords(seconds int64) string {
	units := []struct {
		name    string
		seconds int64
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}}
	for i, unit := range units[:len(units)-1] {
		if seconds >= unit.seconds {
			step := units[i+1].seconds
			seconds = (seconds + step/2) / step * step
			break
		}
	}
	var parts []string
	for _, unit := range units {
		if count := seconds / unit.seconds; count > 0 {
			parts = append(parts, counted(int(count), unit.name))
		}
		seconds %= unit.seconds
	}
	return strings.Join(parts, " ")
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// briefDistance is how far instant is from now, in the style of kubectl's AGE column.
func briefDistance(instant, now time.Time) string {
	if instant.After(now) {
		return "in " + duration.HumanDuration(instant.Sub(now.Truncate(time.Second)))
	}
	return duration.HumanDuration(now.Sub(instant)) + " ago"
}
