# Metrics are plain HTTP, since checking a caller takes a ClusterRole.
- {op: test, path: /spec/template/spec/containers/0/args/2, value: "--metrics-bind-address=:8443"}
- {op: replace, path: /spec/template/spec/containers/0/args/2, value: "--metrics-bind-address=:8080"}
- {op: test, path: /spec/template/spec/containers/0/ports/1/name, value: metrics}
- {op: replace, path: /spec/template/spec/containers/0/ports/1/containerPort, value: 8080}
- {op: add, path: /spec/template/spec/containers/0/args/-, value: --metrics-secure=false}
- {op: add, path: /spec/template/spec/containers/0/args/-, value: --namespaces=$(POD_NAMESPACE)}
