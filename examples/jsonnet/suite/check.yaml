apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  name: check
spec:
  file: {name: check.jsonnet}
  values:
    deployments: [frontend]
    pods: [cache]
