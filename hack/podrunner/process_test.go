package podrunner

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
)

func TestProcessEndsAsAContainerWould(t *testing.T) {
	for name, c := range map[string]struct {
		command []string
		code    int32
		output  string
	}{
		"success":    {[]string{"echo", "$(WHO)", "$$(WHO)", "$(NOBODY)"}, 0, "world $(WHO) $(NOBODY)\n"},
		"failure":    {[]string{"sh", "-c", "echo $WHO >&2; exit 3"}, 3, "world\n"},
		"signal":     {[]string{"sh", "-c", "kill -9 $$$$"}, 137, ""},
		"not found":  {[]string{"/no/such/program"}, 128, ""},
		"no command": {nil, 128, ""},
	} {
		t.Run(name, func(t *testing.T) {
			container := corev1.Container{Command: c.command, Env: []corev1.EnvVar{{Name: "WHO", Value: "world"}}}
			p := newProcess(t.Context(), &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{container}}})
			g := NewWithT(t)
			g.Expect(p.run().ExitCode).To(Equal(c.code))
			g.Expect(p.output.String()).To(Equal(c.output))
		})
	}
}
