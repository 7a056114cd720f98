# A Site is one web page, served by a Deployment from a ConfigMap.
resources:
- group: demo.example.org
  version: v1
  kind: Site
  dependents:
  - {version: v1, kind: ConfigMap}
  - {group: apps, version: v1, kind: Deployment}
  reconciler:
    exec: {command: jq, args: [--from-file, reconcile.jq]}
  finalizer:
    exec: {command: jq, args: [--from-file, finalize.jq]}
  validator:
    exec: {command: jq, args: [--from-file, validate.jq], timeout: 5s}
webhook:
  port: 8443
  tls: {certFile: /etc/tls/tls.crt, keyFile: /etc/tls/tls.key}
