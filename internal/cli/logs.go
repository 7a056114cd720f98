package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/cli/podlog"
)

func (a *app) logsCommand() *cobra.Command {
	var follow bool
	var container string
	cmd := &cobra.Command{
		Use:   "logs NAME",
		Short: "Print the log of an At's latest attempt",
		Example: `  # Print what the command wrote
  kubectl at logs migrate

  # Wait for the run, and stream the log of each attempt
  kubectl at logs migrate -f`,
		Args:              arguments(1, 1, "the name of one At"),
		ValidArgsFunction: firstArgument(a.completeReferences(atKind)),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.logs(cmd.Context(), args[0], container, follow)
		},
	}
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "Wait for the run to begin, and stream until it ends")
	cmd.Flags().StringVarP(&container, "container", "c", "", "Container to read (default: the command's)")
	return cmd
}

func (a *app) logs(ctx context.Context, name, container string, follow bool) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	at, err := c.getAt(ctx, name)
	if err != nil {
		return err
	}
	if follow && at.Status.Phase != v1alpha1.AtDone {
		last, logErr, err := a.await(ctx, c, at, waitOptions{logs: true, container: container})
		if err == nil && last.Status.Result != v1alpha1.AtSucceeded {
			a.sayEnding(last)
		}
		return errors.Join(err, logErr)
	}
	if at.Status.PodName == "" {
		return a.whyNoLog(at)
	}
	err = a.podLog(c, at, container).Print(ctx)
	if errors.Is(err, podlog.ErrNotStarted) {
		return a.whyNoLog(at)
	}
	return err
}

func (a *app) whyNoLog(at *v1alpha1.At) error {
	now, err := a.now()
	if err != nil {
		return err
	}
	state := stateOf(at)
	if state.word != stateWaiting {
		return fmt.Errorf("at/%s has no log. %s", at.Name, state)
	}
	a.checkManager(now, *at)
	return fmt.Errorf("at/%s has no log yet: its time is %s.\nTo wait for it: %s",
		at.Name, inWords(dueTime(at), now), a.suggest("logs", "-f", at.Name))
}

func (a *app) podLog(c *cluster, at *v1alpha1.At, container string) *podlog.Log {
	if main := mainContainer(&at.Spec); container == "" && main != nil {
		container = main.Name
	}
	return podlog.New(c.CoreV1().Pods(at.Namespace), at.Status.PodName, container, a.console)
}

// attemptLogs streams the log of each of an At's attempts, one after another, without holding up its caller.
type attemptLogs struct {
	*app
	cluster   *cluster
	container string

	pod string
	// endAttempt tells the latest stream that its attempt is over.
	endAttempt context.CancelFunc
	// written is closed when the latest stream has finished. Each waits for the one before, which guards err.
	written chan struct{}
	err     error
}

func (l *attemptLogs) update(ctx context.Context, at *v1alpha1.At) {
	if at.Status.PodName == "" || at.Status.PodName == l.pod {
		return
	}
	l.end()
	attempt, endAttempt := context.WithCancel(ctx)
	previous, done := l.written, make(chan struct{})
	l.pod, l.endAttempt, l.written = at.Status.PodName, endAttempt, done
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		err := l.podLog(l.cluster, at, l.container).Follow(ctx, attempt)
		if l.err == nil && !errors.Is(err, podlog.ErrNotStarted) {
			l.err = err
		}
	}()
}

func (l *attemptLogs) end() {
	if l.endAttempt != nil {
		l.endAttempt()
	}
}

// finish waits until all of the logs are written.
func (l *attemptLogs) finish() error {
	l.end()
	if l.written != nil {
		<-l.written
	}
	return l.err
}
