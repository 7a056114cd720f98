// Package fairqueue is a work queue that shares its workers between namespaces.
//
// A namespace that is alone gets every worker. When a second one has work, it gets its half at once: a worker that
// is stuck in a call cannot be taken back, so the queue lends spare ones until the first namespace is down to its own
// half. Within a namespace, work is taken in order of priority.
package fairqueue

import (
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// The priorities, highest first. Any other number counts as the next lower of these.
const (
	// Urgent is for starting a run that is due.
	Urgent = 100
	// Routine is the default.
	Routine = 0
	// Retry is for whatever was added with a delay, so that first attempts go ahead of it.
	Retry = -50
	// Background is for work that nobody is waiting for. Only a few workers do it at a time.
	Background = handler.LowPriority
)

// spareWorkers is enough for over a hundred namespaces to hang before another has to wait.
const spareWorkers = 224

// Options configure a Queue.
type Options[T comparable] struct {
	// Name labels the queue's metrics. Without one it has none.
	Name string
	// Workers is how many items are worked on at once while no namespace needs a spare worker.
	Workers int
	// Namespace says whose share an item counts against.
	Namespace   func(T) string
	RateLimiter workqueue.TypedRateLimiter[T]
	// Rush may be shared with other Queues. It is optional.
	Rush *Rush
}

// Queue implements controller-runtime's priority queue. Run more goroutines on it than Options.Workers: the
// ones beyond that number are the spare workers.
type Queue[T comparable] struct {
	limiter workqueue.TypedRateLimiter[T]
	delayed workqueue.TypedDelayingInterface[T]

	mu sync.Mutex
	// idle wakes the workers that wait. The last to come is the first to go, so the spare ones stay asleep and their stacks small.
	idle []chan struct{}
	// items removes duplicates, keeps an item from two workers, and feeds the metrics. It stores them in shares.
	items  *workqueue.Typed[T]
	shares *shares[T]
}

// New returns an empty Queue.
func New[T comparable](opts Options[T]) *Queue[T] {
	q := &Queue[T]{limiter: opts.RateLimiter, shares: newShares(opts)}
	q.items = workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[T]{Name: opts.Name, Queue: q.shares})
	q.delayed = workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[T]{Name: opts.Name, Queue: retries[T]{q.items, q}})
	return q
}

// Use returns the options with a Queue and its spare workers. MaxConcurrentReconciles is the number that is shared.
func Use(options controller.Options, rush *Rush) controller.Options {
	workers := max(options.MaxConcurrentReconciles, 1)
	options.MaxConcurrentReconciles = workers + spareWorkers
	options.NewQueue = func(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
		return New(Options[reconcile.Request]{
			Name: name, Workers: workers, RateLimiter: limiter, Rush: rush,
			Namespace: func(req reconcile.Request) string { return req.Namespace },
		})
	}
	return options
}

// retries receives the items whose delay is over.
type retries[T comparable] struct {
	workqueue.TypedInterface[T]
	queue *Queue[T]
}

func (r retries[T]) Add(item T) { r.queue.AddAt(Retry, item) }

// AddAt queues an item at a priority. An item that is already waiting keeps the higher of the two.
func (q *Queue[T]) AddAt(priority int, item T) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.shares.request(item, priority)
	q.items.Add(item)
	q.wakeWorker()
}

// AddWithOpts queues the items. The priority applies only if there is no delay.
func (q *Queue[T]) AddWithOpts(opts priorityqueue.AddOpts, items ...T) {
	for _, item := range items {
		switch {
		case opts.RateLimited:
			q.AddRateLimited(item)
		case opts.After > 0:
			q.AddAfter(item, opts.After)
		default:
			q.AddAt(ptr.Deref(opts.Priority, Routine), item)
		}
	}
}

// GetWithPriority waits for an item whose namespace may have another worker.
func (q *Queue[T]) GetWithPriority() (item T, priority int, shutdown bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.items.ShuttingDown() {
		if next := q.shares.next(); next != nil {
			q.shares.chosen = next
			item, _ = q.items.Get()
			q.wakeWorker() // More than one item may have become free to go.
			return item, priorities[next.class], false
		}
		woken := make(chan struct{})
		q.idle = append(q.idle, woken)
		q.mu.Unlock()
		<-woken
		q.mu.Lock()
	}
	return item, 0, true
}

// Done gives back the worker that had the item.
func (q *Queue[T]) Done(item T) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.shares.finish(item)
	q.items.Done(item)
	q.wakeWorker()
}

func (q *Queue[T]) wakeWorker() {
	if last := len(q.idle) - 1; last >= 0 && q.shares.next() != nil {
		close(q.idle[last])
		q.idle = q.idle[:last]
	}
}

// ShutDown makes every Get return at once, even if items are waiting.
func (q *Queue[T]) ShutDown() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.delayed.ShutDown()
	for _, woken := range q.idle {
		close(woken)
	}
	q.idle = nil
}

// ShutDownWithDrain is ShutDown, and then waits for the items that are being worked on.
func (q *Queue[T]) ShutDownWithDrain() {
	q.ShutDown()
	q.items.ShutDownWithDrain()
}

// Get is GetWithPriority without the priority.
func (q *Queue[T]) Get() (item T, shutdown bool) {
	item, _, shutdown = q.GetWithPriority()
	return item, shutdown
}

// Add queues an item as Routine.
func (q *Queue[T]) Add(item T) { q.AddAt(Routine, item) }

// AddAfter queues an item as a Retry after the delay.
func (q *Queue[T]) AddAfter(item T, delay time.Duration) { q.delayed.AddAfter(item, delay) }

// AddRateLimited queues an item as a Retry when the rate limiter allows.
func (q *Queue[T]) AddRateLimited(item T) { q.AddAfter(item, q.limiter.When(item)) }

// Forget resets the item's back-off.
func (q *Queue[T]) Forget(item T) { q.limiter.Forget(item) }

// NumRequeues counts the calls of AddRateLimited for the item since Forget.
func (q *Queue[T]) NumRequeues(item T) int { return q.limiter.NumRequeues(item) }

// Len counts the items that wait for a worker.
func (q *Queue[T]) Len() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.items.Len()
}

// ShuttingDown reports whether ShutDown was called.
func (q *Queue[T]) ShuttingDown() bool { return q.items.ShuttingDown() }
