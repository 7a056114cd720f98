package merge_test

import (
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"kazk.dev/cnat/internal/hooks/metac/merge"
)

func parse(g Gomega, text string) map[string]any {
	obj := map[string]any{}
	g.Expect(yaml.Unmarshal([]byte("--- {"+text+"}"), &obj)).To(Succeed())
	return obj
}

func TestThreeWay(t *testing.T) {
	const unchanged = "unchanged"
	for name, c := range map[string]struct{ live, last, desired, want string }{
		"keeps what others set":      {`a: 1, b: 2`, `a: 1`, `a: 3`, `a: 3, b: 2`},
		"drops what it set":          {`a: {b: 1, c: 2, d: 3}`, `a: {b: 1, c: 2}`, `a: {b: 1}`, `a: {b: 1, d: 3}`},
		"undoes drift":               {`a: 2`, `a: 1`, `a: 1`, `a: 1`},
		"restores a removed field":   {``, `a: {b: 1}`, `a: {b: 1}`, `a: {b: 1}`},
		"null removes":               {`a: 1, b: {c: 1}`, ``, `a: null, b: {c: null}`, `b: {}`},
		"changes type":               {`a: {b: 1}, c: x`, ``, `a: [1], c: {d: 1}`, `a: [1], c: {d: 1}`},
		"keeps integers exact":       {`a: 9007199254740992`, ``, `a: 9007199254740993`, `a: 9007199254740993`},
		"keeps the labels of others": {`labels: {a: x, b: x}`, `labels: {a: x}`, ``, `labels: {b: x}`},
		"sets a new zero":            {``, ``, `a: false`, `a: false`},
		"replaces scalar lists":      {`a: [1, 2, 3]`, `a: [1, 2]`, `a: [1, 2]`, `a: [1, 2]`},
		"replaces lists with no key": {`a: [{x: 1}, {x: 2}]`, `a: [{x: 1}]`, `a: [{x: 1}]`, `a: [{x: 1}]`},
		"merges lists by name": {
			`a: [{name: proxy}, {name: p, x: 1, z: 1}, {name: q}]`, `a: [{name: p, x: 1}, {name: q}]`, `a: [{name: p, x: 2}, {name: r}]`,
			`a: [{name: proxy}, {name: p, x: 2, z: 1}, {name: r}]`},
		"prefers port to name": {
			`a: [{name: old, port: 80, nodePort: 3}]`, `a: [{name: old, port: 80}]`, `a: [{name: new, port: 80}]`,
			`a: [{name: new, port: 80, nodePort: 3}]`},
		"follows the desired order": {
			`a: [{name: p}, {name: q}]`, `a: [{name: p}, {name: q}]`, `a: [{name: r}, {name: q}, {name: p}]`,
			`a: [{name: r}, {name: q}, {name: p}]`},
		"loses no item to a repeated key": {
			`a: [{port: 53, protocol: TCP}]`, `a: [{port: 53, protocol: TCP}]`, `a: [{port: 53, protocol: TCP}, {port: 53, protocol: UDP}]`,
			`a: [{port: 53, protocol: TCP}, {port: 53, protocol: UDP}]`},
		"empties only its own items":     {`a: [{ip: p}, {ip: q}]`, `a: [{ip: p}]`, `a: []`, `a: [{ip: q}]`},
		"drops a field of a listed item": {`a: [{x: 1, z: 1}]`, `a: [{x: 1, z: 1}]`, `a: [{x: 1}]`, `a: [{x: 1}]`},
		"accepts defaults in a list":     {`a: [{x: 1, mode: 420}]`, `a: [{x: 1}]`, `a: [{x: 1}]`, unchanged},
		"accepts dropped empty values":   {``, `a: false, b: [], c: ""`, `a: false, b: [], c: ""`, unchanged},
		"accepts respelled quantities":   {`limits: {cpu: 500m, memory: 1Gi}`, `limits: {cpu: 0.5, memory: 1024Mi}`, `limits: {cpu: 0.5, memory: 1024Mi}`, unchanged},
		"takes other text literally":     {`data: {a: 1k}`, `data: {a: "1000"}`, `data: {a: "1000"}`, `data: {a: "1000"}`},
		"parses no absurd quantity":      {`limits: {a: "1"}`, `limits: {a: "1e-999999999"}`, `limits: {a: "1e-999999999"}`, `limits: {a: "1e-999999999"}`},
		"accepts admission's tolerations": {
			`tolerations: [{key: a}, {key: not-ready}]`, `tolerations: [{key: a}]`, `tolerations: [{key: a}]`, unchanged},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			if c.want == unchanged {
				c.want = c.live
			}
			g.Expect(merge.ThreeWay(parse(g, c.live), parse(g, c.last), parse(g, c.desired))).To(Equal(parse(g, c.want)))
		})
	}
}

func TestExactDropsWhatDesiredLacks(t *testing.T) {
	g := NewWithT(t)
	desired := parse(g, `a: {b: 1}, list: [{name: p}]`)
	g.Expect(merge.Exact(parse(g, `a: {b: 1, c: 2}, d: 3, list: [{name: p, x: 1}, {name: q}]`), desired)).To(Equal(desired))
}

func randomObject(r *rand.Rand, depth int) map[string]any {
	obj := map[string]any{}
	for range r.IntN(4) {
		key := []string{"a", "b", "labels"}[r.IntN(3)]
		switch kind := r.IntN(4); {
		case depth == 0 || kind == 0:
			obj[key] = r.Int64N(3)
		case kind == 1:
			obj[key] = randomObject(r, depth-1)
		default:
			list := make([]any, r.IntN(4))
			for i := range list {
				item := randomObject(r, depth-1)
				item["name"] = r.Int64N(6)
				list[i] = item
			}
			obj[key] = list
		}
	}
	return obj
}

func TestSettlesAndChangesNoArgument(t *testing.T) {
	g, r := NewWithT(t), rand.New(rand.NewPCG(7, 7))
	for range 3000 {
		live, last, desired := randomObject(r, 3), randomObject(r, 3), randomObject(r, 3)
		args := map[string]any{"live": live, "last": last, "desired": desired}
		before := runtime.DeepCopyJSON(args)
		merged := merge.ThreeWay(live, last, desired)
		g.Expect(args).To(Equal(before))
		g.Expect(merge.ThreeWay(merged, desired, desired)).To(Equal(merged), "from %v", args)
	}
}
