apiVersion: v1
kind: Service
metadata:
  name: webhook
  namespace: system
  labels:
    app.kubernetes.io/name: cnat
spec:
  selector:
    control-plane: controller-manager
    app.kubernetes.io/name: cnat
  ports:
  - name: https
    port: 443
    targetPort: webhook
