package webhook

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

const review = `{"apiVersion":"admission.k8s.io/v1beta1","request":{"uid":"7","object":{"n":9007199254740993}}}`

// post sends body to a server whose one endpoint, for Pods, runs script.
func post(t *testing.T, role config.Role, script, path, body string) *httptest.ResponseRecorder {
	endpoint := config.Endpoint{Role: role, Handler: config.Handler{
		Timeout: time.Minute, Exec: &config.Exec{Command: "sh", Args: []string{"-c", script}},
	}}
	endpoint.Kind.Version, endpoint.Kind.Kind = "v1", "Pod"
	routes, err := NewHandler(&config.Config{Endpoints: []config.Endpoint{endpoint}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	response := httptest.NewRecorder()
	routes.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "https://hooks"+path, strings.NewReader(body)))
	return response
}

func TestVerdicts(t *testing.T) {
	const operations = `[{"op":"add","path":"/n","value":9007199254740993}]`
	patch := `"patch":"` + base64.StdEncoding.EncodeToString([]byte(operations)) + `"`
	patched := `"allowed":true,"patchType":"JSONPatch",` + patch
	echo := func(fields string) string { return "echo '{" + fields + "}'" }
	failed := func(why string) string {
		return `"allowed":false,"status":{"metadata":{},"code":500,"message":"the hook failed: ` + why + `"}`
	}
	for _, test := range []struct {
		role         config.Role
		script, want string
	}{
		{config.Validate, `grep -qx '{"uid":"7","object":{"n":9007199254740993}}' && ` + echo(`"allowed":true,"uid":"8"`), `"allowed":true`},
		{config.Validate, echo(`"status":{"reason":"too dim"}`), `"allowed":false,"status":{"metadata":{},"reason":"too dim","message":"too dim"}`},
		{config.Validate, echo(patched + `,"warnings":["w"]`), `"allowed":true,"warnings":["w"]`},
		{config.Validate, "true", failed("the output is empty")},
		{config.Validate, echo(`"allowed":true`) + "; echo oops >&2; exit 2", failed("sh: exit code 2; stderr: oops")},
		{config.Mutate, echo(patched), patched},
		{config.Mutate, echo(`"allowed":true,` + patch), patched},
		{config.Mutate, echo(`"allowed":true,"patch":"W10=","patches":` + operations), patched},
		{config.Mutate, echo(`"allowed":true,"patchType":"JSONPatch","patches":[]`), `"allowed":true`},
		{config.Mutate, echo(`"allowed":true,"patch":"e30="`), failed("the patch is not a JSON Patch")},
	} {
		NewWithT(t).Expect(post(t, test.role, test.script, "/v1/pod/"+string(test.role), review).Body.String()).To(MatchJSON(
			`{"apiVersion":"admission.k8s.io/v1beta1","kind":"AdmissionReview","response":{"uid":"7",`+test.want+`}}`), test.script)
	}
}

func TestRequests(t *testing.T) {
	for _, test := range []struct {
		path, body string
		want       int
	}{
		{"//v1/pod/validate", review, http.StatusOK},
		{"/v1/pod/mutate", review, http.StatusNotFound},
		{"/v1/pod/validate", "{}", http.StatusBadRequest},
		{"/v1/pod/validate", `{"request":null}`, http.StatusBadRequest},
		{"/v1/pod/validate", review + strings.Repeat(" ", maxReview), http.StatusRequestEntityTooLarge},
	} {
		if got := post(t, config.Validate, "true", test.path, test.body).Code; got != test.want {
			t.Errorf("%s with %.20s: status %d, want %d", test.path, test.body, got, test.want)
		}
	}
}
