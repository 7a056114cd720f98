package exechook

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr/funcr"
	. "github.com/onsi/gomega"
	logf "sigs.k8s.io/controller-runtime/pkg/log"

	"kazk.dev/cnat/internal/hooks/hook"
)

func shell(script string) Caller {
	return Caller{Command: "sh", Args: []string{"-c", script}, Timeout: time.Minute}
}

func logged(t *testing.T) (context.Context, *strings.Builder) {
	var log strings.Builder
	return logf.IntoContext(t.Context(), funcr.New(func(_, line string) { log.WriteString(line + "\n") }, funcr.Options{})), &log
}

func TestCallPassesItsSettings(t *testing.T) {
	g := NewWithT(t)
	t.Setenv("INHERITED", "old")
	t.Setenv("OVERLAID", "old")
	dir := t.TempDir()
	g.Expect(os.WriteFile(filepath.Join(dir, "note"), []byte("here"), 0o600)).To(Succeed())
	c := shell(`echo "$(cat) $(cat note) $INHERITED $OVERLAID $0"`)
	c.Args, c.Dir, c.Env = append(c.Args, "$HOME; *"), dir, []string{"OVERLAID=new"}
	g.Expect(c.Call(t.Context(), []byte("input"))).To(BeEquivalentTo("input here old new $HOME; *\n"))
}

func TestCallWithLargeInput(t *testing.T) {
	g := NewWithT(t)
	input := []byte(strings.Repeat("x", hook.MaxOutput))
	g.Expect(shell("cat").Call(t.Context(), input)).To(HaveLen(hook.MaxOutput))
	g.Expect(shell("printf unread").Call(t.Context(), input)).To(BeEquivalentTo("unread"))
}

func TestCallFails(t *testing.T) {
	for script, want := range map[string]string{
		`echo '{}'; exit 3`:                     `^sh: exit code 3$`,
		`seq 100000 >&2; echo last >&2; exit 1`: `(?s)^sh: exit code 1; stderr: ….*\n100000\nlast$`,
		`printf '\033[2Jboo' >&2; exit 1`:       `stderr: \x{FFFD}\[2Jboo$`,
		`echo '{}'; kill -9 $$`:                 `^sh: signal: killed$`,
		`yes`:                                   `^sh: its output is larger than 16 MiB`,
		`echo "no $API_TOKEN here" >&2; exit 1`: `stderr: no \[redacted\] here$`,
	} {
		c := shell(script)
		c.Env = []string{"API_TOKEN=hunter22"}
		output, err := c.Call(t.Context(), nil)
		NewWithT(t).Expect(err).To(MatchError(MatchRegexp(want)), script)
		if output != nil || len(err.Error()) > 700 {
			t.Errorf("%s: output %q, and an error of %d bytes", script, output, len(err.Error()))
		}
	}
}

func TestCallExplainsWhyAScriptDoesNotStart(t *testing.T) {
	g := NewWithT(t)
	dir := t.TempDir()
	for _, test := range []struct {
		name, text string
		mode       os.FileMode
		want       string
	}{
		{"crlf", "#!/bin/sh\r\ncat\r\n", 0o700, "end in CRLF"},
		{"bare", "cat\n", 0o700, "must start with #!"},
		{"plain", "#!/bin/sh\n", 0o600, "is it executable"},
	} {
		g.Expect(os.WriteFile(filepath.Join(dir, test.name), []byte(test.text), test.mode)).To(Succeed())
		_, err := Caller{Command: "./" + test.name, Dir: dir, Timeout: time.Minute}.Call(t.Context(), nil)
		g.Expect(err).To(MatchError(ContainSubstring(test.want)))
	}
	for command, want := range map[string]string{"cat -": "arguments go in args", "./absent": "from the working directory"} {
		g.Expect(Caller{Command: command, Timeout: time.Minute}.Call(t.Context(), nil)).Error().To(MatchError(ContainSubstring(want)))
	}
}

func TestCallKillsTheProcessGroup(t *testing.T) {
	for name, test := range map[string]struct {
		script   string
		timesOut bool
	}{
		"hangs":                  {`trap '' TERM; sleep 600 & echo $! >pid; wait`, true},
		"forks and holds stdout": {`sleep 600 & echo $! >pid; echo '{}'`, true},
		"closes stdout first":    {`exec >&-; sleep 600 & echo $! >pid; wait`, true},
		"forks and answers":      {`sleep 600 >/dev/null & echo $! >pid; echo '{}'`, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := NewWithT(t)
			c := shell(test.script)
			c.Dir = t.TempDir()
			if test.timesOut {
				c.Timeout = 3 * time.Second
			}
			output, err := c.Call(t.Context(), nil)
			if test.timesOut {
				g.Expect(err).To(And(MatchError(context.DeadlineExceeded), MatchError("sh: timed out after 3s")))
				g.Expect(output).To(BeNil())
			} else {
				g.Expect(output, err).To(BeEquivalentTo("{}\n"))
			}

			pid, err := os.ReadFile(filepath.Join(c.Dir, "pid"))
			g.Expect(err).NotTo(HaveOccurred())
			g.Eventually(func() bool { return isRunning(strings.TrimSpace(string(pid))) }, time.Minute).Should(BeFalse())
		})
	}
}

// isRunning takes a zombie for dead: it is the init process's to collect.
func isRunning(pid string) bool {
	if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil {
		return !strings.Contains(string(stat), ") Z ")
	}
	return exec.Command("sh", "-c", "kill -0 "+pid).Run() == nil
}

func TestCallDrainsAnyStderr(t *testing.T) {
	g := NewWithT(t)
	c := shell(`{ head -c 10000000 /dev/zero | tr '\0' x; echo; seq 1000; } >&2; echo '{}'`)
	ctx, log := logged(t)
	g.Expect(c.Call(ctx, nil)).To(BeEquivalentTo("{}\n"))
	g.Expect(log.String()).To(BeEmpty())

	c.LogStderr = true
	g.Expect(c.Call(ctx, nil)).To(BeEquivalentTo("{}\n"))
	g.Expect(log.String()).To(And(ContainSubstring(`xxx…"`), ContainSubstring(`"line"="199"`), ContainSubstring(`"droppedLines"=801`)))
	g.Expect(log.Len()).To(BeNumerically("<", 20_000))
}
