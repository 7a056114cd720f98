package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/liggitt/tabwriter"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/cli-runtime/pkg/printers"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/cli/console"
)

const (
	none = "<none>"
	// commandWidth is how much of a command the table shows without -o wide.
	commandWidth = 40
)

type listOptions struct {
	scope
	output           output
	watch, noHeaders bool
}

func (a *app) listCommand() *cobra.Command {
	var o listOptions
	cmd := &cobra.Command{
		Use:        "list",
		Aliases:    []string{"ls"},
		SuggestFor: []string{"get", "status"},
		Short:      "List Ats in order of time",
		Example: `  # List the Ats of this namespace
  kubectl at list

  # Watch one team's Ats in every namespace
  kubectl at list -A -l team=db -w`,
		Args: arguments(0, 0, "no arguments; to see one At, use show"),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.list(cmd.Context(), &o) },
	}
	o.addFlags(cmd)
	o.output.addFlags(cmd, wideFormat)
	cmd.Flags().BoolVarP(&o.watch, "watch", "w", false, "After the list, print each change")
	cmd.Flags().BoolVar(&o.noHeaders, "no-headers", false, "Leave out the table's header")
	return cmd
}

func (a *app) list(ctx context.Context, o *listOptions) error {
	now, err := a.now()
	if err != nil {
		return err
	}
	c, err := a.connectTo(o.scope)
	if err != nil {
		return err
	}
	list, err := c.ats.List(ctx, metav1.ListOptions{LabelSelector: o.selector})
	if err != nil {
		return c.explain(ctx, atsResource, err)
	}
	ats := list.Items
	slices.SortStableFunc(ats, func(x, y v1alpha1.At) int { return dueTime(&x).Compare(dueTime(&y)) })

	table := &atTable{
		listOptions: o, out: a.Out, rows: printers.GetNewTabWriter(a.Out),
		zone: now.Location(), headerDue: !o.noHeaders, shown: map[types.UID]string{},
	}
	switch {
	case o.output.printer != nil && !o.watch:
		err = o.output.printList(a.Out, ats)
	case len(ats) == 0 && o.output.printer == nil:
		a.console.Say("No Ats found %s.", c.where())
	default:
		err = table.show(false, ats...)
	}
	a.checkManager(now, ats...)
	if err != nil || !o.watch {
		return err
	}
	for news := range c.watchAts(ctx, metav1.ListOptions{LabelSelector: o.selector, ResourceVersion: list.ResourceVersion}, ats...) {
		switch {
		case news.err != nil:
			return news.err
		case news.at == nil:
			a.tellOfConnection(news.outage)
		default:
			if err := table.show(news.deleted, *news.at); err != nil {
				return err
			}
		}
	}
	return nil
}

// atTable prints Ats as objects, or as further rows of one table.
type atTable struct {
	*listOptions
	out       io.Writer
	rows      *tabwriter.Writer
	zone      *time.Location
	headerDue bool
	// shown is each At's latest row, since most writes to an At change nothing that the table shows.
	shown map[types.UID]string
}

func (t *atTable) show(deleted bool, ats ...v1alpha1.At) error {
	for i := range ats {
		if t.output.printer == nil {
			t.addRow(&ats[i], deleted)
		} else if err := t.output.print(t.out, &ats[i]); err != nil {
			return err
		}
	}
	return t.rows.Flush()
}

func (t *atTable) addRow(at *v1alpha1.At, deleted bool) {
	_, timeless := t.row(at, deleted, time.Time{})
	row := strings.Join(timeless, "\t")
	if t.shown[at.UID] == row {
		return
	}
	if t.shown[at.UID] = row; deleted {
		delete(t.shown, at.UID)
	}
	headers, cells := t.row(at, deleted, time.Now().In(t.zone))
	if t.headerDue {
		_, _ = fmt.Fprintln(t.rows, strings.Join(headers, "\t"))
		t.headerDue = false
	}
	_, _ = fmt.Fprintln(t.rows, strings.Join(cells, "\t"))
}

func (o *listOptions) row(at *v1alpha1.At, deleted bool, now time.Time) (headers, cells []string) {
	add := func(header, cell string) {
		headers, cells = append(headers, header), append(cells, console.Line(cmp.Or(cell, none)))
	}
	if o.allNamespaces {
		add("NAMESPACE", at.Namespace)
	}
	add("NAME", at.Name)
	add("TIME", dueTime(at).In(now.Location()).Format("2006-01-02 15:04:05 MST"))
	add("DUE", briefDistance(dueTime(at), now))
	if deleted {
		add("STATUS", "Deleted")
	} else {
		add("STATUS", stateOf(at).word)
	}
	add("EXIT", cmp.Or(optional(at.Status.ExitCode, "%d"), "-"))
	command := console.Line(commandLine(at))
	if o.output.format() == wideFormat {
		add("ATTEMPTS", fmt.Sprint(at.Status.Attempts))
		add("POD", at.Status.PodName)
		add("IMAGE", cmp.Or(imageOf(at), "<default>"))
	} else {
		command = console.Truncate(command, commandWidth)
	}
	add("COMMAND", command)
	return headers, cells
}

// optional formats a number that may be unset.
func optional[T int32 | int64](number *T, format string) string {
	if number == nil {
		return ""
	}
	return fmt.Sprintf(format, *number)
}
