package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/hack/checkout"
	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/deploy"
)

// A Thing's status.state.
const pending, done = "pending", "done"

var thingResource = schema.GroupVersionResource{Group: "bench.kazk.dev", Version: "v1", Resource: "things"}

// things are the objects that the measures of cnat-hooks work on.
type things struct {
	*rig
	count   int
	api     dynamic.ResourceInterface
	program string
}

// settler brings every object to done. It calls settled, which returns once a watch has shown the last of them so.
type settler func(ctx context.Context, all []*unstructured.Unstructured, settled func() error) error

func (b *bench) withThings(ctx context.Context, series func(*things) error) error {
	program, err := checkout.Build(ctx, "cnat-hooks", checkout.Host)
	if err != nil {
		return err
	}
	return b.withRig(ctx, limit, func(r *rig) error {
		const crds = "--filename=config/hooks/crd,test/bench/testdata/things.yaml"
		_, applyErr := deploy.Kubectl(ctx, "apply", crds)
		_, waitErr := deploy.Kubectl(ctx, "wait", "--for=condition=Established", crds)
		if err := errors.Join(applyErr, waitErr, r.createNamespace(ctx, cluster.AuditedNamespace)); err != nil {
			return err
		}
		return series(&things{rig: r, count: b.burstSize, api: r.dynamic.Resource(thingResource).Namespace(cluster.AuditedNamespace), program: program})
	})
}

// round times settle on a new set of pending Things.
func (t *things) round(ctx context.Context, took *row, who column, settle settler) error {
	all, err := t.renew(ctx)
	if err != nil {
		return err
	}
	return t.timeUntilDone(ctx, took, who, all, settle, t.api, "status.state="+done, func(*unstructured.Unstructured) bool { return true })
}

// timeUntilDone records how long it takes from the start of settle until a watch has shown t.count objects that are done.
func (t *things) timeUntilDone(ctx context.Context, took *row, who column, all []*unstructured.Unstructured, settle settler,
	api dynamic.ResourceInterface, selector string, isDone func(*unstructured.Unstructured) bool,
) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	finished, err := watchFor(ctx, api, metav1.ListOptions{FieldSelector: selector},
		func(_ watch.EventType, object *unstructured.Unstructured) (string, bool) {
			return object.GetName(), isDone(object)
		})
	if err := errors.Join(err, sleep(ctx, time.Second)); err != nil {
		return err
	}
	start := time.Now()
	return settle(ctx, all, func() error {
		last, err := finished.awaitLast(ctx, t.count, start)
		if err == nil {
			took.addTime(who, last)
		}
		return err
	})
}

// renew deletes attachments before their owners, or the garbage collector would be at work during the next round.
func (t *things) renew(ctx context.Context) ([]*unstructured.Unstructured, error) {
	if err := errors.Join(
		t.client.DeleteAllOf(ctx, &corev1.ConfigMap{}, client.InNamespace(cluster.AuditedNamespace), client.HasLabels{runLabel}),
		t.api.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}),
	); err != nil {
		return nil, err
	}
	all := make([]*unstructured.Unstructured, t.count)
	return all, inParallel(ctx, t.count, func(ctx context.Context, i int) (err error) {
		thing := new(unstructured.Unstructured)
		thing.SetGroupVersionKind(thingResource.GroupVersion().WithKind("Thing"))
		thing.SetName(runName(i))
		all[i], err = t.api.Create(ctx, thing, metav1.CreateOptions{})
		return err
	})
}

// runHooks starts cnat-hooks, whose start-up therefore counts. after, if set, runs before it is stopped.
func (t *things) runHooks(after func(ctx context.Context, pid int) error, args ...string) settler {
	return func(ctx context.Context, _ []*unstructured.Unstructured, settled func() error) error {
		var log bytes.Buffer
		cmd := checkout.Command(ctx, t.program, append(args, "-metrics-bind-address=0")...)
		cmd.Stderr = &log
		if err := cmd.Start(); err != nil {
			return err
		}
		err := settled()
		if err == nil && after != nil {
			err = after(ctx, cmd.Process.Pid)
		}
		if err = errors.Join(err, cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()); err != nil {
			return fmt.Errorf("%w\n%s", err, &log)
		}
		return nil
	}
}
