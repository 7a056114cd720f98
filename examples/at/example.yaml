# The least that an At needs. A time in the past means now.
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  name: example
spec:
  schedule: "2020-12-17T19:21:00Z"
  command: [echo, "will be executed"]
