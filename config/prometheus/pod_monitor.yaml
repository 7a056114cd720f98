apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: hooks
spec:
  # Where config/hooks puts cnat-hooks, and where the Helm chart usually does.
  namespaceSelector:
    matchNames: [cnat-hooks-system, cnat-system]
  selector:
    matchLabels:
      app.kubernetes.io/name: cnat-hooks
  podMetricsEndpoints:
  - port: metrics
