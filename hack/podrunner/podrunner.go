// Package podrunner stands in for a scheduler and a kubelet where there can be none: it runs the command of each Pod
// as a process of this machine. It ignores images, volumes and limits, isolates nothing, and is for the demo only.
package podrunner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const nodeName = "this-machine"

type runner struct {
	clientset kubernetes.Interface
	running   sync.WaitGroup

	mu        sync.Mutex
	processes map[types.NamespacedName]*process
}

// Start registers a Node and runs every Pod on it. stop kills what still runs and waits for it.
func Start(ctx context.Context, clientset kubernetes.Interface) (stop func(), err error) {
	r := &runner{clientset: clientset, processes: map[types.NamespacedName]*process{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", r.serveLog)
	server := httptest.NewTLSServer(mux)
	ctx, cancel := context.WithCancel(ctx)
	stop = func() {
		cancel()
		r.running.Wait()
		server.Close()
	}

	// This is how the API server finds the logs.
	address := server.Listener.Addr().(*net.TCPAddr)
	_, nodeErr := clientset.CoreV1().Nodes().Create(ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: nodeName},
		Status: corev1.NodeStatus{
			Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address.IP.String()}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(address.Port)}},
		},
	}, metav1.CreateOptions{})
	pods, err := clientset.CoreV1().Pods(metav1.NamespaceAll).Watch(ctx, metav1.ListOptions{ResourceVersion: "0"})
	if err := errors.Join(nodeErr, err); err != nil {
		stop()
		return nil, fmt.Errorf("start the Pod runner: %w", err)
	}
	r.running.Go(func() {
		for event := range pods.ResultChan() {
			if pod, ok := event.Object.(*corev1.Pod); ok {
				r.handle(ctx, event.Type, pod)
			}
		}
	})
	return stop, nil
}

func (r *runner) handle(ctx context.Context, change watch.EventType, pod *corev1.Pod) {
	key := client.ObjectKeyFromObject(pod)
	r.mu.Lock()
	defer r.mu.Unlock()
	switch p := r.processes[key]; {
	case change == watch.Added:
		p = newProcess(ctx, pod)
		r.processes[key] = p
		r.running.Go(func() {
			if err := r.run(ctx, pod, p); client.IgnoreNotFound(err) != nil && ctx.Err() == nil {
				log.Printf("Pod %s: %v", key, err)
			}
		})
	case p != nil && (change == watch.Deleted || pod.DeletionTimestamp != nil):
		p.kill()
	}
}

func (r *runner) run(ctx context.Context, pod *corev1.Pod, p *process) error {
	defer close(p.ended)
	binding := &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Target: corev1.ObjectReference{Name: nodeName}}
	if err := r.clientset.CoreV1().Pods(pod.Namespace).Bind(ctx, binding, metav1.CreateOptions{}); err != nil {
		return err
	}
	started := metav1.Now()
	running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: started}}
	if err := r.report(ctx, pod, corev1.PodRunning, running); err != nil {
		return err
	}
	exit, phase := p.run(), corev1.PodSucceeded
	if exit.ExitCode != 0 {
		phase = corev1.PodFailed
	}
	exit.StartedAt, exit.FinishedAt = started, metav1.Now()
	return r.report(ctx, pod, phase, corev1.ContainerState{Terminated: &exit})
}

func (r *runner) report(ctx context.Context, pod *corev1.Pod, phase corev1.PodPhase, state corev1.ContainerState) error {
	pods, container := r.clientset.CoreV1().Pods(pod.Namespace), pod.Spec.Containers[0]
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		current, err := pods.Get(ctx, pod.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		current.Status.Phase = phase
		current.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: container.Name, Image: container.Image, State: state}}
		_, err = pods.UpdateStatus(ctx, current, metav1.UpdateOptions{})
		return err
	})
}

// serveLog answers once the command has ended.
func (r *runner) serveLog(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	p := r.processes[types.NamespacedName{Namespace: request.PathValue("namespace"), Name: request.PathValue("pod")}]
	r.mu.Unlock()
	if p == nil {
		http.NotFound(w, request)
		return
	}
	select {
	case <-p.ended:
		_, _ = io.WriteString(w, p.output.String())
	case <-request.Context().Done():
	}
}
