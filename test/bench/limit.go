package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/hack/deploy"
)

// burstsBesideLimit measures bursts. The limit follows each on the same cluster, so that a change in the
// machine's load meets both.
func (b *bench) burstsBesideLimit(ctx context.Context, last *row, plan burstPlan) error {
	own := plan.after
	var bare time.Duration
	plan.after = func(r *rig) (err error) {
		if own != nil {
			if err := own(r); err != nil {
				return err
			}
		}
		bare, err = r.replay(ctx, plan)
		return err
	}
	for range b.burstRuns {
		result, err := b.burst(ctx, plan)
		if err != nil {
			return err
		}
		took := result.lastPod
		if plan.jobsOnly {
			took = result.lastJob
		}
		last.addTime(cnat, took)
		last.addTime(limit, bare)
		log.Printf("The burst took %s, and its limit %s", took.Round(time.Millisecond), bare.Round(time.Millisecond))
	}
	return nil
}

// replay measures the limit of a burst. It stops the manager, and then creates a copy of each Pod or Job that the manager
// made, with the manager's own account. If the plan creates Ats, a copy of the Pod's At comes first.
func (r *rig) replay(ctx context.Context, plan burstPlan) (time.Duration, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	asManager, err := r.managerClient(ctx)
	if err != nil {
		return 0, err
	}
	var pods corev1.PodList
	var jobs batchv1.JobList
	var ats v1alpha1.AtList
	var made client.ObjectList = &pods
	resource := podResource
	if plan.jobsOnly {
		made, resource = &jobs, jobResource
	}
	if err := errors.Join(r.manager.Scale(ctx, 0), r.client.List(ctx, made, client.InNamespace(namespace), client.HasLabels{runLabel})); err != nil {
		return 0, err
	}
	if plan.createsAts {
		if err := r.client.List(ctx, &ats, client.InNamespace(namespace)); err != nil {
			return 0, err
		}
	}
	watched, err := r.watchArrivals(ctx, resource, namespace)
	if err := errors.Join(err, sleep(ctx, 2*time.Second)); err != nil {
		return 0, err
	}
	due, n := time.Now(), meta.LenList(made)
	if err := inParallel(ctx, n, func(ctx context.Context, i int) error {
		if plan.jobsOnly {
			// The API server has given the Job a selector and labels that name its UID, and would refuse them in another.
			job := &batchv1.Job{ObjectMeta: copyOf(jobs.Items[i].ObjectMeta), Spec: jobs.Items[i].Spec}
			job.Spec.Selector, job.Spec.Template.Labels = nil, job.Labels
			return asManager.Create(ctx, job)
		}
		if plan.createsAts {
			if err := asManager.Create(ctx, &v1alpha1.At{Spec: ats.Items[i].Spec, ObjectMeta: copyOf(ats.Items[i].ObjectMeta)}); err != nil {
				return err
			}
		}
		return asManager.Create(ctx, &corev1.Pod{Spec: pods.Items[i].Spec, ObjectMeta: copyOf(pods.Items[i].ObjectMeta)})
	}); err != nil {
		return 0, err
	}
	return watched.awaitLast(ctx, n, due)
}

func copyOf(made metav1.ObjectMeta) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: made.Namespace, Name: made.Name + "-copy",
		Labels: made.Labels, Annotations: made.Annotations, Finalizers: made.Finalizers, OwnerReferences: made.OwnerReferences,
	}
}

// managerClient has the manager's account, so the API server authenticates, authorizes and queues it in the same way.
func (r *rig) managerClient(ctx context.Context) (client.Client, error) {
	manager, err := r.manager.Leader(ctx)
	if err != nil {
		return nil, err
	}
	token, err := r.clientset.CoreV1().ServiceAccounts(deploy.Namespace).
		CreateToken(ctx, manager.Spec.ServiceAccountName, &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	if err != nil {
		return nil, fmt.Errorf("get a token for the manager's account: %w", err)
	}
	config := rest.AnonymousClientConfig(r.config)
	config.BearerToken = token.Status.Token
	return client.New(config, client.Options{Scheme: r.client.Scheme(), Mapper: r.client.RESTMapper()})
}
