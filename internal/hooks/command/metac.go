package command

import (
	"context"
	"errors"
	"flag"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"kazk.dev/cnat/internal/hooks/engine"
)

var errNoMetac = errors.New("this build has no GenericControllers: name a config file with -c")

type metacFormat struct{}

func newMetacFormat() format { return metacFormat{} }

func (metacFormat) bindFlags(string, *flag.FlagSet) {}

func (metacFormat) leaseName() string { return "cnat-hooks" }

func (metacFormat) setup(context.Context, manager.Manager) error { return errNoMetac }

func (metacFormat) offline(context.Context, []*engine.Object, engine.Resolver) ([]engine.Controller, error) {
	return nil, errNoMetac
}

func (metacFormat) claims(context.Context, *rest.Config, []string) ([]engine.Claim, error) {
	return nil, errNoMetac
}

func jsonnetWorker(context.Context, *invocation) error { return errNoMetac }
