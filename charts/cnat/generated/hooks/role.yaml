---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hooks-role
rules:
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - impersonate
- apiGroups:
  - metac.openebs.io
  resources:
  - genericcontrollers
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - metac.openebs.io
  resources:
  - genericcontrollers/status
  verbs:
  - patch
