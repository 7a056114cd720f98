apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  name: install
spec:
  file: {name: install.jsonnet}
  values:
    deployments: [frontend]
    pods: [cache]
