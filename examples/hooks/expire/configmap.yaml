apiVersion: v1
kind: ConfigMap
metadata:
  name: banner
  annotations:
    expires: "2099-01-01T00:00:00Z"
data:
  text: The sale ends soon.
