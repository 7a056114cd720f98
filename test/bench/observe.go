package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"kazk.dev/cnat/hack/deploy"
)

var (
	podResource = corev1.SchemeGroupVersion.WithResource("pods")
	jobResource = schema.GroupVersionResource{Group: "batch", Version: "v1", Resource: "jobs"}
)

// arrival is the moment at which a watch showed a new object.
type arrival struct {
	name string
	time time.Time
	// count includes the later arrivals of the same run.
	count int
}

// arrivals are the first objects of each run, by runLabel.
type arrivals struct {
	mu    sync.Mutex
	byRun map[string]arrival
}

// watchArrivals notes the objects that are created in a namespace from now until ctx ends.
func (r *rig) watchArrivals(ctx context.Context, resource schema.GroupVersionResource, ns string) (*arrivals, error) {
	return r.watchSelected(ctx, resource, ns, fields.Everything())
}

// watchSelected notes the objects that begin to match a selector.
func (r *rig) watchSelected(ctx context.Context, resource schema.GroupVersionResource, ns string, selector fields.Selector) (*arrivals, error) {
	return watchFor(ctx, r.metadata.Resource(resource).Namespace(ns), metav1.ListOptions{FieldSelector: selector.String()},
		func(change watch.EventType, object *metav1.PartialObjectMetadata) (string, bool) {
			return object.Labels[runLabel], change == watch.Added
		})
}

// watchable is any of client-go's clients for one resource.
type watchable[List metav1.ListInterface] interface {
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

// watchFor notes the changes that runOf picks, from now until ctx ends, each under the name that it gives.
func watchFor[List metav1.ListInterface, Object metav1.Object](
	ctx context.Context, objects watchable[List], selectors metav1.ListOptions, runOf func(watch.EventType, Object) (string, bool),
) (*arrivals, error) {
	list, err := objects.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	open := func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
		options.FieldSelector, options.LabelSelector = selectors.FieldSelector, selectors.LabelSelector
		return objects.Watch(ctx, options)
	}
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, list.GetResourceVersion(), &cache.ListWatch{WatchFuncWithContext: open})
	if err != nil {
		return nil, err
	}
	seen := &arrivals{byRun: map[string]arrival{}}
	go func() {
		for event := range watcher.ResultChan() {
			if object, ok := event.Object.(Object); ok {
				if run, picked := runOf(event.Type, object); picked && run != "" {
					seen.note(run, object.GetName())
				}
			}
		}
	}()
	return seen, nil
}

func (a *arrivals) note(run, object string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	first, known := a.byRun[run]
	if !known {
		first = arrival{name: object, time: time.Now()}
	}
	first.count++
	a.byRun[run] = first
}

func (a *arrivals) snapshot() map[string]arrival {
	a.mu.Lock()
	defer a.mu.Unlock()
	return maps.Clone(a.byRun)
}

// await waits until n runs have an object.
func (a *arrivals) await(ctx context.Context, n int) (map[string]arrival, error) {
	if err := poll(ctx, func(context.Context) (bool, error) { return len(a.snapshot()) >= n, nil }); err != nil {
		return nil, fmt.Errorf("%d of %d runs began: %w", len(a.snapshot()), n, err)
	}
	return a.snapshot(), nil
}

// awaitRun waits until one run has an object, and returns when that came.
func (a *arrivals) awaitRun(ctx context.Context, run string) (time.Time, error) {
	if err := poll(ctx, func(context.Context) (bool, error) { return a.snapshot()[run].name != "", nil }); err != nil {
		return time.Time{}, fmt.Errorf("%s never began: %w", run, err)
	}
	return a.snapshot()[run].time, nil
}

// awaitLast waits until n runs have an object, and returns how long after start the last one came.
func (a *arrivals) awaitLast(ctx context.Context, n int, start time.Time) (time.Duration, error) {
	seen, err := a.await(ctx, n)
	if err != nil {
		return 0, err
	}
	return lastAfter(start, seen)
}

// lastAfter is how long after due the last object came. One that came early is an error.
func lastAfter(due time.Time, seen map[string]arrival) (time.Duration, error) {
	var last time.Duration
	for _, first := range seen {
		if first.time.Before(due) {
			return 0, fmt.Errorf("%s came %s early", first.name, due.Sub(first.time))
		}
		last = max(last, first.time.Sub(due))
	}
	return last, nil
}

// firstOutput waits for a Pod to succeed, and returns when the container runtime read its first line.
func (r *rig) firstOutput(ctx context.Context, ns, name string) (time.Time, error) {
	pods := r.clientset.CoreV1().Pods(ns)
	err := poll(ctx, func(ctx context.Context) (bool, error) {
		pod, err := pods.Get(ctx, name, metav1.GetOptions{})
		if err == nil && pod.Status.Phase == corev1.PodFailed {
			err = fmt.Errorf("the Pod %s failed", name)
		}
		return pod.Status.Phase == corev1.PodSucceeded, err
	})
	if err != nil {
		return time.Time{}, err
	}
	output, err := pods.GetLogs(name, &corev1.PodLogOptions{Container: containerName, Timestamps: true}).DoRaw(ctx)
	if err != nil {
		return time.Time{}, err
	}
	stamp, _, _ := strings.Cut(string(output), " ")
	return time.Parse(time.RFC3339Nano, stamp)
}

// writeLog counts writes in cluster.AuditedNamespace, from the API server's own record.
type writeLog struct {
	path   string
	offset int64
}

func (r *rig) writeLog() *writeLog { return &writeLog{path: r.cluster.AuditLog()} }

// next counts the writes to runs and their Events since the last call, by cnat and by batch/v1's
// controllers. The kubelet's and the scheduler's are the same for both, and are left out.
func (w *writeLog) next() (writes [columns]int, err error) {
	file, err := os.Open(w.path)
	if err != nil {
		return writes, err
	}
	defer func() { _ = file.Close() }()
	if _, err := file.Seek(w.offset, io.SeekStart); err != nil {
		return writes, err
	}
	for lines := bufio.NewReader(file); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return writes, nil // A line that is still being written is for the next call.
		}
		w.offset += int64(len(line))
		var event struct {
			UserAgent string
			User      struct{ Username string }
			ObjectRef struct{ Resource string }
		}
		if err := json.Unmarshal(line, &event); err != nil {
			return writes, err
		}
		switch {
		case strings.HasPrefix(event.User.Username, "system:serviceaccount:"+deploy.Namespace+":"), strings.HasPrefix(event.UserAgent, "cnat-"):
			writes[cnat]++
		case strings.HasPrefix(event.UserAgent, "kube-controller-manager") &&
			slices.Contains([]string{"cronjobs", "jobs", "pods", "events"}, event.ObjectRef.Resource):
			writes[native]++
		}
	}
}

// untilQuiet counts writes until there has been none for a while.
func (w *writeLog) untilQuiet(ctx context.Context) (total [columns]int, err error) {
	for {
		if err := sleep(ctx, 3*time.Second); err != nil {
			return total, err
		}
		writes, err := w.next()
		if err != nil || writes == [columns]int{} {
			return total, err
		}
		for c := range columns {
			total[c] += writes[c]
		}
	}
}
