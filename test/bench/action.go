package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/internal/run/action"
)

const (
	// maxTargets is how many Deployments are scaled, unless -burst asks for fewer.
	maxTargets = 200
	// actionWarmup lets the action's Pod wait at its gate, so that the figure does not include the kubelet.
	actionWarmup = 15 * time.Second
)

func init() { register(measure{name: "action", order: 195, run: measureAction}) }

// targetRig is a cluster with Deployments whose Pods no scheduler takes.
type targetRig struct {
	*rig
	count int
}

func measureAction(ctx context.Context, b *bench) error {
	n := min(b.burstSize, maxTargets)
	took := b.row(seconds, "Action: scale %d Deployments to 0, due → last change", n)
	took.setGoal("2 × limit", func() bool { return took.median(cnat) <= 2*took.median(limit) })
	sleepAll := &v1alpha1.Action{Type: v1alpha1.ActionScale, Replicas: new(int32(0)), Selector: &metav1.LabelSelector{}}

	return b.withRig(ctx, cnat, func(base *rig) error {
		r := targetRig{base, n}
		// With its default flags, the controller manager would take minutes to settle between rounds.
		if err := errors.Join(r.cluster.RestartControllerManager(ctx, tunedFlags...), r.populate(ctx, sleepAll)); err != nil {
			return err
		}
		byAction := func(ctx context.Context, due time.Time) error {
			return r.client.Create(ctx, &v1alpha1.At{
				ObjectMeta: metav1.ObjectMeta{Namespace: namespace, GenerateName: "sleep-"},
				Spec:       v1alpha1.AtSpec{Schedule: due.Format(time.RFC3339), Action: sleepAll, WarmupSeconds: new(int64(60))},
			})
		}
		byPatches := func(ctx context.Context, due time.Time) error {
			return errors.Join(sleepUntil(ctx, due), r.scaleAll(ctx, 0))
		}
		for range b.burstRuns {
			if err := errors.Join(r.round(ctx, took, cnat, byAction), r.round(ctx, took, limit, byPatches)); err != nil {
				return err
			}
		}
		return nil
	})
}

// populate creates the Deployments, and gives the default account the action's rights.
func (r targetRig) populate(ctx context.Context, planned *v1alpha1.Action) error {
	named := metav1.ObjectMeta{Namespace: namespace, Name: "sleeper"}
	return errors.Join(
		r.client.Create(ctx, &rbacv1.Role{ObjectMeta: named, Rules: action.Rights(planned)}),
		r.client.Create(ctx, &rbacv1.RoleBinding{
			ObjectMeta: named, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: named.Name},
			Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: "default"}},
		}),
		inParallel(ctx, r.count, func(ctx context.Context, i int) error {
			labels := map[string]string{runLabel: runName(i)}
			return r.client.Create(ctx, &appsv1.Deployment{
				ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: runName(i)},
				Spec: appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: labels}, Template: corev1.PodTemplateSpec{
					ObjectMeta: metav1.ObjectMeta{Labels: labels},
					Spec:       corev1.PodSpec{SchedulerName: "nobody", Containers: []corev1.Container{{Name: containerName, Image: "unused"}}},
				}},
			})
		}),
	)
}

func (r targetRig) scaleAll(ctx context.Context, replicas int) error {
	patch := fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, replicas)
	return inParallel(ctx, r.count, func(ctx context.Context, i int) error {
		return r.clientset.AppsV1().RESTClient().Patch(types.MergePatchType).Namespace(namespace).Resource("deployments").Name(runName(i)).Body(patch).Do(ctx).Error()
	})
}

// round wakes the Deployments, has scaleDown put them to sleep at an instant, and times the last change that a watch shows.
func (r targetRig) round(ctx context.Context, took *row, who column, scaleDown func(context.Context, time.Time) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var all appsv1.DeploymentList
	var ats v1alpha1.AtList
	holds := func(replicas int32) func(context.Context) (bool, error) {
		return func(ctx context.Context) (bool, error) {
			err := errors.Join(r.client.List(ctx, &all, client.InNamespace(namespace)), r.client.List(ctx, &ats))
			return !slices.ContainsFunc(all.Items, func(d appsv1.Deployment) bool { return d.Status.Replicas != replicas }) &&
				!slices.ContainsFunc(ats.Items, func(at v1alpha1.At) bool { return at.Status.Phase != v1alpha1.AtDone }), err
		}
	}
	if err := errors.Join(r.scaleAll(ctx, 1), poll(ctx, holds(1))); err != nil {
		return err
	}
	asleep, err := watchFor(ctx, r.clientset.AppsV1().Deployments(namespace), metav1.ListOptions{},
		func(_ watch.EventType, d *appsv1.Deployment) (string, bool) { return d.Name, *d.Spec.Replicas == 0 })
	due := time.Now().Add(actionWarmup).Truncate(time.Second)
	if err := errors.Join(err, scaleDown(ctx, due)); err != nil {
		return err
	}
	last, err := asleep.awaitLast(ctx, r.count, due)
	if err != nil {
		return err
	}
	took.addTime(who, last)
	return poll(ctx, holds(0))
}
