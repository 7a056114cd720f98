{{- if .Values.metrics.enabled -}}
apiVersion: v1
kind: Service
metadata:
  name: cnat-controller-manager-metrics-service
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "cnat.managerLabels" . | nindent 4 }}
spec:
  ports:
  - name: {{ if include "cnat.secureMetrics" . }}https{{ else }}http{{ end }}
    port: {{ include "cnat.metricsPort" . }}
    protocol: TCP
    targetPort: {{ include "cnat.metricsPort" . }}
  selector:
    {{- include "cnat.managerLabels" . | nindent 4 }}
{{- end }}

{{- if include "cnat.secureMetrics" . }}
{{- include "cnat.grant" (dict "root" . "app" "cnat" "account" "cnat-controller-manager" "name" "cnat-metrics-auth-role"
  "binding" "cnat-metrics-auth-rolebinding" "role" (.Files.Get "generated/rbac/metrics_auth_role.yaml")) }}
{{- include "cnat.clusterRoles" (dict "root" . "app" "cnat" "file" "generated/rbac/metrics_reader_role.yaml") }}
{{- end }}
