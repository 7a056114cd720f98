package at

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"sigs.k8s.io/controller-runtime/pkg/cache"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// PodCache keeps only the Pods of Ats, and of those only what the controller reads.
func PodCache() cache.ByObject {
	ours, err := labels.NewRequirement(v1alpha1.AtLabel, selection.Exists, nil)
	if err != nil {
		panic(err) // the key is a constant
	}
	return cache.ByObject{Label: labels.NewSelector().Add(*ours), Transform: func(object any) (any, error) {
		if pod, ok := object.(*corev1.Pod); ok {
			slim(pod)
		}
		return object, nil
	}}
}

func slim(pod *corev1.Pod) {
	pod.ManagedFields, pod.Labels = nil, nil
	pod.Spec = corev1.PodSpec{
		NodeName:                      pod.Spec.NodeName,
		ActiveDeadlineSeconds:         pod.Spec.ActiveDeadlineSeconds,
		TerminationGracePeriodSeconds: pod.Spec.TerminationGracePeriodSeconds,
		InitContainers:                slimContainers(pod.Spec.InitContainers),
		Containers:                    slimContainers(pod.Spec.Containers),
	}
}

func slimContainers(containers []corev1.Container) []corev1.Container {
	for i, container := range containers {
		containers[i] = corev1.Container{Name: container.Name, RestartPolicy: container.RestartPolicy}
	}
	return containers
}
