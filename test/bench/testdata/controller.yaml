apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: things}
rules:
- {apiGroups: [bench.kazk.dev], resources: [things, things/status], verbs: [list, watch, update]}
- {apiGroups: [""], resources: [configmaps], verbs: [list, watch, create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: things}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: things}
subjects: [{kind: ServiceAccount, name: default}]
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata: {name: things}
spec:
  watch: {resource: things}
  attachments:
  - resource: configmaps
    advancedSelector:
      selectorTerms:
      - matchReferenceExpressions: [{key: metadata.name, operator: EqualsWatchName}]
  hooks:
    sync:
      jsonnet:
        # A Thing is done only once its attachment is seen, so the last status comes after every write.
        source: |
          function(request)
            local name = request.watch.metadata.name;
            {
              attachments: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: name, labels: { 'bench.kazk.dev/run': name } } }],
              status: { state: if std.length(request.attachments['ConfigMap.v1']) > 0 then 'done' else 'pending' },
            }
