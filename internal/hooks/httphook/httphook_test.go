package httphook

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"kazk.dev/cnat/internal/hooks/hook"
)

func TestCall(t *testing.T) {
	g := NewWithT(t)
	const request = `{"kind":"Secret","data":{"k":"aHVudGVyMjI="}}`
	mux := http.NewServeMux()
	mux.HandleFunc("POST /echo", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(w, io.MultiReader(bytes.NewBufferString(r.Header.Get("Content-Type")), r.Body))
	})
	mux.Handle("/moved", http.RedirectHandler("/echo", http.StatusTemporaryRedirect))
	mux.HandleFunc("/created", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusCreated) })
	mux.HandleFunc("/broken", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "bad password hunter22", 500) })
	mux.HandleFunc("/huge", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, hook.MaxOutput+1)) })
	mux.HandleFunc("/cut", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100")
		_, _ = w.Write([]byte("{}"))
	})
	mux.HandleFunc("/slow", func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	call := func(path string, timeout time.Duration) ([]byte, error) {
		c, err := New(Options{URL: server.URL + path + "?key=private", Timeout: timeout})
		g.Expect(err).NotTo(HaveOccurred())
		defer c.Close()
		return c.Call(t.Context(), []byte(request))
	}

	g.Expect(call("/echo", time.Minute)).To(BeEquivalentTo("application/json" + request))
	for path, want := range map[string]string{
		"/moved":   "status 307",
		"/created": "status 201",
		"/broken":  "status 500: bad password [redacted]",
		"/huge":    "its output is larger than 16 MiB",
		"/cut":     "unexpected EOF",
	} {
		g.Expect(call(path, time.Minute)).Error().To(MatchError(server.URL + path + ": " + want))
	}
	g.Expect(call("/slow", 50*time.Millisecond)).Error().To(MatchError(context.DeadlineExceeded))
}

func TestNewRefusesWhatIsNoHTTPURL(t *testing.T) {
	for _, url := range []string{"", "hook:8080", "file:///hook", "http://", "http://a b"} {
		if _, err := New(Options{URL: url}); err == nil {
			t.Errorf("%q was accepted", url)
		}
	}
}
