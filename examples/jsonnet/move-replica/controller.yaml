apiVersion: v1
kind: Namespace
metadata:
  name: storage
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: chefs
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: chefs
rules:
- {apiGroups: [diy.metacontroller.io], resources: [chefs], verbs: [list, watch]}
- {apiGroups: [diy.metacontroller.io], resources: [chefs/status], verbs: [update]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [move-replica], verbs: [get, watch]}
- {apiGroups: [storage.example.kazk.dev], resources: [pools], verbs: [list, watch]}
- {apiGroups: [storage.example.kazk.dev], resources: [volumes], verbs: [list, watch, update]}
- {apiGroups: [""], resources: [events], verbs: [create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: chefs
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: chefs}
subjects:
- {kind: ServiceAccount, name: chefs}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: storage-chefs
rules:
- {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: storage-chefs
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: storage-chefs}
subjects:
- {kind: ServiceAccount, name: chefs}
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  name: chefs
spec:
  serviceAccountName: chefs
  watch:
    resource: chefs
  attachments:
  - apiVersion: storage.example.kazk.dev/v1alpha1
    resource: volumes
    updateStrategy: {method: InPlace}
    advancedSelector:
      selectorTerms:
      - matchReferenceExpressions:
        - {key: metadata.name, refKey: spec.values.volume}
  - {apiVersion: storage.example.kazk.dev/v1alpha1, resource: pools}
  - {apiVersion: v1, resource: nodes}
