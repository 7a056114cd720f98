# Serves the Recipes "install" and "check", and Suites, in the namespace that this is applied to.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: recipes
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: recipes
rules:
- {apiGroups: [diy.metacontroller.io], resources: [suites], verbs: [list, watch]}
- {apiGroups: [diy.metacontroller.io], resources: [recipes], verbs: [list, watch, create]}
- {apiGroups: [diy.metacontroller.io], resources: [recipes/status, suites/status], verbs: [update]}
- {apiGroups: [apps], resources: [deployments], verbs: [list, watch, create]}
- {apiGroups: [""], resources: [pods], verbs: [list, watch, create]}
- {apiGroups: [""], resources: [events], verbs: [create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: recipes
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: recipes}
subjects:
- {kind: ServiceAccount, name: recipes}
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  name: install
spec:
  serviceAccountName: recipes
  watch:
    resource: recipes
    selector: {name: install}
  attachments:
  - {apiVersion: apps/v1, resource: deployments}
  - {apiVersion: v1, resource: pods}
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  name: check
spec:
  serviceAccountName: recipes
  readOnly: true
  watch:
    resource: recipes
    selector: {name: check}
  attachments:
  - {apiVersion: apps/v1, resource: deployments}
  - {apiVersion: v1, resource: pods}
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  name: suites
spec:
  serviceAccountName: recipes
  watch:
    resource: suites
