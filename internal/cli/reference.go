package cli

import (
	"fmt"
	"slices"
	"strings"

	"kazk.dev/cnat/api/example/v1alpha1"
)

type kind string

const (
	atKind         kind = "at"
	cronJobKind    kind = "cronjob"
	jobKind        kind = "job"
	deploymentKind kind = "deployment"
)

const batchGroup = "batch"

// reference is an argument such as cronjob/backup, cronjobs.batch/backup or, for an At, just the name.
type reference struct {
	kind kind
	// group is empty unless it was given.
	group string
	name  string
}

func (r reference) String() string { return string(r.kind) + "/" + r.name }

// kindNames holds what kubectl calls each kind, and the groups that it can be in.
var kindNames = map[kind]struct{ names, groups []string }{
	atKind:         {[]string{"at", atsResource}, []string{v1alpha1.GroupVersion.Group}},
	cronJobKind:    {[]string{"cronjob", cronJobsResource, "cron", "cj"}, []string{v1alpha1.GroupVersion.Group, batchGroup}},
	jobKind:        {[]string{"job", "jobs"}, []string{batchGroup}},
	deploymentKind: {[]string{"deployment", "deployments", "deploy"}, []string{"apps"}},
}

// parseReference reads an argument that must name an object of one of the allowed kinds.
func parseReference(argument string, allowed ...kind) (reference, error) {
	prefix, name, found := strings.Cut(argument, "/")
	if !found {
		prefix, name = string(atKind), argument
	}
	kindName, group, _ := strings.Cut(strings.ToLower(prefix), ".")
	forms := make([]string, len(allowed))
	for i, k := range allowed {
		known := kindNames[k]
		if name != "" && slices.Contains(known.names, kindName) && (group == "" || slices.Contains(known.groups, group)) {
			return reference{k, group, name}, nil
		}
		forms[i] = string(k) + "/NAME"
	}
	return reference{}, fmt.Errorf("cannot use %q here: give %s", argument, strings.Join(forms, " or "))
}

// parseOwnReference reads an argument that must name one of cnat's objects.
func parseOwnReference(argument string) (reference, error) {
	target, err := parseReference(argument, atKind, cronJobKind)
	if target.group == batchGroup {
		return target, fmt.Errorf("cannot use %q here: only cnat's own CronJobs will do", argument)
	}
	return target, err
}
