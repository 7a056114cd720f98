apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: leader-election-role
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [cnat.kazk.dev]
  verbs: [get, update]
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch]
