{{/* The ClusterRoles in .file, named and labelled for .app as kustomize does it. */}}
{{- define "cnat.clusterRoles" -}}
{{- range $text := .root.Files.Get .file | splitList "\n---" }}
{{- $role := fromYaml $text }}
{{- $_ := set $role.metadata "name" (print "cnat-" $role.metadata.name) }}
---
{{ dict "metadata" (dict "labels" (dict "app.kubernetes.io/name" $.app)) | merge $role | toYaml }}
{{- end }}
{{- end }}

{{/*
Gives the rules of .role, which is YAML, to the release's ServiceAccount .account: by a Role in
.namespace, or without one by a ClusterRole. The role is .name, and its binding .binding or .name.
*/}}
{{- define "cnat.grant" -}}
{{- $kind := ternary "ClusterRole" "Role" (empty .namespace) }}
{{- $metadata := dict "labels" (dict "app.kubernetes.io/name" .app) }}
{{- with .namespace }}{{ $_ := set $metadata "namespace" . }}{{ end }}
{{- with .annotations }}{{ $_ := set $metadata "annotations" . }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ .name }}
  {{- toYaml $metadata | nindent 2 }}
rules:
{{ (fromYaml .role).rules | toYaml }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ .binding | default .name }}
  {{- toYaml $metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ .name }}
subjects:
- kind: ServiceAccount
  name: {{ .account }}
  namespace: {{ .root.Release.Namespace | quote }}
{{- end }}
