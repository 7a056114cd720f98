package runner

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"
)

func TestOnlyOneIdentitySharesAnAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runner, answers := new(rest.Config), map[string]chan string{}
		askAs := func(ctx context.Context, controller, user string) {
			a := &account{runner: runner, config: &rest.Config{Impersonate: rest.ImpersonationConfig{UserName: user}}}
			got := make(chan string, 1)
			answers[controller] = got
			go func() {
				answer, _ := ask(ctx, a, "may I?", func(ctx context.Context) (string, error) {
					if sleep(ctx, time.Second); ctx.Err() != nil {
						return "", ctx.Err()
					}
					return "asked by " + controller, nil
				})
				got <- answer
			}()
			synctest.Wait()
		}
		stopped, stop := context.WithCancel(t.Context())
		askAs(stopped, "first", "team-a")
		askAs(t.Context(), "second", "team-a")
		askAs(t.Context(), "stranger", "team-b")
		stop()

		g := NewWithT(t)
		g.Expect(<-answers["first"]).To(BeEmpty())
		g.Expect(<-answers["second"]).To(Equal("asked by first"))
		g.Expect(<-answers["stranger"]).To(Equal("asked by stranger"))
		askAs(t.Context(), "later", "team-a")
		g.Expect(<-answers["later"]).To(Equal("asked by later"), "an answer is never kept, since a right may be taken away")
	})
}
