apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  name: runner-is-up
  namespace: checks
  labels:
    example.kazk.dev/runner: checks
spec:
  file: {name: check.jsonnet}
  values:
    deployments: [checks]
