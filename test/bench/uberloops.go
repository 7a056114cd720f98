package main

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"

	diyv1alpha1 "kazk.dev/cnat/api/diy/v1alpha1"
	metacv1alpha1 "kazk.dev/cnat/api/metac/v1alpha1"
	"kazk.dev/cnat/hack/cluster"
	"kazk.dev/cnat/hack/deploy"
)

// maxUberLoops is how many UberLoops are measured, unless -burst asks for fewer.
const maxUberLoops = 200

// attachOne completes only once it sees its attachment, so the last status comes after every other write.
const attachOne = `function(request)
  local name = request.watch.metadata.name;
  {
    attachments: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: name, labels: { '` + runLabel + `': name } } }],
    status: { phase: if std.length(request.attachments['ConfigMap.v1']) > 0 then 'Completed' else 'Attaching' },
  }`

func init() { register(measure{name: "uberloops", order: 220, run: measureUberLoops}) }

// uberLoopRig is a cluster on which the default account may create ConfigMaps.
type uberLoopRig struct {
	*things
	loops dynamic.ResourceInterface
}

func measureUberLoops(ctx context.Context, b *bench) error {
	n := min(b.burstSize, maxUberLoops)
	took := b.row(seconds, "UberLoops: %d with an attachment each, from the runner's start → all Completed", n)
	troubled := b.row(seconds, "UberLoops: the same beside four that loop, keep writing, fail and lack rights")
	troubled.setGoal("1.5 × without them", func() bool { return troubled.median(cnat) <= 1.5*took.median(cnat) })
	took.setGoal("2 × the limit", func() bool { return took.median(cnat) <= 2*took.median(limit) })

	return b.withThings(ctx, func(t *things) error {
		_, roleErr := deploy.Kubectl(ctx, "create", "role", "attach", "--namespace", cluster.AuditedNamespace, "--verb=list,watch,create", "--resource=configmaps,events")
		_, bindErr := deploy.Kubectl(ctx, "create", "rolebinding", "attach", "--namespace", cluster.AuditedNamespace, "--role=attach",
			"--serviceaccount="+cluster.AuditedNamespace+":default")
		if err := errors.Join(roleErr, bindErr); err != nil {
			return err
		}
		t.count = n
		r := uberLoopRig{t, t.dynamic.Resource(diyv1alpha1.GroupVersion.WithResource("uberloops")).Namespace(cluster.AuditedNamespace)}
		writes := r.writeLog()
		watchIdle := b.watchRunner("UberLoops", n, writes)
		for range b.burstRuns {
			_, earlierErr := writes.next() // The writes of the last troubled round must not count against this one.
			if err := errors.Join(
				earlierErr,
				r.round(ctx, took, cnat, nil, r.runHooks(watchIdle)),
				r.round(ctx, troubled, cnat, troublemakers(), r.runHooks(nil)),
				r.round(ctx, took, limit, nil, r.attachAndComplete),
			); err != nil {
				return err
			}
		}
		return nil
	})
}

func newUberLoop(name, source string) *diyv1alpha1.UberLoop {
	return &diyv1alpha1.UberLoop{
		TypeMeta:   metav1.TypeMeta{APIVersion: diyv1alpha1.GroupVersion.String(), Kind: "UberLoop"},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: diyv1alpha1.UberLoopSpec{
			Jsonnet:     diyv1alpha1.UberLoopJsonnet{Source: source},
			Attachments: []metacv1alpha1.Attachment{{Resource: metacv1alpha1.Resource{APIVersion: "v1", Resource: "configmaps", NameSelector: []string{name}}}},
		},
	}
}

// troublemakers never complete. Their names sort first, so the runner starts them first.
func troublemakers() []*diyv1alpha1.UberLoop {
	forbidden := newUberLoop("a-forbidden", attachOne)
	forbidden.Spec.ServiceAccountName = "nobody"
	return []*diyv1alpha1.UberLoop{
		newUberLoop("a-endless", `local r = std.range(1, 10000), repeat(f) = function(a, _) std.foldl(f, r, a);
			function(request) { status: { n: repeat(repeat(repeat(function(a, _) a + 1)))(0, 0) } }`),
		newUberLoop("a-counter", `function(request) { status: { n: std.get(request.watch.status, 'n', 0) + 1 } }`),
		newUberLoop("a-failing", `function(request) error 'always'`),
		forbidden,
	}
}

// round times settle on a new set of UberLoops, which has others beside it.
func (r uberLoopRig) round(ctx context.Context, took *row, who column, others []*diyv1alpha1.UberLoop, settle settler) error {
	all, err := r.renew(ctx, others)
	if err != nil {
		return err
	}
	return r.timeUntilDone(ctx, took, who, all, settle, r.loops, "", func(loop *unstructured.Unstructured) bool {
		phase, _, _ := unstructured.NestedString(loop.Object, "status", "phase")
		return phase == diyv1alpha1.PhaseCompleted
	})
}

func (r uberLoopRig) renew(ctx context.Context, loops []*diyv1alpha1.UberLoop) ([]*unstructured.Unstructured, error) {
	if err := errors.Join(
		r.client.DeleteAllOf(ctx, &corev1.ConfigMap{}, client.InNamespace(cluster.AuditedNamespace), client.HasLabels{runLabel}),
		r.loops.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}),
	); err != nil {
		return nil, err
	}
	for i := range r.count {
		loops = append(loops, newUberLoop(runName(i), attachOne))
	}
	all := make([]*unstructured.Unstructured, len(loops))
	return all, inParallel(ctx, len(loops), func(ctx context.Context, i int) error {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(loops[i])
		if err == nil {
			all[i], err = r.loops.Create(ctx, &unstructured.Unstructured{Object: fields}, metav1.CreateOptions{})
		}
		return err
	})
}

// attachAndComplete makes the writes that the UberLoops would, with no runner.
func (r uberLoopRig) attachAndComplete(ctx context.Context, all []*unstructured.Unstructured, settled func() error) error {
	if err := inParallel(ctx, len(all), func(ctx context.Context, i int) error {
		setPhase := func(phase string) error {
			all[i].Object["status"] = map[string]any{"phase": phase}
			return r.client.Status().Update(ctx, all[i])
		}
		name := all[i].GetName()
		attachment := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: cluster.AuditedNamespace, Name: name, Labels: map[string]string{runLabel: name}}}
		return errors.Join(r.client.Create(ctx, attachment), setPhase("Attaching"), setPhase(diyv1alpha1.PhaseCompleted))
	}); err != nil {
		return err
	}
	return settled()
}
