- op: add
  path: /spec/template/spec/containers/0/args/-
  value: --webhook-configuration=cnat-webhook
- op: add
  path: /spec/template/spec/containers/0/ports/-
  value:
    name: webhook
    containerPort: 9443
