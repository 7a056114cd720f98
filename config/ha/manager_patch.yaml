apiVersion: apps/v1
kind: Deployment
metadata:
  name: cnat-controller-manager
  namespace: cnat-system
spec:
  replicas: 2
  template:
    spec:
      # Only nodes that can take the manager count, so the replicas share one if there is no other.
      # Each revision is spread by itself, or a rollout could leave both on one node.
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        nodeTaintsPolicy: Honor
        matchLabelKeys: [pod-template-hash]
        labelSelector:
          matchLabels:
            control-plane: controller-manager
            app.kubernetes.io/name: cnat
      - topologyKey: topology.kubernetes.io/zone
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        matchLabelKeys: [pod-template-hash]
        labelSelector:
          matchLabels:
            control-plane: controller-manager
            app.kubernetes.io/name: cnat
