# The targets that need a cluster or an image. The program behind them is hack/dev; see docs/development.md.

# KUBERNETES is the minor version that the suites and the local cluster use, such as 1.31. Unset, it is the newest
# that need not be compiled.
export LOCALBIN GO_LDFLAGS IMG KUBERNETES

# With exec, a signal to make reaches the program, which cleans up.
DEV = exec bin/dev

.PHONY: dev
dev:
	@go build -buildvcs=false -o bin/dev ./hack/dev

# With no kubectl on the PATH, the first recipe that needs one fetches it.
ifeq ($(shell command -v "$(KUBECTL)"),)
KUBECTL = $(eval KUBECTL := $$(shell LOCALBIN="$(LOCALBIN)" go run ./hack/dev kubectl-path))$(or $(KUBECTL),$(error no kubectl))
endif

##@ Demo and tests

CLUSTER ?= auto

.PHONY: demo
demo: dev ## Start a cluster, install cnat, run two Ats, clean up. CLUSTER=real, envtest or current chooses.
	@$(DEV) demo "$(CLUSTER)"

.PHONY: demo-ui
demo-ui: dev ## Start a cluster with healthy, failing, stuck and chained runs, and serve `kubectl at ui` until Ctrl-C. Takes UI_FLAGS.
	@$(DEV) demo-ui "$(CLUSTER)" $(UI_FLAGS)

# The longest suite is named first, so that it starts first.
PACKAGES ?= ./internal/controller ./...

# The envtest suites mostly wait, so more of them run at once than a small machine has cores. Their API servers inherit
# GOGC, which trades memory for CPU time.
.PHONY: test
test: dev ## Run the unit and envtest suites, or those of PACKAGES. Needs no root and no Docker.
	@GOGC=200 $(DEV) with-envtest go test -p 7 $(PACKAGES) $(TEST_FLAGS)

.PHONY: test-released
test-released: dev ## Build the first release's plugin, and check that scripts still get from today's what they got from it.
	@$(DEV) with-envtest go test -tags e2e ./internal/plugin -count=1 -ginkgo.focus='first release' -ginkgo.fail-on-empty

E2E_PROCS ?= 6

.PHONY: test-e2e
test-e2e: dev ## Run the end-to-end suite on the local cluster, or on KUBECONFIG. LABELS=at selects specs.
	@$(DEV) with-cluster -or-kubeconfig go tool ginkgo --tags=e2e --procs=$(E2E_PROCS) --timeout=30m \
		--label-filter='$(LABELS)' --fail-on-empty $(if $(MAKE_TERMOUT),,--no-color) $(E2E_FLAGS) ./test/e2e

.PHONY: test-chaos
test-chaos: dev ## Check on the local cluster that every run happens once under faults. Takes CHAOS_FLAGS.
	@$(DEV) with-cluster go test -tags e2e ./test/chaos -count=1 -timeout=60m -v $(CHAOS_FLAGS)

# These suites depend on how the API server treats the CRDs and the manager's requests.
OLDEST_PACKAGES ?= ./internal/controller ./internal/webhook ./test/batchcompat ./test/chart

.PHONY: test-oldest
test-oldest: dev ## Run the main envtest suites on the oldest Kubernetes that cnat supports.
	@env -u KUBEBUILDER_ASSETS $(MAKE) --no-print-directory test PACKAGES='$(OLDEST_PACKAGES)' \
		KUBERNETES=$$(bin/dev kubernetes-versions | cut -d ' ' -f 1)

.PHONY: test-newest
test-newest: dev ## Run `make test` on the newest Kubernetes that cnat supports, which is compiled the first time.
	@env -u KUBEBUILDER_ASSETS $(MAKE) --no-print-directory test KUBERNETES=$$(bin/dev kubernetes-versions | sed 's/.* //')

SUITES ?= test test-e2e test-install

.PHONY: test-versions
test-versions: dev ## Run SUITES on each minor version of Kubernetes that cnat supports, or on VERSIONS.
	@[ ! -e bin/cluster/control.sock ] || { echo 'Run `make cluster-down` first: each version needs its own cluster.' >&2; exit 1; }
	@failed=; for version in $(or $(VERSIONS),$$(bin/dev kubernetes-versions)); do \
		echo "=== Kubernetes $$version"; \
		env -u KUBEBUILDER_ASSETS -u KUBECONFIG $(MAKE) --keep-going $(SUITES) KUBERNETES=$$version || failed="$$failed $$version"; \
	done; \
	[ -z "$$failed" ] || { echo "Failed on Kubernetes$$failed" >&2; exit 1; }

.PHONY: bench
bench: ## Measure cnat beside batch/v1, on local clusters of its own. BENCH_FLAGS=-h lists the options.
	@go build -buildvcs=false -o bin/bench ./test/bench
	@exec bin/bench $(BENCH_FLAGS)

.PHONY: bench-ui
bench-ui: dev ## Measure `kubectl at ui` with 5,000 objects in Chromium. Needs no root.
	@$(DEV) with-envtest go test -tags e2e ./test/uibench -run '^$$' -bench . -benchtime 10x

##@ Local cluster

INSTALL ?= true
NODES ?= 1

.PHONY: cluster-up
cluster-up: dev ## Start a real cluster of 1 or 2 NODES that stays, with cnat unless INSTALL=false. Needs root on Linux.
	@$(DEV) cluster-up -install=$(INSTALL) -nodes=$(NODES)

.PHONY: cluster-down
cluster-down: dev ## Remove that cluster.
	@$(DEV) cluster-down

##@ Images, without Docker

IMAGE_TAR ?= dist/image.tar
PLATFORM ?= linux/$(shell go env GOARCH)
PLATFORMS ?= linux/amd64,linux/arm64

.PHONY: image
image: dev ## Build the image IMG for PLATFORM, as the tarball IMAGE_TAR.
	@$(DEV) image -tag "$(IMG)" -platform "$(PLATFORM)" -output "$(IMAGE_TAR)"

.PHONY: image-push
image-push: dev ## Build the image IMG for all PLATFORMS and push it.
	@$(DEV) image-push -tag "$(IMG)" -platforms "$(PLATFORMS)"
