package v1alpha1

import (
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
)

func TestUndecodableFieldIsSetAsideAndWrittenBack(t *testing.T) {
	const spec = `{"schedule":"2027-07-31T17:00:00Z","command":["true"],
		"template":{"spec":{"containers":[{"name":"c","resources":{"limits":{"cpu":"1e1.5"}}}]}}}`
	g := NewWithT(t)
	var list AtList
	g.Expect(json.Unmarshal([]byte(`{"items":[{"spec":`+spec+`,"status":{"phase":"Done","startTime":"2027-07-31t17:00:00z"}}]}`), &list)).To(Succeed())

	at := list.Items[0].DeepCopy()
	g.Expect(at.Spec.Command).To(Equal([]string{"true"}))
	g.Expect(at.Spec.Template).To(BeNil())
	g.Expect(at.Spec.Unreadable.Err("spec")).To(MatchError(HavePrefix("cannot read spec.template: ")))
	g.Expect(at.Status).To(Equal(AtStatus{Phase: AtDone}))
	g.Expect(json.Marshal(at.Spec)).To(MatchJSON(spec))

	g.Expect(json.Unmarshal([]byte(`{"image":"mended"}`), &at.Spec)).To(Succeed())
	g.Expect(at.Spec.Unreadable).To(BeEmpty())
}

func TestSpecThatIsNoObjectIsAnError(t *testing.T) {
	NewWithT(t).Expect(json.Unmarshal([]byte(`{"spec":7}`), new(At))).NotTo(Succeed())
}
