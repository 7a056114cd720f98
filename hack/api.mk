# What is derived from the API and the alerts, and the records that later versions are held to.

##@ API and monitoring

generate: api-reference prometheus-rule

.PHONY: api-reference
api-reference: manifests ## Write docs/api.md and the JSON Schemas in schemas/ from the CRDs.
	go run ./hack/apigen

.PHONY: prometheus-rule
prometheus-rule: ## Wrap config/prometheus/alerts.yaml as a PrometheusRule.
	@{ printf '%s\n' '# Generated from alerts.yaml by `make generate`. Do not edit.' \
		'apiVersion: monitoring.coreos.com/v1' 'kind: PrometheusRule' 'metadata:' '  name: alerts' 'spec:'; \
		sed 's/^./  &/' config/prometheus/alerts.yaml; } > config/prometheus/prometheus_rule.yaml

.PHONY: record-crds
record-crds: manifests ## Make today's CRDs the baseline that `make test` allows no breaking change from.
	cp config/crd/bases/*.yaml config/hooks/crd/*.yaml test/crdcompat/testdata/baseline/

.PHONY: record-stored
record-stored: ## Add a recording of objects in every state, from a real cluster, to test/stored/testdata.
	RECORD_STORED=test/stored/testdata/$$(date -u +%F).yaml $(MAKE) test-e2e LABELS=states E2E_PROCS=1
