# The manager fills this in. It is shipped empty because the right to create a
# Secret cannot be limited to one name. It must have the Service's name.
apiVersion: v1
kind: Secret
metadata:
  name: webhook
  namespace: system
  labels:
    app.kubernetes.io/name: cnat
