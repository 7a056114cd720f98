package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"kazk.dev/cnat/api/example/v1alpha1"
)

func (a *app) rescheduleCommand() *cobra.Command {
	var flags writeFlags
	var stamp string
	cmd := &cobra.Command{
		Use:   "reschedule NAME TIME",
		Short: "Move an At that has not begun to another time",
		Example: `  # Move a run to the small hours of Sunday
  kubectl at reschedule migrate 2am sunday

  # Run it half an hour from now
  kubectl at reschedule migrate in 30m`,
		Args: arguments(1, unlimited, "the name of an At and a time"),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return a.completeReferences(atKind)(cmd, args, prefix)
			}
			return completeTime(cmd, args, prefix)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.reschedule(cmd.Context(), args[0], args[1:], stamp, &flags)
		},
	}
	addStampFlag(cmd, &stamp)
	flags.addFlags(cmd)
	return cmd
}

func (a *app) reschedule(ctx context.Context, name string, words []string, stamp string, flags *writeFlags) error {
	now, err := a.now()
	if err != nil {
		return err
	}
	moment, err := futureTime(words, stamp, now)
	if err != nil {
		return err
	}
	c, err := a.connect()
	if err != nil {
		return err
	}
	at, err := c.editAt(ctx, name, flags.dryRun, func(at *v1alpha1.At) (specEdit, error) {
		if at.Status.Phase != "" {
			return specEdit{}, fmt.Errorf("at/%s has already begun (%s), so its time cannot change.\nTo run it again: %s",
				at.Name, stateOf(at).word, a.suggest("TIME", "--from", "at/"+at.Name))
		}
		return specEdit{Schedule: moment.Time.Format(time.RFC3339Nano)}, nil
	})
	if err != nil {
		return err
	}
	a.noteAll(moment.Notices)
	if isSuspended(at) {
		a.noteSuspended(at)
	}
	return a.confirm(ctx, c, at, "rescheduled", flags, false)
}
