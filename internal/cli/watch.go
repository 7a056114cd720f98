package cli

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"kazk.dev/cnat/api/example/v1alpha1"
)

const (
	// watchLifetime bounds how long a connection that died silently goes unnoticed.
	watchLifetime = time.Minute
	retryDelay    = time.Second
)

// change is one piece of news from a watch. With neither at nor err, it is about the connection.
type change struct {
	at      *v1alpha1.At
	deleted bool
	// outage is why the API server cannot be reached, or nil once it can again. The watch goes on either way.
	outage error
	// err ends the watch.
	err error
}

// atWatcher reports every change to a set of Ats. It resumes a dropped watch where it stopped, and lists again
// when the server no longer remembers that point. An informer would do the same, but keeps its errors to itself.
type atWatcher struct {
	cluster *cluster
	// options has no ResourceVersion while a list is needed.
	options metav1.ListOptions
	known   map[types.UID]*v1alpha1.At
	changes chan change
	// reached is set once a request has succeeded, and cutOff while they fail.
	reached, cutOff bool
}

// watchAts sends the changes to the Ats that options select, starting from the known ones, until ctx ends.
func (c *cluster) watchAts(ctx context.Context, options metav1.ListOptions, known ...v1alpha1.At) <-chan change {
	w := &atWatcher{cluster: c, options: options, known: map[types.UID]*v1alpha1.At{}, changes: make(chan change)}
	for i := range known {
		w.known[known[i].UID] = &known[i]
	}
	go w.run(ctx)
	return w.changes
}

// watchAt sends the changes to one At since it was read. Its deletion comes before any news of a namesake.
func (c *cluster) watchAt(ctx context.Context, at *v1alpha1.At) <-chan change {
	return c.watchAts(ctx, metav1.ListOptions{
		FieldSelector:   fields.OneTermEqualSelector(metav1.ObjectNameField, at.Name).String(),
		ResourceVersion: at.ResourceVersion,
	}, *at)
}

func (w *atWatcher) run(ctx context.Context) {
	defer close(w.changes)
	for {
		err := w.listAndWatch(ctx)
		// An API server that is starting refuses everyone for a moment.
		refused := apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apierrors.IsNotFound(err)
		switch {
		case ctx.Err() != nil:
			return
		case refused && !w.reached:
			w.send(ctx, change{err: err})
			return
		case err != nil && !w.cutOff:
			w.cutOff = true
			w.send(ctx, change{outage: err})
		}
		if !sleep(ctx, retryDelay) {
			return
		}
	}
}

func (w *atWatcher) listAndWatch(ctx context.Context) error {
	if w.options.ResourceVersion != "" {
		err := w.watch(ctx)
		// Without the right to watch, this lists again and again.
		if !apierrors.IsResourceExpired(err) && !apierrors.IsGone(err) && !apierrors.IsForbidden(err) && !apierrors.IsTimeout(err) {
			return err
		}
		w.options.ResourceVersion = ""
	}
	return w.list(ctx)
}

func (w *atWatcher) list(ctx context.Context) error {
	list, err := w.cluster.ats.List(ctx, w.options)
	if err != nil {
		return err
	}
	w.connected(ctx)
	w.options.ResourceVersion = list.ResourceVersion
	present := map[types.UID]bool{}
	for _, at := range list.Items {
		present[at.UID] = true
	}
	for uid, at := range w.known {
		if !present[uid] {
			w.record(ctx, at, true)
		}
	}
	for i, at := range list.Items {
		if old := w.known[at.UID]; old == nil || old.ResourceVersion != at.ResourceVersion {
			w.record(ctx, &list.Items[i], false)
		}
	}
	return nil
}

func (w *atWatcher) watch(ctx context.Context) error {
	request, cancel := context.WithTimeout(ctx, watchLifetime+watchLifetime/4)
	defer cancel()
	options := w.options
	options.AllowWatchBookmarks, options.TimeoutSeconds = true, new(int64(watchLifetime.Seconds()))
	stream, err := w.cluster.ats.Watch(request, options)
	if err != nil {
		return err
	}
	defer stream.Stop()
	w.connected(ctx)
	for event := range stream.ResultChan() {
		at, ok := event.Object.(*v1alpha1.At)
		if !ok {
			return apierrors.FromObject(event.Object)
		}
		w.options.ResourceVersion = at.ResourceVersion
		if event.Type != watch.Bookmark {
			w.record(ctx, at, event.Type == watch.Deleted)
		}
	}
	return nil
}

func (w *atWatcher) connected(ctx context.Context) {
	if w.cutOff {
		w.send(ctx, change{})
	}
	w.reached, w.cutOff = true, false
}

func (w *atWatcher) record(ctx context.Context, at *v1alpha1.At, deleted bool) {
	if w.known[at.UID] = at; deleted {
		delete(w.known, at.UID)
	}
	w.send(ctx, change{at: at, deleted: deleted})
}

func (w *atWatcher) send(ctx context.Context, news change) {
	select {
	case w.changes <- news:
	case <-ctx.Done():
	}
}

// sleep reports whether the delay passed before ctx ended.
func sleep(ctx context.Context, delay time.Duration) bool {
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
		return false
	}
}

func (a *app) tellOfConnection(outage error) {
	if outage != nil {
		a.console.Warn("lost contact with the cluster, and trying again: %v", outage)
	} else {
		a.console.Say("The cluster answers again.")
	}
}
