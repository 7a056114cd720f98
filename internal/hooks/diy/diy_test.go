package diy

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	diyv1alpha1 "kazk.dev/cnat/api/diy/v1alpha1"
)

var now = time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)

func object(g Gomega, kind, name, rest string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	g.Expect(yaml.Unmarshal(fmt.Appendf(nil, "{kind: %s, metadata: {name: %s, generation: 3}, %s}", kind, name, rest), obj)).To(Succeed())
	return obj
}

// brief returns conditions as "Type=Status/Reason".
func brief(g Gomega, status map[string]any) string {
	var progress diyv1alpha1.Progress
	g.Expect(decode(status, &progress)).To(Succeed())
	g.Expect(progress.ObservedGeneration).To(BeEquivalentTo(3))
	var parts []string
	for _, c := range progress.Conditions {
		parts = append(parts, fmt.Sprintf("%s=%s/%s", c.Type, c.Status, c.Reason))
	}
	return strings.Join(parts, " ")
}

func TestStatus(t *testing.T) {
	for _, c := range []struct {
		kind, returned, want string
		finished             bool
	}{
		{Recipe, ``, "Ready=False/Running", false},
		{Recipe, `phase: Waiting`, "Ready=False/Running", false},
		{Recipe, `phase: Completed`, "Ready=True/Completed Complete=True/Completed", true},
		{Recipe, `phase: Failed`, "Ready=False/Failed Stalled=True/Failed Failed=True/Failed", true},
		{Chef, ``, "Ready=True/Synced", false},
		{Chef, `phase: Completed`, "Ready=True/Completed Complete=True/Completed", false},
		{Chef, `phase: Failed`, "Ready=False/Failed Stalled=True/Failed Failed=True/Failed", false},
		{Chef, `conditions: [{type: Stalled, status: "True"}, {type: Moved, status: "True"}]`, "Ready=True/Synced Moved=True/Moved", false},
	} {
		t.Run(c.kind+" "+c.returned, func(t *testing.T) {
			g := NewWithT(t)
			obj := object(g, c.kind, "x", "")
			returned := statusOf(object(g, c.kind, "x", "status: {own: 9007199254740993, "+c.returned+"}"))
			status, err := Status(obj, returned, now)
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(brief(g, status)).To(Equal(c.want))
			g.Expect(status).To(HaveKeyWithValue("own", int64(9007199254740993)))

			obj.Object["status"] = status
			g.Expect(Finished(obj)).To(Equal(c.finished))
			g.Expect(Status(obj, returned, now.Add(time.Hour))).To(Equal(status), "the same answer is no change")
			g.Expect(Status(obj, status, now.Add(time.Hour))).To(Equal(status), "nor is an echo")
		})
	}
}

func TestStatusOfTheWrongShape(t *testing.T) {
	g := NewWithT(t)
	g.Expect(Status(object(g, Recipe, "x", ""), map[string]any{"phase": true}, now)).Error().To(MatchError(ContainSubstring("phase")))
}

func TestStalledStatus(t *testing.T) {
	g := NewWithT(t)
	obj := object(g, Recipe, "x", `status: {phase: Waiting, own: kept, conditions: [{type: Ready, lastTransitionTime: 2030-01-02t03:04:05z}]}`)
	status := StalledStatus(obj, "JsonnetError", strings.Repeat("x", 50000), now)
	g.Expect(brief(g, status)).To(Equal("Ready=False/JsonnetError Stalled=True/JsonnetError"))
	g.Expect(status).To(And(HaveKeyWithValue("phase", "Waiting"), HaveKeyWithValue("own", "kept")))
	obj.Object["status"] = status
	g.Expect(len(progressOf(obj).Conditions[0].Message)).To(BeNumerically("<", 32768), "the schema's limit")
}

func TestPlanSuite(t *testing.T) {
	const (
		running = "Ready=False/Running"
		failed  = "Ready=False/Failed Stalled=True/Failed Failed=True/Failed"
		aDone   = `{name: a, phase: Completed}`
	)
	for name, c := range map[string]struct {
		stored, recipe, recipeStatus string
		start, summary, conditions   string
	}{
		"starts the first step": {start: "s-1-a", summary: "Running 0/3 step a: pending", conditions: running},
		"says that nobody serves a Recipe": {recipe: "s-1-a",
			summary: "Running 0/3 step a: waiting for a GenericController to take on Recipe s-1-a", conditions: running},
		"records a completion before it starts the next": {recipe: "s-1-a", recipeStatus: "phase: Completed",
			summary: "Running 1/3 step B_2: pending", conditions: running},
		"does not repeat a step whose Recipe is gone": {stored: aDone, start: "s-2-b-2", summary: "Running 1/3 step B_2: pending", conditions: running},
		"runs a step that is listed twice": {stored: aDone + `, {name: B_2, phase: Completed}`, recipe: "s-1-a", recipeStatus: "phase: Completed",
			start: "s-3-a", summary: "Running 2/3 step a: pending", conditions: running},
		"stops at a failure": {stored: aDone, recipe: "s-2-b-2", recipeStatus: "phase: Failed, message: no luck",
			summary: "Failed 1/3 step B_2: no luck", conditions: failed},
		"fails when a fate is unknown": {stored: `{name: a, phase: Running}`,
			summary: "Failed 0/3 step a: its Recipe was deleted before the outcome was recorded", conditions: failed},
		"shows a step's error": {recipe: "s-1-a", recipeStatus: `conditions: [{type: Stalled, status: "True", message: "a.jsonnet:1:2 oops"}]`,
			summary: "Running 0/3 step a: a.jsonnet:1:2 oops", conditions: "Ready=False/StepStalled Stalled=True/StepStalled"},
		"completes": {stored: aDone + `, {name: B_2, phase: Completed}`, recipe: "s-3-a", recipeStatus: "phase: Completed",
			summary: "Completed 3/3 every step has completed", conditions: "Ready=True/Completed Complete=True/Completed"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			suite := object(g, Suite, "s", "spec: {steps: [a, B_2, a], values: {k: v}}, status: {steps: ["+c.stored+"]}")
			var recipes []*unstructured.Unstructured
			if c.recipe != "" {
				recipes = append(recipes, object(g, Recipe, c.recipe, "status: {"+c.recipeStatus+"}"))
			}
			plan, err := PlanSuite(suite, recipes, now)
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(fmt.Sprintf("%s %s %s", plan.Status["phase"], plan.Status["completed"], plan.Status["message"])).To(Equal(c.summary))
			g.Expect(brief(g, plan.Status)).To(Equal(c.conditions))
			g.Expect(plan.Status["steps"]).To(HaveLen(3))
			if c.start == "" {
				g.Expect(plan.Start).To(BeNil())
				return
			}
			g.Expect(plan.Start.GetName()).To(Equal(c.start))
			g.Expect(plan.Start.Object["spec"]).To(Equal(map[string]any{
				"file":   map[string]any{"name": plan.Start.GetLabels()[diyv1alpha1.StepLabel] + ".jsonnet"},
				"values": map[string]any{"k": "v"},
			}))
		})
	}
}

func TestRecipeNamesOfTheLongestSuite(t *testing.T) {
	g, suite := NewWithT(t), strings.Repeat("a.", 126)+"a"
	g.Expect(validation.IsDNS1123Subdomain(recipeName(suite, 0, "x"))).To(BeEmpty())
	g.Expect(recipeName(suite, 0, "x")).NotTo(Equal(recipeName(suite, 1, "x")))
}
