package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
)

const defaultContainerAnnotation = "kubectl.kubernetes.io/default-container"

// specFrom returns the spec of an At that runs the Pod of the object that --from names.
func (a *app) specFrom(ctx context.Context, argument string) (source reference, spec v1alpha1.AtSpec, err error) {
	if source, err = parseReference(argument, cronJobKind, jobKind, deploymentKind, atKind); err != nil {
		return source, spec, fmt.Errorf("--from: %w", err)
	}
	c, err := a.connect()
	if err != nil {
		return source, spec, err
	}
	if spec, err = a.readSource(ctx, c, source); err != nil {
		return source, spec, fmt.Errorf("--from %s: %w", argument, err)
	}
	if dropped := dropLabels(spec.Template); len(dropped) > 0 {
		a.console.Note("the Pod does not get the labels of %s (%s), which a Service or a controller may select; "+
			"add any that it needs with --pod-labels", source, strings.Join(dropped, ", "))
	}
	return source, spec, nil
}

func (a *app) readSource(ctx context.Context, c *cluster, source reference) (spec v1alpha1.AtSpec, err error) {
	var job *batchv1.JobSpec
	switch source.kind {
	case atKind:
		at, err := c.getAt(ctx, source.name)
		if err != nil {
			return spec, err
		}
		return specToRepeat(at)
	case deploymentKind:
		deployment, err := c.AppsV1().Deployments(c.namespace).Get(ctx, source.name, metav1.GetOptions{})
		if err != nil {
			return spec, err
		}
		return specOfServer(&deployment.Spec.Template), nil
	case jobKind:
		found, err := c.BatchV1().Jobs(c.namespace).Get(ctx, source.name, metav1.GetOptions{})
		if err != nil {
			return spec, err
		}
		job = &found.Spec
	default:
		if job, err = c.jobOfCronJob(ctx, source); err != nil {
			return spec, err
		}
	}
	if job.Completions != nil && *job.Completions > 1 || job.Parallelism != nil && *job.Parallelism > 1 {
		a.console.Note("%s runs several Pods, and an At runs one", source)
	}
	// Its backoffLimit stays behind: a Job that names none has 6, and an At runs once unless told otherwise.
	job.Template.Spec.RestartPolicy = corev1.RestartPolicyNever
	return v1alpha1.AtSpec{Template: &job.Template, ActiveDeadlineSeconds: job.ActiveDeadlineSeconds}, nil
}

// jobOfCronJob looks among cnat's CronJobs and then among batch/v1's, unless the reference names a group.
func (c *cluster) jobOfCronJob(ctx context.Context, source reference) (*batchv1.JobSpec, error) {
	if source.group != batchGroup {
		ours, err := c.cronJobs.Get(ctx, source.name, metav1.GetOptions{})
		if err == nil {
			return &ours.Spec.JobTemplate.Spec, ours.Spec.Unreadable.Err("spec")
		}
		if source.group != "" || !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
			return nil, c.explain(ctx, cronJobsResource, err)
		}
	}
	builtIn, err := c.BatchV1().CronJobs(c.namespace).Get(ctx, source.name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return &builtIn.Spec.JobTemplate.Spec, nil
}

// specToRepeat returns the spec with which another At does what this one does.
func specToRepeat(at *v1alpha1.At) (v1alpha1.AtSpec, error) {
	spec := *at.Spec.DeepCopy()
	spec.Suspend = nil
	return spec, spec.Unreadable.Err("spec")
}

// specOfServer turns the template of Pods that serve for ever into that of one which runs a command and ends.
func specOfServer(template *corev1.PodTemplateSpec) v1alpha1.AtSpec {
	pod := &template.Spec
	index := max(0, slices.IndexFunc(pod.Containers, func(c corev1.Container) bool {
		return c.Name == template.Annotations[defaultContainerAnnotation]
	}))
	for i, container := range pod.Containers {
		if i == index {
			// Probes and hooks expect the server, and would kill the command.
			container.LivenessProbe, container.ReadinessProbe, container.StartupProbe, container.Lifecycle = nil, nil, nil, nil
			pod.Containers = []corev1.Container{container}
			continue
		}
		// As a sidecar, a database proxy or the like is stopped when the command ends.
		container.RestartPolicy = new(corev1.ContainerRestartPolicyAlways)
		pod.InitContainers = append(pod.InitContainers, container)
	}
	// The server's own Pods hold its host ports. The ports' names stay, since a sidecar's probes may use them.
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		for i := range container.Ports {
			container.Ports[i].HostPort = 0
		}
	}
	pod.RestartPolicy, pod.ReadinessGates = corev1.RestartPolicyNever, nil
	return v1alpha1.AtSpec{Template: template}
}

// dropLabels removes all of a template's labels, since a selector that is written later could match any of them.
// It returns those that a person put there.
func dropLabels(template *corev1.PodTemplateSpec) []string {
	if template == nil {
		return nil
	}
	keys := slices.Sorted(maps.Keys(template.Labels))
	template.ObjectMeta = metav1.ObjectMeta{Annotations: template.Annotations}
	generated := []string{batchv1.JobNameLabel, batchv1.ControllerUidLabel, "job-name", "controller-uid"}
	return slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(generated, key) })
}

// mainContainer returns the container that command, image and env apply to, or nil if the template has none.
func mainContainer(spec *v1alpha1.AtSpec) *corev1.Container {
	if spec.Template == nil || len(spec.Template.Spec.Containers) == 0 {
		return nil
	}
	return &spec.Template.Spec.Containers[0]
}
