package config

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

const later = `resources:
- group: demo.example.org
  version: v1
  kind: Lamp
  dependents: [{group: apps, version: v1, kind: Deployment, orphan: yes}]
  references: [{version: v1, kind: Secret, nameFieldPath: .spec.secret}]
  reconciler:
    exec: &run {command: ./lamp, args: [-n, 007], env: {Mode: on, mode: 1.10}, workingDir: /srv}
    requeueAfter: 5m
  finalizer:
    exec: {<<: *run, command: ./off, timeout: 90s, debug: true}
  resyncPeriod: 10m
  workers: 3
  validator: {http: {url: "https://check/", tls: {caCertFile: ca.pem}}}
  injector: {exec: {command: ./in}, verifyKeyFile: pub.pem}
webhook: {port: 8443, tls: {certFile: a.crt, keyFile: a.key}}
`

func mustParse(g Gomega, text string) *Config {
	config, warnings, err := Parse("c.yaml", []byte(text))
	g.Expect(errors.Join(append(warnings, err)...)).To(Succeed())
	return config
}

func TestLaterForm(t *testing.T) {
	g := NewWithT(t)
	config := mustParse(g, later)
	run := Exec{Command: "./lamp", Args: []string{"-n", "007"}, Env: []string{"Mode=on", "mode=1.10"}, WorkingDir: "/srv", LogStderr: true}
	off := run
	off.Command = "./off"
	kind := func(apiVersion, name string, line int, key string) Kind {
		return Kind{GroupVersionKind: schema.FromAPIVersionAndKind(apiVersion, name), At: Position{"c.yaml", line, key}}
	}
	g.Expect(config.Controllers).To(Equal([]Controller{{
		Name: "lamp-controller", Source: "lamp-controller",
		Kind:       kind("demo.example.org/v1", "Lamp", 4, "resources[0].kind"),
		Dependents: []Dependent{{kind("apps/v1", "Deployment", 5, "resources[0].dependents[0].kind"), true}},
		References: []Reference{{Kind: kind("v1", "Secret", 6, "resources[0].references[0].kind"), Names: ".spec.secret"}},
		Reconciler: Handler{Exec: &run, Timeout: time.Minute},
		Finalizer:  &Handler{Exec: &off, Timeout: 90 * time.Second, Debug: true},

		RequeueAfter: 5 * time.Minute, Resync: 10 * time.Minute, Workers: 3,
	}}))
	g.Expect(config.Endpoints).To(HaveExactElements(
		And(HaveField("Path()", "/demo.example.org/v1/lamp/validate"), HaveField("Handler.HTTP.CA.Path", "ca.pem")),
		And(HaveField("Path()", "/demo.example.org/v1/lamp/inject"), HaveField("VerifyKey.Path", "pub.pem")),
	))
	g.Expect(config.Server.String()).To(Equal(":8443"))
}

func TestEarlyForm(t *testing.T) {
	g := NewWithT(t)
	config := mustParse(g, `
controllers:
- NAME: lights
  Resource: {Group: demo.example.org, Version: v1, Kind: Lamp}
  reconciler: {exec: {command: ./lamp}}
  syncer: {interval: 30s}
webhook:
  host: 127.0.0.1
  port: 443
  tls: {certfile: a.crt, keyfile: a.key}
  handlers:
  - {resource: {version: v1, kind: Pod}, mutator: {exec: {command: ./m}}}
metrics: {port: 9090}
`)
	g.Expect(config.Controllers).To(ConsistOf(And(
		HaveField("Name", "lights"), HaveField("Early", true), HaveField("Resync", 30*time.Second),
		HaveField("Reconciler.Exec.LogStderr", false),
	)))
	g.Expect(config.Endpoints).To(ConsistOf(HaveField("Path()", "/v1/pod/mutate")))
	g.Expect([]string{config.Name, config.Server.String(), config.Metrics.String()}).To(Equal([]string{"lights", "127.0.0.1:443", ":9090"}))
}

func TestFinalizerName(t *testing.T) {
	long := strings.Repeat("x", 60)
	for _, test := range [][3]string{
		{"lamp-controller", "demo.example.org", "lamp-controller.demo.example.org"},
		{"pod-controller", "", "hooks.kazk.dev/pod-controller"},
		{"scaler", "apps", "hooks.kazk.dev/scaler"},
		{long, "demo.example.org", "hooks.kazk.dev/" + long},
	} {
		c := Controller{Source: test[0]}
		c.Kind.Group = test[1]
		NewWithT(t).Expect(c.FinalizerName()).To(Equal(test[2]))
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	g := NewWithT(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(later)
	g.Expect(err).NotTo(HaveOccurred())
	t.Chdir(t.TempDir())
	for _, text := range []string{"\ufeff" + later, strings.ReplaceAll(later, "\n", "\r\n"), later + "\n\n---\n", utf16} {
		g.Expect(os.WriteFile("c.yaml", []byte(text), 0o600)).To(Succeed())
		config, _, err := Load("c.yaml")
		g.Expect(config, err).To(Equal(mustParse(g, later)))
	}
}

func TestErrorsNameFileLineAndKey(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"  kind: Lamp\n", "", "2: resources[0].kind: is required"},
		{"version: v1\n", "version: demo/v1\n", `3: resources[0].version: must be a name such as v1alpha1, not "demo/v1"`},
		{"90s", "90", `11: resources[0].finalizer.exec.timeout: must be a duration such as 30s or 5m, not "90"`},
		{"10m", "-1s", `12: resources[0].resyncPeriod: must be a duration such as 30s or 5m, not "-1s"`},
		{"workers: 3", "workers: 0", `13: resources[0].workers: must be a whole number from 1 to 256, not "0"`},
		{"workers: 3", "workers: 3\n  Workers: 4", "14: resources[0].Workers: is set twice: see line 13"},
		{"orphan: yes", "orphan: maybe", `5: resources[0].dependents[0].orphan: must be true or false, not "maybe"`},
		{"yes}]", "yes}, {group: apps, version: v1, kind: Deployment}]", "5: resources[0].dependents[1]: Deployment is listed twice"},
		{"[{version: v1, kind: Secret, nameFieldPath: .spec.secret}]", "Secret", "6: resources[0].references: must be a list"},
		{".spec.secret", `".spec[x"`, `6: resources[0].references[0].nameFieldPath: ".spec[x" is not a JSONPath: unterminated array`},
		{"{command: ./in}", "./in", "15: resources[0].injector.exec: must be a mapping of keys to values"},
		{"exec: {command: ./in}, ", "", "15: resources[0].injector: needs exec or http"},
		{"{http:", "{exec: {command: x}, http:", "14: resources[0].validator: has both exec and http: keep one"},
		{", verifyKeyFile: pub.pem", "", "15: resources[0].injector.verifyKeyFile: is required"},
		{"https://check/", "check", "14: resources[0].validator.http.url: the URL must start with http:// or https:// and a host"},
		{"caCertFile", "certFile", "14: resources[0].validator.http.tls: needs both certFile and keyFile, or neither"},
		{"port: 8443, ", "", "16: webhook.port: is required"},
		{"webhook:", "#", "1: webhook: is required, with port and tls, to serve a validator, mutator or injector"},
		{"  workers", "\tworkers", "12: not YAML: found a tab character that violates indentation"},
		{"webhook:", "---\nwebhook:", "17: a second document: a config is just one"},
		{later, "", "1: resources: is required, or controllers in the early form, with at least one entry"},
		{later, "- a", "1: must be a mapping of keys to values"},
		{later, "controllers:\n- {name: a, resource: {version: v1, kind: Pod}}", "2: controllers[0].reconciler: is required"},
	} {
		_, _, err := Parse("c.yaml", []byte(strings.Replace(later, test.old, test.new, 1)))
		if want := "c.yaml:" + test.want; err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", test.new, err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"resyncPeriod", "resync", `12: resources[0].resync: unknown key, ignored; the nearest known one is "resyncPeriod"`},
		{"dependents", "dependants", `5: resources[0].dependants: unknown key, ignored; the nearest known one is "dependents"`},
		{"timeout", "timout", `11: resources[0].finalizer.exec.timout: unknown key, ignored; the nearest known one is "timeout"`},
		{"group: apps, ", "", `5: resources[0].dependents[0].kind: Kubernetes has Deployment in the group "apps", not in ""`},
		{"requeueAfter: 5m", "observe: true", "5: resources[0].dependents: has no effect on an observer"},
		{"reconciler", "reconcile", "10: resources[0].finalizer: has no effect without a reconciler"},
	} {
		_, warnings, err := Parse("c.yaml", []byte(strings.Replace(later, test.old, test.new, 1)))
		NewWithT(t).Expect(warnings, err).To(ContainElement(MatchError("c.yaml:" + test.want)))
	}
}

func TestAliasesCannotBlowUp(t *testing.T) {
	var doubling strings.Builder
	doubling.WriteString("a0: &a0 {kind: Lamp}\n")
	for i := range 60 {
		fmt.Fprintf(&doubling, "a%d: &a%[1]d {<<: [*a%d, *a%[2]d]}\n", i+1, i)
	}
	for _, text := range []string{doubling.String() + "resources: [*a60]", "resources: [&self {<<: *self}]"} {
		_, _, err := Parse("c.yaml", []byte(text))
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring("more than 100000 values")))
	}
}
