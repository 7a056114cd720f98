namespace: cnat-system
namePrefix: cnat-

labels:
- pairs:
    app.kubernetes.io/name: cnat

resources:
- ../crd
- ../rbac
- ../manager
- metrics_service.yaml

components:
- ../webhook
