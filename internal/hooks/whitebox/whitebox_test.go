package whitebox

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"kazk.dev/cnat/internal/hooks/dryrun"
	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

const (
	gvk      = "group: demo.example.org, version: v1, kind: Lamp"
	handlers = "reconciler: {exec: {command: x}}"
	kinds    = handlers + ", dependents: [{version: v1, kind: ConfigMap}, {group: apps, version: v1, kind: Deployment}]"

	lamp  = `{"apiVersion":"demo.example.org/v1","kind":"Lamp","metadata":{"name":"desk","namespace":"default","uid":"u"}}`
	owned = `ownerReferences: [{apiVersion: demo.example.org/v1, kind: Lamp, name: desk, uid: u, controller: true, blockOwnerDeletion: true}]`
	world = `
{apiVersion: v1, kind: ConfigMap, metadata: {name: bulb, ` + owned + `}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: forged, namespace: away, ` + owned + `}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: stranger}}
---
{apiVersion: apps/v1, kind: Deployment, status: {replicas: 1},
 metadata: {name: glow, annotations: {deployment.kubernetes.io/revision: "1", example.kazk.dev/run: x}, ` + owned + `}}`
)

func later(keys string) string { return "resources: [{" + gvk + ", " + keys + "}]" }
func early(keys string) string {
	return "controllers: [{name: lights, resource: {" + gvk + "}, " + keys + "}]"
}

func configMap(metadata string) string {
	return `{"apiVersion":"v1","kind":"ConfigMap","metadata":{` + metadata + `}}`
}

// canned is a hook with one answer.
type canned struct{ output, request string }

func (c *canned) Call(_ context.Context, request []byte) ([]byte, error) {
	c.request = string(request)
	return []byte(c.output), nil
}

// preview syncs parent, beside the other objects, with hooks that are given.
func preview(t *testing.T, configText, parent, others string, reconciler, finalizer *canned) engine.Outcome {
	t.Helper()
	g := NewWithT(t)
	file, _, err := config.Parse("c.yaml", []byte(configText))
	g.Expect(err).NotTo(HaveOccurred())
	objects, err := dryrun.Read("objects", strings.NewReader(parent+"\n---\n"+others))
	g.Expect(err).NotTo(HaveOccurred())
	resolver := dryrun.NewResolver(objects)
	dryrun.Admit(objects, resolver)
	c := &Controller{config: file.Controllers[0], reconciler: reconciler}
	if finalizer != nil {
		c.finalizer = finalizer
	}
	controller, err := c.Resolve(t.Context(), resolver)
	g.Expect(err).NotTo(HaveOccurred())
	return engine.Preview(t.Context(), controller, objects)[0]
}

// summary is the writes of an outcome, or its error.
func summary(outcome engine.Outcome) string {
	var writes []string
	for _, w := range outcome.Writes {
		writes = append(writes, fmt.Sprint(w.Verb, " ", w.Target().GetName()))
	}
	if outcome.Err != nil {
		writes = append(writes, "error: "+outcome.Err.Error())
	}
	return cmp.Or(strings.Join(writes, ", "), "nothing")
}

func TestAnswers(t *testing.T) {
	const all, invalid = "delete bulb, delete glow", "error: invalid answer: "
	object := func(more string) string { return `{"object":` + lamp + more + `}` }
	configMaps := func(items string) string { return object(`,"dependents":{"configmap.v1":` + items + `}`) }
	bulb := configMap(`"name":"bulb"`)
	for name, test := range map[string]struct{ output, later, early string }{
		"zero bytes":         {"", "nothing", "error: the output is empty"},
		"a blank line":       {"\r\n", "nothing", "error: the output is empty"},
		"object omitted":     {"\ufeff{}", "nothing", `error: the output has no "object"`},
		"the bare object":    {lamp, "nothing", `error: the output has no "object"`},
		"object null":        {`{"object":null}`, "delete desk", all + ", delete desk"},
		"dependents omitted": {object(""), "nothing", all},
		"dependents empty":   {object(`,"dependents":{}`), "nothing", all},
		"dependents null":    {object(`,"dependents":null`), all, all},
		"a key omitted":      {configMaps("[" + bulb + "]"), "nothing", "delete glow"},
		"an empty list":      {configMaps("[]"), "delete bulb", all},
		"a null list":        {configMaps("null"), "delete bulb", all},
		"a new child":        {configMaps("[" + bulb + "," + configMap(`"name":"new"`) + "]"), "create new", "create new, delete glow"},
		"Go's field names":   {`{"Object":null,"Dependents":null}`, all + ", delete desk", all + ", delete desk"},
		"a child built afresh": {
			object(`,"dependents":{"deployment.v1.apps":[{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"glow"},"status":{}}]}`),
			"nothing", "delete bulb",
		},
		"a Go type's blank status": {
			object(`,"dependents":{"deployment.v1.apps":[{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"glow"},"status":{"replicas":0}}]}`),
			"nothing", "delete bulb",
		},
		"a status that is meant": {
			object(`,"dependents":{"deployment.v1.apps":[{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"glow"},"status":{"replicas":2}}]}`),
			"status glow", "status glow, delete bulb",
		},
		"another namespace": {
			configMaps("[" + bulb + "," + configMap(`"name":"x","namespace":"away"`) + "]"),
			"nothing", invalid + `dependents["configmap.v1"][1] is in the namespace "away"`,
		},
		"another kind's key": {
			object(`,"dependents":{"deployment.v1.apps":[` + bulb + `]}`),
			invalid + `dependents["deployment.v1.apps"][0] has apiVersion "v1" and kind "ConfigMap"`, "delete glow",
		},
		"an undeclared item": {configMaps(`[{"apiVersion":"v1","kind":"Secret","metadata":{"name":"x"}}]`), invalid, invalid},

		"half a document":   {output: object("")[:40], later: "error: the output is not the JSON expected"},
		"two documents":     {output: object("") + object(""), later: "error: the output is not the JSON expected"},
		"null":              {output: "null", later: "error: the output is not a JSON object"},
		"chatter first":     {output: "done\n" + object(""), later: "error: the output is not a JSON object"},
		"object as text":    {output: `{"object":"x"}`, later: invalid + "object is not a JSON object"},
		"an empty object":   {output: `{"object":{}}`, later: invalid + "Lamp default/desk: it lacks apiVersion or kind"},
		"a renamed object":  {output: strings.Replace(object(""), "desk", "floor", 1), later: invalid + "Lamp default/desk: its name changed"},
		"a null child":      {output: configMaps("[null]"), later: invalid + `dependents["configmap.v1"][0] is null`},
		"a child as text":   {output: configMaps(`["x"]`), later: invalid + "dependents must map"},
		"an undeclared key": {output: object(`,"dependents":{"secret.v1":[]}`), later: invalid + `dependents has the key "secret.v1"`},
		"a stranger":        {output: configMaps("[" + configMap(`"name":"stranger"`) + "]"), later: invalid + "ConfigMap default/stranger: it exists"},
	} {
		for configText, want := range map[string]string{later(kinds): test.later, early(kinds): cmp.Or(test.early, test.later)} {
			got := summary(preview(t, configText, lamp, world, &canned{output: test.output}, nil))
			if got != want && (!strings.HasPrefix(want, "error") || !strings.HasPrefix(got, want)) {
				t.Errorf("%s, with %.11s:\n got %s\nwant %s", name, configText, got, want)
			}
		}
	}
}

func TestRequests(t *testing.T) {
	const observer = "reconciler: {exec: {command: x}, observe: true}"
	for configText, want := range map[string]string{
		later(handlers): `{"object":` + lamp + `}`,
		early(handlers): `{"object":` + lamp + `,"dependents":{},"references":{},"events":[]}`,
		later(kinds + ", references: [{version: v1, kind: Secret, nameFieldPath: .spec.secret}]"): `{"object":` + lamp +
			`,"dependents":{"configmap.v1":[],"deployment.v1.apps":[]},"references":{"secret.v1":[]}}`,
		later(observer): `{"object":` + lamp + `}`,
		early(observer): `{"object":` + lamp + "," + lamp[1:],
	} {
		hook := &canned{}
		preview(t, configText, lamp, "", hook, nil)
		NewWithT(t).Expect(hook.request).To(MatchJSON(want))
	}
}

func TestOwners(t *testing.T) {
	g := NewWithT(t)
	child := configMap(`"name":"new","resourceVersion":"5","ownerReferences":[{"kind":"Other","name":"o"}]`)
	create := func(declaration, key, items string) engine.Outcome {
		hook := &canned{output: `{"dependents":{"` + key + `":[` + items + `]}}`}
		return preview(t, later(handlers+", dependents: [{version: v1, "+declaration+"}]"), lamp, configMap(`"name":"stranger"`), hook, nil)
	}
	g.Expect(json.Marshal(create("kind: ConfigMap", "configmap.v1", child).Writes[0].Desired.Object["metadata"])).To(MatchJSON(
		`{"name":"new","namespace":"default","ownerReferences":[{"apiVersion":"demo.example.org/v1","kind":"Lamp",
		"name":"desk","uid":"u","controller":true,"blockOwnerDeletion":true}]}`))

	orphans := create("kind: ConfigMap, orphan: true", "configmap.v1", configMap(`"name":"new"`)+","+configMap(`"name":"stranger"`))
	g.Expect(summary(orphans)).To(Equal("create new"))
	g.Expect(orphans.Writes[0].Desired.GetOwnerReferences()).To(BeEmpty())

	const namespace = `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"n"}}`
	g.Expect(summary(create("kind: Namespace", "namespace.v1", namespace))).To(HaveSuffix("with orphan: true"))
	g.Expect(summary(create("kind: Namespace, orphan: true", "namespace.v1", namespace))).To(Equal("create n"))
}

func TestReferences(t *testing.T) {
	others := strings.Join([]string{configMap(`"name":"a"`), configMap(`"name":"b"`), configMap(`"name":"a","namespace":"away"`)}, "\n---\n")
	const paired = `nameFieldPath: ".spec.refs[*].name", namespaceFieldPath: ".spec.refs[*].namespace"`
	for _, test := range []struct{ paths, spec, want string }{
		{"nameFieldPath: .spec.name", `{"name":"b"}`, "default/b"},
		{"nameFieldPath: spec.names", `{"names":["b","gone","a","b"]}`, "default/b default/a"},
		{`nameFieldPath: ".spec.refs[?(@.on==true)].name"`, `{"refs":[{"name":"a","on":false},{"name":"b","on":true}]}`, "default/b"},
		{`nameFieldPath: ".spec.names[3]"`, `{"names":[]}`, ""},
		{"nameFieldPath: .spec.name", `{"name":null}`, ""},
		{"nameFieldPath: .spec.name", `{"name":"away/a"}`, ""},
		{"nameFieldPath: .spec.name", `{"name":{}}`, "references to ConfigMap: .spec.name is not text"},
		{paired, `{"refs":[{"name":"b","namespace":"default"},{"name":"a","namespace":"away"}]}`, "default/b away/a"},
		{paired, `{"refs":[{"name":"b"},{"name":"a","namespace":"away"}]}`,
			"references to ConfigMap: .spec.refs[*].name gives 2 names, but .spec.refs[*].namespace gives 1 namespaces"},
	} {
		hook := &canned{output: `{"references":null}`}
		outcome := preview(t, later(handlers+", references: [{version: v1, kind: ConfigMap, "+test.paths+"}]"),
			`{"spec":`+test.spec+","+lamp[1:], others, hook, nil)
		var sent request
		var got []string
		if outcome.Err != nil {
			got = append(got, outcome.Err.Error())
		} else if err := json.Unmarshal([]byte(hook.request), &sent); err != nil {
			t.Fatal(err)
		}
		for _, fields := range sent.References["configmap.v1"] {
			got = append(got, keyOf(&engine.Object{Object: fields}))
		}
		if strings.Join(got, " ") != test.want || len(outcome.Writes) > 0 {
			t.Errorf("%s in %s: got %q and %s, want %q", test.paths, test.spec, got, summary(outcome), test.want)
		}
	}
}

func TestFinalizers(t *testing.T) {
	g := NewWithT(t)
	const keys = handlers + ", finalizer: {exec: {command: y}}"
	for configText, name := range map[string]string{later(keys): "lamp-controller.demo.example.org", early(keys): "lights.demo.example.org"} {
		reconciler, finalizer := &canned{output: `{"object":` + lamp + `}`}, &canned{}
		g.Expect(preview(t, configText, lamp, "", reconciler, finalizer).Writes[0].Desired.GetFinalizers()).To(ConsistOf(name))
		g.Expect(finalizer.request).To(BeEmpty())

		terminating := strings.Replace(lamp, `"uid"`, `"deletionTimestamp":"2030-01-01T00:00:00Z","finalizers":["`+name+`","other"],"uid"`, 1)
		reconciler, finalizer = &canned{}, &canned{output: `{"object":` + terminating + `}`}
		g.Expect(preview(t, configText, terminating, "", reconciler, finalizer).Writes[0].Desired.GetFinalizers()).To(ConsistOf("other"))
		g.Expect(reconciler.request).To(BeEmpty())

		for _, output := range []string{`{"requeue":true}`, `{"requeueAfter":5}`, "{"} {
			g.Expect(preview(t, configText, terminating, "", reconciler, &canned{output: output}).Writes).To(BeEmpty())
		}
		preview(t, later(handlers), terminating, "", reconciler, nil)
		g.Expect(reconciler.request).To(ContainSubstring("deletionTimestamp"))
	}
}

func TestRequeue(t *testing.T) {
	const configured = "reconciler: {exec: {command: x}, requeueAfter: 5m}"
	for _, test := range []struct {
		config, fields string
		after          time.Duration
		requeue        bool
	}{
		{later(configured), `"requeueAfter":30`, 30 * time.Second, false},
		{later(configured), `"requeueAfter":0`, 5 * time.Minute, false},
		{later(handlers), `"requeueAfter":-1,"requeue":true`, 0, true},
		{later(handlers), `"requeueAfter":1e-6`, 100 * time.Millisecond, false},
		{later(handlers), `"requeueAfter":1e30`, maxRequeueSeconds * time.Second, false},
		{early(configured), `"requeueAfter":30,"requeue":true`, 5 * time.Minute, false},
	} {
		answer := preview(t, test.config, lamp, "", &canned{output: `{"object":` + lamp + "," + test.fields + "}"}, nil).Answer
		if answer.RequeueAfter != test.after || answer.Requeue != test.requeue {
			t.Errorf("%s with %s: got %v and %t", test.fields, test.config, answer.RequeueAfter, answer.Requeue)
		}
	}
}

func TestEvents(t *testing.T) {
	g := NewWithT(t)
	hook := &canned{output: `{"object":` + lamp + `,"events":[
		{"type":"warning","reason":"Dim","message":"low"},{"reason":"Untyped","message":"m"},{"type":"Normal","reason":"Bare"}]}`}
	dim := engine.Event{Type: "Warning", Reason: "Dim", Message: "low"}
	g.Expect(preview(t, later(handlers), lamp, "", hook, nil).Answer.Events).To(Equal([]engine.Event{dim, {Type: "Normal", Reason: "Bare"}}))
	g.Expect(preview(t, early(handlers), lamp, "", hook, nil).Answer.Events).To(Equal([]engine.Event{dim}))
}
