# Gives each ConfigMap with an `expires` annotation an At that deletes it at that time.
name: expire
resources:
- version: v1
  kind: ConfigMap
  # Dependents are created in this order, so an At that is overdue has its rights.
  dependents:
  - {version: v1, kind: ServiceAccount}
  - {group: rbac.authorization.k8s.io, version: v1, kind: Role}
  - {group: rbac.authorization.k8s.io, version: v1, kind: RoleBinding}
  - {group: example.kazk.dev, version: v1alpha1, kind: At}
  reconciler:
    exec: {command: jq, args: [--from-file, reconcile.jq]}
