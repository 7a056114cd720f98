apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: controller-manager
spec:
  # In this namespace only: whatever is selected gets Prometheus' token.
  selector:
    matchLabels:
      control-plane: controller-manager
      app.kubernetes.io/name: cnat
  # The Service has one of these two ports. honorLabels keeps the namespace of a failing CronJob.
  endpoints:
  - port: https
    scheme: https
    honorLabels: true
    bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
    tlsConfig:
      insecureSkipVerify: true # the certificate is self-signed, unless --metrics-cert-path names one
  - port: http
    honorLabels: true
