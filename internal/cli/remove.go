package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
)

type removeOptions struct {
	writeFlags
	selector       string
	ignoreNotFound bool
}

func (a *app) removeCommand() *cobra.Command {
	var o removeOptions
	cmd := &cobra.Command{
		Use:        "rm (NAME... | -l SELECTOR)",
		Aliases:    []string{"delete"},
		SuggestFor: []string{"cancel", "remove"},
		Short:      "Delete Ats, and stop those that are running",
		Example: `  # Cancel two Ats
  kubectl at rm migrate vacuum

  # See which Ats a selector would delete
  kubectl at rm -l team=db --dry-run=server`,
		ValidArgsFunction: a.completeReferences(atKind),
		RunE: func(cmd *cobra.Command, args []string) error {
			if (len(args) == 0) == (o.selector == "") {
				return usageError(cmd, errors.New("rm takes either the names of Ats or -l"))
			}
			return a.remove(cmd.Context(), args, &o)
		},
	}
	addSelectorFlag(cmd, &o.selector)
	cmd.Flags().BoolVar(&o.ignoreNotFound, "ignore-not-found", false, "Take an At that does not exist for deleted")
	o.addFlags(cmd)
	return cmd
}

func (a *app) remove(ctx context.Context, names []string, o *removeOptions) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	if o.selector != "" {
		list, err := c.ats.List(ctx, metav1.ListOptions{LabelSelector: o.selector})
		if err != nil {
			return c.explain(ctx, atsResource, err)
		}
		if len(list.Items) == 0 {
			a.console.Say("No Ats found %s.", c.where())
		}
		return each(a, list.Items, func(at v1alpha1.At) error { return a.removeOne(ctx, c, &at, o) })
	}
	return each(a, names, func(name string) error {
		at, err := c.getAt(ctx, name)
		if err == nil {
			err = a.removeOne(ctx, c, at, o)
		}
		if o.ignoreNotFound && apierrors.IsNotFound(err) {
			return nil
		}
		return err
	})
}

func (a *app) removeOne(ctx context.Context, c *cluster, at *v1alpha1.At, o *removeOptions) error {
	if o.dryRun != dryRunClient {
		options := metav1.DeleteOptions{DryRun: o.dryRun.option(), Preconditions: &metav1.Preconditions{UID: &at.UID}}
		if err := c.ats.Delete(ctx, at.Name, options); err != nil {
			return err
		}
	}
	stopped := ""
	if at.Status.Phase == v1alpha1.AtRunning {
		stopped = ", which stops its run"
	}
	a.console.Say("at/%s deleted%s%s", at.Name, stopped, o.dryRun.suffix())
	return o.output.print(a.Out, at)
}
