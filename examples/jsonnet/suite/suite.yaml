apiVersion: diy.metacontroller.io/v1alpha1
kind: Suite
metadata:
  name: release
spec:
  steps: [install, check]
  values:
    deployments: [api]
    pods: [worker]
