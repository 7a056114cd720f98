package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/types"

	"kazk.dev/cnat/api/example/v1alpha1"
)

func (a *app) suspendCommand() *cobra.Command {
	return a.holdCommand(true, &cobra.Command{
		Use:   "suspend (NAME | cronjob/NAME)...",
		Short: "Hold back Ats or CronJobs; a running command goes on",
		Example: `  # Hold an At and a CronJob during an incident
  kubectl at suspend migrate cronjob/backup`,
	})
}

func (a *app) resumeCommand() *cobra.Command {
	return a.holdCommand(false, &cobra.Command{
		Use:   "resume (NAME | cronjob/NAME)...",
		Short: "Let suspended Ats or CronJobs run",
		Example: `  # Let them go on. An At whose time has passed runs at once
  kubectl at resume migrate cronjob/backup`,
	})
}

func (a *app) holdCommand(suspend bool, cmd *cobra.Command) *cobra.Command {
	var flags writeFlags
	cmd.Args = arguments(1, unlimited, "the names of Ats or CronJobs")
	cmd.ValidArgsFunction = a.completeReferences(atKind, cronJobKind)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := a.connect()
		if err != nil {
			return err
		}
		return each(a, args, func(argument string) error {
			target, err := parseOwnReference(argument)
			switch {
			case err != nil:
				return err
			case target.kind == cronJobKind:
				return a.holdCronJob(cmd.Context(), c, target.name, suspend, &flags)
			default:
				return a.holdAt(cmd.Context(), c, target.name, suspend, &flags)
			}
		})
	}
	flags.addFlags(cmd)
	return cmd
}

func (a *app) holdAt(ctx context.Context, c *cluster, name string, suspend bool, flags *writeFlags) error {
	at, err := c.editAt(ctx, name, flags.dryRun, func(at *v1alpha1.At) (specEdit, error) {
		if at.Status.Phase == v1alpha1.AtDone {
			return specEdit{}, fmt.Errorf("at/%s has already ended (%s)", name, stateOf(at).word)
		}
		if isSuspended(at) == suspend {
			return specEdit{}, nil
		}
		return specEdit{Suspend: &suspend}, nil
	})
	if err != nil {
		return err
	}
	if !suspend && at.Status.Phase == "" {
		return a.confirm(ctx, c, at, "resumed, and scheduled", flags, false)
	}
	a.console.Say("at/%s %s%s", name, held(suspend), flags.dryRun.suffix())
	if suspend && at.Status.Phase == v1alpha1.AtRunning && at.Status.NextAttemptTime == nil {
		a.console.Note("its command goes on, and only a further attempt is held; to stop it: %s", a.suggest("rm", name))
	}
	// It is the manager that withdraws a warm Pod, which would otherwise still fire.
	if flags.dryRun == dryRunNone {
		a.expectManager(ctx, c, at)
	}
	return flags.output.print(a.Out, at)
}

func (a *app) holdCronJob(ctx context.Context, c *cluster, name string, suspend bool, flags *writeFlags) error {
	cronJob, err := c.getCronJob(ctx, name)
	if err != nil {
		return err
	}
	cronJob.Spec.Suspend = &suspend
	if flags.dryRun != dryRunClient {
		patch, err := specEdit{Suspend: &suspend}.patch("")
		if err != nil {
			return err
		}
		if cronJob, err = c.cronJobs.Patch(ctx, name, types.MergePatchType, patch, flags.dryRun.patchOptions()); err != nil {
			return err
		}
	}
	a.console.Say("cronjob/%s %s%s", name, held(suspend), flags.dryRun.suffix())
	if !suspend && flags.dryRun == dryRunNone {
		a.expectManagerOfCronJob(ctx, c, cronJob)
	}
	return flags.output.print(a.Out, cronJob)
}

func held(suspend bool) string {
	if suspend {
		return "suspended"
	}
	return "resumed"
}

func (a *app) noteSuspended(at *v1alpha1.At) {
	a.console.Note("at/%s is suspended; to let it run: %s", at.Name, a.suggest("resume", at.Name))
}
