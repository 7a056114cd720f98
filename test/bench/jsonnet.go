package main

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/deploy"
)

// jsonnetWorkers is the default of --workers-count.
const jsonnetWorkers = 4

func init() { register(measure{name: "jsonnet", order: 210, run: measureJsonnet}) }

func measureJsonnet(ctx context.Context, b *bench) error {
	took := b.row(seconds, "Jsonnet: %s objects with an attachment each → all settled", thousands(b.burstSize))
	took.setGoal("1.3 × the limit", func() bool { return took.median(cnat) <= 1.3*took.median(limit) })

	return b.withThings(ctx, func(things *things) error {
		if _, err := deploy.Kubectl(ctx, "apply", "--namespace", cluster.AuditedNamespace, "--filename=test/bench/testdata/controller.yaml"); err != nil {
			return err
		}
		watchIdle := b.watchRunner("Jsonnet", b.burstSize, things.writeLog())
		for range b.burstRuns {
			if err := things.round(ctx, took, cnat, things.runHooks(watchIdle)); err != nil {
				return err
			}
			if err := things.round(ctx, took, limit, things.attachAndWrite); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *things) attachAndWrite(ctx context.Context, all []*unstructured.Unstructured, settled func() error) error {
	var group errgroup.Group
	group.SetLimit(jsonnetWorkers)
	for _, thing := range all {
		group.Go(func() error {
			attachment := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
				Namespace: thing.GetNamespace(), Name: thing.GetName(), Labels: map[string]string{runLabel: thing.GetName()},
			}}
			return errors.Join(
				t.client.Create(ctx, attachment),
				unstructured.SetNestedField(thing.Object, done, "status", "state"),
				t.client.Status().Update(ctx, thing),
			)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return settled()
}
