{{- /* They are templates, since Helm never upgrades what is in a chart's crds/ directory. */}}
{{- define "cnat.crds" -}}
{{- range $path, $_ := .root.Files.Glob .files }}
{{- $metadata := dict "labels" (dict "app.kubernetes.io/name" $.app) "annotations" (dict "helm.sh/resource-policy" "keep") }}
---
{{ dict "metadata" $metadata | merge ($.root.Files.Get $path | fromYaml) | toYaml }}
{{- end }}
{{- end }}

{{- if .Values.crds.install }}
{{- include "cnat.crds" (dict "root" . "app" "cnat" "files" "generated/crd/bases/*") }}
{{- if .Values.hooks.enabled }}
{{- include "cnat.crds" (dict "root" . "app" "cnat-hooks" "files" "generated/hooks/crd/*") }}
{{- end }}
{{- end }}
