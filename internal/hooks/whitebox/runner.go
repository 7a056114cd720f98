package whitebox

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	logf "sigs.k8s.io/controller-runtime/pkg/log"

	"kazk.dev/cnat/internal/hooks/engine"
)

// Runner keeps a loop running for each controller. One whose kind or right is missing waits, and holds up no other.
type Runner struct {
	Cluster     *rest.Config
	Controllers []*Controller

	problems sync.Map // A controller's name to the error that keeps it from running.
}

// Start runs the controllers until ctx ends.
func (r *Runner) Start(ctx context.Context) error {
	discovery, err := engine.NewDiscovery(r.Cluster)
	if err != nil {
		return err
	}
	var running sync.WaitGroup
	for _, c := range r.Controllers {
		running.Go(func() { r.keepRunning(ctx, c, discovery) })
	}
	running.Wait()
	return nil
}

// Ready is a health check that fails while some controller cannot run.
func (r *Runner) Ready(*http.Request) error {
	var errs []error
	r.problems.Range(func(name, err any) bool {
		errs = append(errs, fmt.Errorf("%s: %w", name, err.(error)))
		return true
	})
	return errors.Join(errs...)
}

func (r *Runner) keepRunning(ctx context.Context, c *Controller, resolver engine.Resolver) {
	name := c.config.Name
	log := logf.FromContext(ctx).WithValues("controller", name)
	pause := wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Steps: 10, Cap: 5 * time.Second}.DelayFunc()
	for {
		loop, err := r.start(ctx, c, resolver)
		if err == nil {
			r.problems.Delete(name)
			log.Info("Controller is running")
			err = loop.Wait()
		}
		if ctx.Err() != nil {
			return
		}
		if last, ok := r.problems.Swap(name, err); !ok || last.(error).Error() != err.Error() {
			log.Error(err, "Controller cannot run, and will keep trying")
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause()):
		}
	}
}

func (r *Runner) start(ctx context.Context, c *Controller, resolver engine.Resolver) (*engine.Loop, error) {
	controller, err := c.Resolve(ctx, resolver)
	if err != nil {
		return nil, err
	}
	return engine.Start(ctx, r.Cluster, controller)
}
