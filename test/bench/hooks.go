package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

func init() { register(measure{name: "hooks", order: 200, run: measureHooks}) }

// trivialHook turns a Thing's status from pending to done.
type trivialHook struct {
	kind string
	// handler is its entry in the config, and call calls it with nothing else in the way.
	handler string
	call    func(ctx context.Context, request []byte) ([]byte, error)
}

func execHook() trivialHook {
	const script = `s/"` + pending + `"/"` + done + `"/`
	return trivialHook{
		kind:    "exec",
		handler: fmt.Sprintf(`{exec: {command: sed, args: [%q]}}`, script),
		call: func(ctx context.Context, request []byte) ([]byte, error) {
			cmd := exec.CommandContext(ctx, "sed", script)
			cmd.Stdin = bytes.NewReader(request)
			return cmd.Output()
		},
	}
}

func httpHook() (hook trivialHook, stop func()) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		_, _ = w.Write(bytes.Replace(request, []byte(`"`+pending+`"`), []byte(`"`+done+`"`), 1))
	}))
	return trivialHook{
		kind:    "HTTP",
		handler: fmt.Sprintf(`{http: {url: %q}}`, server.URL),
		call: func(_ context.Context, request []byte) ([]byte, error) {
			response, err := server.Client().Post(server.URL, "application/json", bytes.NewReader(request))
			if err != nil {
				return nil, err
			}
			defer func() { _ = response.Body.Close() }()
			return io.ReadAll(response.Body)
		},
	}, server.Close
}

// measureHooks runs a controller with its default of one worker, beside a loop that only calls and writes.
func measureHooks(ctx context.Context, b *bench) error {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	overHTTP, stop := httpHook()
	defer stop()
	return b.withThings(ctx, func(things *things) error {
		for _, hook := range []trivialHook{execHook(), overHTTP} {
			took := b.row(seconds, "Hooks: %s objects through an %s hook", thousands(b.burstSize), hook.kind)
			took.setGoal("1.5 × the limit", func() bool { return took.median(cnat) <= 1.5*took.median(limit) })
			config := filepath.Join(dir, "config.yaml")
			text := fmt.Sprintf(`resources: [{group: %s, version: v1, kind: Thing, reconciler: %s}]`, thingResource.Group, hook.handler)
			if err := os.WriteFile(config, []byte(text), 0o600); err != nil {
				return err
			}
			for range b.burstRuns {
				if err := things.round(ctx, took, cnat, things.runHooks(nil, "-c", config)); err != nil {
					return err
				}
				if err := things.round(ctx, took, limit, things.callAndWrite(hook)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (t *things) callAndWrite(hook trivialHook) settler {
	type state struct {
		Object *unstructured.Unstructured `json:"object"`
	}
	return func(ctx context.Context, all []*unstructured.Unstructured, settled func() error) error {
		for _, thing := range all {
			request, err := json.Marshal(state{thing})
			if err != nil {
				return err
			}
			output, err := hook.call(ctx, request)
			if err != nil {
				return err
			}
			var answer state
			if err := json.Unmarshal(output, &answer); err != nil {
				return err
			}
			if err := t.client.Status().Update(ctx, answer.Object); err != nil {
				return err
			}
		}
		return settled()
	}
}
