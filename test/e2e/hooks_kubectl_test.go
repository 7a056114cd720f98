//go:build e2e

package e2e_test

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"kazk.dev/cnat/hack/deploy"
	"kazk.dev/cnat/test/e2e"
)

// hooksKubectl runs kubectl in one namespace.
type hooksKubectl struct {
	ctx       context.Context
	namespace string
}

func (k hooksKubectl) run(args ...string) string {
	GinkgoHelper()
	return e2e.Kubectl(k.ctx, append([]string{"--namespace", k.namespace}, args...)...)
}

func (k hooksKubectl) try(args ...string) func() (string, error) {
	return func() (string, error) {
		return deploy.Kubectl(k.ctx, append([]string{"--namespace", k.namespace}, args...)...)
	}
}

// apply tries again, since a CRD that was applied just before may not be served yet.
func (k hooksKubectl) apply(flag, path string) {
	GinkgoHelper()
	Eventually(k.try("apply", flag, path)).ShouldNot(BeEmpty())
}

func (k hooksKubectl) get(object, jsonPath string) func() (string, error) {
	return k.try("get", object, "--output=jsonpath="+jsonPath)
}

func (k hooksKubectl) await(condition, object string) {
	GinkgoHelper()
	k.run("wait", "--for=condition="+condition, "--timeout=2m", object)
}

func (k hooksKubectl) deleteAtEnd(args ...string) {
	DeferCleanup(func(ctx context.Context) {
		e2e.Kubectl(ctx, append([]string{"delete", "--ignore-not-found", "--wait=false"}, args...)...)
	})
}
