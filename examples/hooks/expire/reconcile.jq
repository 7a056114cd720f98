.object.metadata as $configMap
| $configMap.annotations.expires as $expires
| "expire-\($configMap.uid)" as $name

# Keeps one dependent as given while the annotation is there, and leaves those of other controllers alone.
| def keep($key; $wanted):
    .dependents[$key] |=
      map(select(.metadata.name != $name)) + if $expires then
        [(first(.[] | select(.metadata.name == $name)) // {metadata: {name: $name}}) * $wanted]
      else [] end;

keep("serviceaccount.v1"; {apiVersion: "v1", kind: "ServiceAccount"})
| keep("role.v1.rbac.authorization.k8s.io"; {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "Role",
    rules: [{apiGroups: [""], resources: ["configmaps"], resourceNames: [$configMap.name], verbs: ["delete"]}]
  })
| keep("rolebinding.v1.rbac.authorization.k8s.io"; {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "RoleBinding",
    roleRef: {apiGroup: "rbac.authorization.k8s.io", kind: "Role", name: $name},
    subjects: [{kind: "ServiceAccount", name: $name}]
  })
| keep("at.v1alpha1.example.kazk.dev"; {
    apiVersion: "example.kazk.dev/v1alpha1",
    kind: "At",
    spec: {
      schedule: $expires,
      image: "registry.k8s.io/kubectl:v1.34.3",
      command: ["kubectl", "delete", "configmap", $configMap.name, "--wait=false"],
      backoffLimit: 3,
      template: {spec: {serviceAccountName: $name}}
    }
  })
| {dependents}
