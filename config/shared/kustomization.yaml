# What the confined installs of a cluster share: the CRDs, and the roles that
# let admin, edit and view use them.
namePrefix: cnat-

labels:
- pairs:
    app.kubernetes.io/name: cnat

resources:
- ../crd
- ../rbac

patches:
- target:
    labelSelector: "!rbac.authorization.k8s.io/aggregate-to-edit,!rbac.authorization.k8s.io/aggregate-to-view"
    kind: ServiceAccount|.*Role.*
  patch: |-
    $patch: delete
    kind: Any
    metadata:
      name: any
