apiVersion: example.summerwind.dev/v1alpha1
kind: Issue
metadata:
  name: dark-hall
spec:
  title: The hall is dark
  body: The lamp went out on Tuesday.
