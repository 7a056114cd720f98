package fairqueue

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
)

// crew takes items named "namespace/name" from a Queue, and hangs on each until the test finishes it.
type crew struct {
	*Queue[string]
	mu    sync.Mutex
	taken []string
}

func withCrew(t *testing.T, workers int, test func(*WithT, *crew)) {
	synctest.Test(t, func(t *testing.T) {
		c := &crew{Queue: New(Options[string]{
			Workers:     workers,
			Namespace:   func(item string) string { return strings.Split(item, "/")[0] },
			RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[string](time.Second, time.Minute),
		})}
		defer c.ShutDown()
		for range workers + spareWorkers {
			go func() {
				if item, shutdown := c.Get(); !shutdown {
					c.mu.Lock()
					defer c.mu.Unlock()
					c.taken = append(c.taken, item)
				}
			}()
		}
		test(NewWithT(t), c)
	})
}

// began returns the items that were taken since the last call.
func (c *crew) began() []string {
	synctest.Wait()
	taken := c.taken
	c.taken = nil
	return taken
}

func (c *crew) flood(namespace string, priority, n int) []string {
	for i := range n {
		c.AddAt(priority, fmt.Sprintf("%s/%d", namespace, i))
	}
	return c.began()
}

func TestANamespaceGetsItsShareWhileAnotherHangs(t *testing.T) {
	withCrew(t, 32, func(g *WithT, c *crew) {
		first := c.flood("a", Urgent, 1000)
		g.Expect(first).To(HaveLen(32), "a lone burst gets every worker")
		second := c.flood("b", Routine, 20)
		g.Expect(second).To(HaveLen(16))

		for _, item := range first[:16] {
			c.Done(item)
		}
		g.Expect(c.began()).To(BeEmpty(), "the spare workers are given back")
		c.Done(first[16])
		g.Expect(c.began()).To(ConsistOf("a/32"))
	})
}

func TestAHundredNamespacesMayHang(t *testing.T) {
	withCrew(t, 32, func(g *WithT, c *crew) {
		for i := range 100 {
			g.Expect(c.flood(fmt.Sprint("hangs", i), Urgent, 150)).NotTo(BeEmpty())
		}
		g.Expect(c.flood("other", Background, 1)).To(HaveLen(1))
	})
}

func TestOrderWithinANamespace(t *testing.T) {
	withCrew(t, 1, func(g *WithT, c *crew) {
		c.Add("a/busy")
		current := c.began()
		c.AddAt(Background, "a/background")
		c.AddWithOpts(priorityqueue.AddOpts{RateLimited: true, Priority: new(Urgent)}, "a/retry")
		time.Sleep(time.Minute)
		c.AddAt(Background, "a/raised")
		c.Add("a/routine")
		c.AddAt(Urgent, "a/urgent")
		c.AddAt(Background, "a/urgent")
		c.AddAt(Urgent, "a/raised")
		c.Add("a/busy")

		var order []string
		for len(current) == 1 {
			c.Done(current[0])
			current = c.began()
			order = append(order, current...)
		}
		g.Expect(order).To(Equal([]string{"a/urgent", "a/raised", "a/routine", "a/busy", "a/retry", "a/background"}))
		g.Expect(c.shares.tenants).To(BeEmpty())
		g.Expect(c.shares.requested).To(BeEmpty())
	})
}

func TestBackgroundWorkLeavesWorkersFree(t *testing.T) {
	withCrew(t, 32, func(g *WithT, c *crew) {
		g.Expect(c.flood("a", Background, 100)).To(HaveLen(backgroundWorkers))
		c.AddAt(Urgent, "a/99")
		g.Expect(c.began()).To(ConsistOf("a/99"))
		g.Expect(c.flood("b", Background, 100)).To(HaveLen(backgroundWorkers / 2))
	})
}

func TestAnItemHasOneWorkerAtATime(t *testing.T) {
	withCrew(t, 32, func(g *WithT, c *crew) {
		g.Expect(c.flood("a", Routine, 1)).To(HaveLen(1))
		g.Expect(c.flood("a", Urgent, 1)).To(BeEmpty())
		c.Done("a/0")
		g.Expect(c.began()).To(ConsistOf("a/0"))
	})
}

func TestOtherWorkGivesWayToAnotherControllersRush(t *testing.T) {
	withCrew(t, 8, func(g *WithT, c *crew) {
		other := New(Options[string]{Workers: 8, Namespace: c.shares.namespace, Rush: c.shares.rush})
		defer other.ShutDown()
		for i := range 9 {
			other.AddAt(Urgent, fmt.Sprint("a/due-", i))
		}
		other.Get()

		slowed := c.flood("a", Routine, 20)
		g.Expect(slowed).To(HaveLen(workersBesideRush))
		c.AddAt(Urgent, "a/due")
		c.Add("b/0")
		c.Add("b/1")
		c.Add("b/2")
		g.Expect(c.began()).To(ConsistOf("a/due", "b/0", "b/1", "b/2"))

		for _, item := range []string{"a/due", "b/0", "b/1", "b/2"} {
			c.Done(item)
		}
		for range rushTail/(rushGap/2) - 1 {
			time.Sleep(rushGap / 2)
			c.AddAt(Urgent, "a/due")
			g.Expect(c.began()).To(ConsistOf("a/due"), "runs that keep coming prolong it")
			c.Done("a/due")
		}
		time.Sleep(rushGap / 2)
		c.Done(slowed[0])
		g.Expect(c.began()).To(HaveLen(8), "but not for ever")
	})
}

func TestSpareWorkersStayAsleep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := New(Options[int]{Workers: 4, Namespace: func(int) string { return "a" }})
		defer queue.ShutDown()
		var workerOf [100]int
		for worker := range 4 + spareWorkers {
			go func() {
				for item, shutdown := queue.Get(); !shutdown; item, shutdown = queue.Get() {
					workerOf[item] = worker
					queue.Done(item)
				}
			}()
		}
		for item := range workerOf {
			synctest.Wait()
			queue.Add(item)
		}
		synctest.Wait()
		NewWithT(t).Expect(workerOf).To(HaveEach(workerOf[0]), "each worker that is woken grows a stack")
	})
}
