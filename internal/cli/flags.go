package cli

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const day = 24 * time.Hour

// span is a flag that holds a length of time in whole seconds. Unlike pflag's it knows days.
type span struct {
	time.Duration
	given bool
}

var spanPattern = regexp.MustCompile(`^(?:(\d{1,5})d)?(\d.*)?$`)

func (s *span) Set(text string) error {
	parts := spanPattern.FindStringSubmatch(strings.ToLower(text))
	malformed := errors.New("give a length of time with its unit, such as 90s, 1h30m or 7d")
	if parts == nil || text == "" {
		return malformed
	}
	days, _ := strconv.Atoi(parts[1]) // 0 if there are none
	rest, err := time.ParseDuration(cmp.Or(parts[2], "0"))
	if err != nil {
		return malformed
	}
	seconds := math.Ceil(float64(days)*day.Seconds() + rest.Seconds())
	if seconds > math.MaxInt32 {
		return errors.New("the most is 24855d")
	}
	*s = span{time.Duration(seconds) * time.Second, true}
	return nil
}

func (s *span) String() string {
	if s.Duration == 0 {
		return ""
	}
	return strings.Replace(s.Duration.String(), "h0m0s", "h", 1)
}

func (*span) Type() string { return "duration" }

// override sets a field of seconds if the flag was given.
func override[T int32 | int64](field **T, flag span) {
	if flag.given {
		*field = new(T(flag.Duration / time.Second))
	}
}

// dryRun is kubectl's --dry-run.
type dryRun string

const (
	dryRunNone   dryRun = "none"
	dryRunClient dryRun = "client"
	dryRunServer dryRun = "server"
)

func (d *dryRun) addFlag(cmd *cobra.Command) {
	*d = dryRunNone
	cmd.Flags().Var(d, "dry-run", `"client" only prints what would be sent, and "server" has it checked but not stored`)
	completeFlag(cmd, "dry-run", oneOf(string(dryRunNone), string(dryRunClient), string(dryRunServer)))
	// A bare --dry-run must not take the next word for its value.
	cmd.Flags().Lookup("dry-run").NoOptDefVal = string(dryRunClient)
}

func (d *dryRun) Set(text string) error {
	switch value := dryRun(text); value {
	case dryRunNone, dryRunClient, dryRunServer:
		*d = value
		return nil
	default:
		return errors.New(`use "none", "client" or "server"`)
	}
}

func (d *dryRun) String() string { return string(*d) }
func (*dryRun) Type() string     { return "string" }

// option is the value of the DryRun field of a request's options.
func (d *dryRun) option() []string {
	if *d == dryRunServer {
		return []string{metav1.DryRunAll}
	}
	return nil
}

// suffix ends a message about what was done.
func (d *dryRun) suffix() string {
	return map[dryRun]string{dryRunClient: " (dry run)", dryRunServer: " (server dry run)"}[*d]
}

// scope is the choice of objects that -A and -l make.
type scope struct {
	allNamespaces bool
	selector      string
}

func (s *scope) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVarP(&s.allNamespaces, "all-namespaces", "A", false, "Look in every namespace")
	addSelectorFlag(cmd, &s.selector)
}

func addSelectorFlag(cmd *cobra.Command, selector *string) {
	cmd.Flags().StringVarP(selector, "selector", "l", "", "Label selector, such as team=db,tier!=test")
}

// writeFlags are those of every command that changes something.
type writeFlags struct {
	dryRun dryRun
	output output
}

func (w *writeFlags) addFlags(cmd *cobra.Command) {
	w.dryRun.addFlag(cmd)
	w.output.addFlags(cmd)
}
