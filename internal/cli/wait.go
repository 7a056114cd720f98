package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// The exit codes of a wait that has none of the command's to give. As in timeout(1), they are just below the shell's.
const (
	exitNoCode      exitCode = 123
	exitTimedOut    exitCode = 124
	exitNeverRan    exitCode = 125
	exitInterrupted exitCode = 130
)

type waitOptions struct {
	timeout   span
	logs      bool
	container string
}

func (a *app) waitCommand() *cobra.Command {
	var o waitOptions
	cmd := &cobra.Command{
		Use:   "wait NAME",
		Short: "Wait for an At to end, and exit with its command's code",
		Long: `Wait for an At to end, with a countdown on a terminal, and exit with its command's code. Other codes:

  123  The run began and did not succeed, but left no failing code: its Pod was lost, say, or the At was deleted.
  124  --timeout ran out. The At goes on.
  125  The command never ran: it could not be started, or the At was missed or deleted before its time.
  130  Ctrl-C. The At goes on.`,
		Example: `  # Deploy only if the migration succeeds
  kubectl at wait migrate && ./deploy.sh

  # Stream the log too, and give up after an hour
  kubectl at wait migrate --logs --timeout 1h`,
		Args:              arguments(1, 1, "the name of one At"),
		ValidArgsFunction: firstArgument(a.completeReferences(atKind)),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := a.connect()
			if err != nil {
				return err
			}
			at, err := c.getAt(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			return a.waitForExit(cmd.Context(), c, at, o)
		},
	}
	cmd.Flags().Var(&o.timeout, "timeout", "Stop waiting after this long (default: never)")
	cmd.Flags().BoolVar(&o.logs, "logs", false, "Stream the command's log meanwhile")
	return cmd
}

// waitForExit waits for the At to end, says how it did, and returns its exit code as the error unless that is 0.
func (a *app) waitForExit(ctx context.Context, c *cluster, at *v1alpha1.At, o waitOptions) error {
	last, logErr, err := a.await(ctx, c, at, o)
	if logErr != nil {
		a.console.Warn("%v", logErr)
	}
	if err != nil {
		return err
	}
	a.sayEnding(last)
	if code := exitCodeOf(last); code != 0 {
		return code
	}
	return nil
}

// exitCodeOf takes an At that is not Done for one that was deleted.
func exitCodeOf(at *v1alpha1.At) exitCode {
	status, state := at.Status, stateOf(at).word
	switch {
	case status.Result == v1alpha1.AtSucceeded:
		return 0
	// A command that could not be started has the runtime's code, and none of its own.
	case status.Phase == v1alpha1.AtDone && state != v1alpha1.ReasonNeverStarted && status.ExitCode != nil && *status.ExitCode%256 != 0:
		return exitCode(*status.ExitCode) // A shell sees only the low byte, and a Windows container's code has more.
	case status.Phase == "" && (state == stateSuspended || state == stateStalled || dueTime(at).After(time.Now())),
		status.Result == v1alpha1.AtMissed,
		state == v1alpha1.ReasonNeverStarted && status.Attempts <= 1:
		return exitNeverRan
	default:
		return exitNoCode
	}
}

func (a *app) sayEnding(at *v1alpha1.At) {
	switch {
	case at.Status.Phase != v1alpha1.AtDone:
		a.console.Say("at/%s was deleted before it had an outcome", at.Name)
	case at.Status.Result == v1alpha1.AtSucceeded:
		a.console.Say("at/%s succeeded", at.Name)
	default:
		a.console.Say("at/%s %s", at.Name, stateOf(at))
	}
}

// await returns the At as it was when it became Done or was deleted. A log that cannot be read does not end the wait.
func (a *app) await(ctx context.Context, c *cluster, at *v1alpha1.At, o waitOptions) (last *v1alpha1.At, logErr, err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	waiting, cancel := context.WithCancel(ctx)
	defer cancel()
	if o.timeout.Duration > 0 {
		defer time.AfterFunc(o.timeout.Duration, cancel).Stop()
	}
	now, err := a.now()
	if err != nil {
		return nil, nil, err
	}
	report := &progress{app: a, cluster: c, zone: now.Location(), statusOff: o.logs}
	logs := &attemptLogs{app: a, cluster: c, container: o.container}
	last, err = report.follow(waiting, at, func(at *v1alpha1.At) {
		if o.logs {
			logs.update(ctx, at)
		}
	})
	if err == nil {
		if logErr = logs.finish(); ctx.Err() == nil {
			return last, logErr, nil
		}
		return nil, nil, exitInterrupted
	}
	interrupted := ctx.Err() != nil
	stop()
	_ = logs.finish() // Cut short on purpose.
	if !errors.Is(err, context.Canceled) {
		return nil, nil, err
	}
	a.console.Say("Stopped waiting. at/%s goes on; to cancel it: %s", at.Name, a.suggest("rm", at.Name))
	if interrupted {
		return nil, nil, exitInterrupted
	}
	return nil, nil, exitTimedOut
}
