package manifest

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"kazk.dev/cnat/internal/hooks/engine"
	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

func (g *generator) rbac() []runtime.Object {
	rbac := rbacv1.SchemeGroupVersion.String()
	account := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: g.Name, Namespace: g.Namespace}}
	leases := func(verbs []string, names ...string) rbacv1.PolicyRule {
		return rbacv1.PolicyRule{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, ResourceNames: names, Verbs: verbs}
	}
	return []runtime.Object{
		&corev1.ServiceAccount{TypeMeta: typeOf("v1", "ServiceAccount"), ObjectMeta: g.meta()},
		&rbacv1.ClusterRole{TypeMeta: typeOf(rbac, "ClusterRole"), ObjectMeta: g.clusterMeta(), Rules: g.rights().rules()},
		&rbacv1.ClusterRoleBinding{
			TypeMeta: typeOf(rbac, "ClusterRoleBinding"), ObjectMeta: g.clusterMeta(),
			RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: g.Name}, Subjects: account,
		},
		&rbacv1.Role{
			TypeMeta: typeOf(rbac, "Role"), ObjectMeta: g.meta(),
			// RBAC cannot limit a create to one name.
			Rules: []rbacv1.PolicyRule{leases([]string{"create"}), leases([]string{"get", "update"}, g.Name)},
		},
		&rbacv1.RoleBinding{
			TypeMeta: typeOf(rbac, "RoleBinding"), ObjectMeta: g.meta(),
			RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: g.Name}, Subjects: account,
		},
	}
}

// rights returns the requests that cnat-hooks can make for this config, and no others.
func (g *generator) rights() rights {
	r := rights{}
	r.allow(engine.Resource{Plural: "events"}, "", "create", "patch")
	for _, c := range g.file.Controllers {
		parent := g.resourceOf(c.Kind)
		r.allowRead(parent)
		if !c.Observe {
			r.allowChange(parent)
		}
		for _, d := range c.Dependents {
			dependent := g.resourceOf(d.Kind)
			r.allowRead(dependent)
			r.allow(dependent, "", "create")
			if !d.Orphan {
				r.allowChange(dependent)
				// Some clusters ask this of whoever sets blockOwnerDeletion.
				r.allow(parent, "/finalizers", "update")
			}
		}
		for _, reference := range c.References {
			r.allowRead(g.resourceOf(reference.Kind))
		}
	}
	for _, e := range g.file.Endpoints {
		if e.Role == config.Inject {
			r.allow(g.resourceOf(e.Kind), "", "create")
		}
	}
	return r
}

// rights holds the verbs allowed on each resource.
type rights map[schema.GroupResource]sets.Set[string]

func (r rights) allow(resource engine.Resource, subresource string, verbs ...string) {
	key := schema.GroupResource{Group: resource.Group, Resource: resource.Plural + subresource}
	r[key] = r[key].Union(sets.New(verbs...))
}

func (r rights) allowRead(resource engine.Resource) { r.allow(resource, "", "get", "list", "watch") }

func (r rights) allowChange(resource engine.Resource) {
	r.allow(resource, "", "update", "delete")
	if resource.HasStatus {
		r.allow(resource, "/status", "update")
	}
}

func (r rights) rules() []rbacv1.PolicyRule {
	var rules []rbacv1.PolicyRule
	for _, key := range slices.SortedFunc(maps.Keys(r), func(a, b schema.GroupResource) int {
		return strings.Compare(a.Group+" "+a.Resource, b.Group+" "+b.Resource)
	}) {
		rules = append(rules, rbacv1.PolicyRule{APIGroups: []string{key.Group}, Resources: []string{key.Resource}, Verbs: sets.List(r[key])})
	}
	return rules
}
