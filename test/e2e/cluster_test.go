//go:build e2e

package e2e_test

import (
	"context"
	"fmt"
	"net/http"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/test/e2e"
)

// When this fails, the fault is the cluster's and not cnat's.
var _ = Describe("The cluster", Label("cluster"), func() {
	It("runs a Pod that reaches a server of the suite", func(ctx context.Context) {
		url := e2e.Serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprint(w, "hello, Pod")
		}))
		pod := e2e.Create(ctx, &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: e2e.Namespace(ctx), Name: "client"},
			Spec: corev1.PodSpec{
				RestartPolicy: corev1.RestartPolicyNever,
				Containers:    []corev1.Container{{Name: "wget", Image: "busybox:1.37", Command: []string{"wget", "-qO-", url}}},
			},
		})
		Eventually(e2e.Latest(ctx, pod)).Should(HaveField("Status.Phase", corev1.PodSucceeded))
		Expect(e2e.Logs(ctx, pod.Namespace, pod.Name)).To(Equal("hello, Pod"))
	})
})
