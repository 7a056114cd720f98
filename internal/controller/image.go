package controller

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const managerContainer = "manager"

// OwnImage returns the image of the manager's Pod, which also holds the gate.
// A flag would be a second place to name it, and one that kustomize's image override does not reach.
func OwnImage(ctx context.Context, config *rest.Config, key client.ObjectKey) (string, error) {
	c, err := client.New(config, client.Options{Scheme: NewScheme()})
	if err != nil {
		return "", err
	}
	var pod corev1.Pod
	if err := c.Get(ctx, key, &pod); err != nil {
		return "", fmt.Errorf("read the manager's own Pod: %w", err)
	}
	for _, container := range pod.Spec.Containers {
		if container.Name == managerContainer {
			return container.Image, nil
		}
	}
	return "", fmt.Errorf("the manager's Pod %s has no container named %q; set --gate-image", key, managerContainer)
}
