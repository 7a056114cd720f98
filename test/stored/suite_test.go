// Package stored_test holds this version to the objects that earlier ones stored. See docs/upgrading.md.
package stored_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/yaml"

	"kazk.dev/cnat/internal/hooks/jsonnet"
)

func TestMain(m *testing.M) {
	jsonnet.ServeIfWorker()
	m.Run()
}

func TestStored(t *testing.T) {
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(time.Minute)
	SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	EnforceDefaultTimeoutsWhenUsingContexts()
	RunSpecs(t, "Stored objects")
}

func parse(document string) *unstructured.Unstructured {
	GinkgoHelper()
	object := new(unstructured.Unstructured)
	Expect(yaml.Unmarshal([]byte(document), object)).To(Succeed())
	return object
}

func read(file string) (objects []*unstructured.Unstructured) {
	GinkgoHelper()
	text, err := os.ReadFile(file)
	Expect(err).NotTo(HaveOccurred())
	for document := range strings.SplitSeq(string(text), "\n---\n") {
		objects = append(objects, parse(document))
	}
	return objects
}

// putInEtcd stores an object as an earlier version left it. A create would give it a new UID, and drop its status.
func putInEtcd(ctx context.Context, env *envtest.Environment, k8s client.Client, object *unstructured.Unstructured) {
	GinkgoHelper()
	mapping, err := k8s.RESTMapper().RESTMapping(object.GroupVersionKind().GroupKind())
	Expect(err).NotTo(HaveOccurred())
	group := mapping.Resource.Group
	if !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io") {
		group = "" // Only the keys of custom resources have it.
	}
	value, err := object.MarshalJSON()
	Expect(err).NotTo(HaveOccurred())
	key := path.Join("/registry", group, mapping.Resource.Resource, object.GetNamespace(), object.GetName())
	body, err := json.Marshal(map[string][]byte{"key": []byte(key), "value": value})
	Expect(err).NotTo(HaveOccurred())
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, env.ControlPlane.Etcd.URL.JoinPath("v3/kv/put").String(), bytes.NewReader(body))
	Expect(err).NotTo(HaveOccurred())
	response, err := http.DefaultClient.Do(request)
	Expect(err).NotTo(HaveOccurred())
	Expect(response).To(HaveHTTPStatus(http.StatusOK))
	Expect(response.Body.Close()).To(Succeed())
}
