# The targets that need a cluster or an image. The program behind them is hack/dev; see docs/development.md.

export LOCALBIN GO_LDFLAGS IMG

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

.PHONY: test
test: dev ## Run the unit and envtest suites. Needs no root and no Docker.
	@$(DEV) with-envtest go test ./... $(TEST_FLAGS)

E2E_PROCS ?= 6

.PHONY: test-e2e
test-e2e: dev ## Run the end-to-end suite on the local cluster, or on KUBECONFIG. LABELS=at selects specs.
	@$(DEV) with-cluster -or-kubeconfig go tool ginkgo --tags=e2e --procs=$(E2E_PROCS) --timeout=30m \
		--label-filter='$(LABELS)' --fail-on-empty $(if $(MAKE_TERMOUT),,--no-color) $(E2E_FLAGS) ./test/e2e

.PHONY: test-chaos
test-chaos: dev ## Check on the local cluster that every run happens once under faults. Takes CHAOS_FLAGS.
	@$(DEV) with-cluster go test -tags e2e ./test/chaos -count=1 -timeout=60m -v $(CHAOS_FLAGS)

.PHONY: bench
bench: ## Measure cnat beside batch/v1, on local clusters of its own. BENCH_FLAGS=-h lists the options.
	@go build -buildvcs=false -o bin/bench ./test/bench
	@exec bin/bench $(BENCH_FLAGS)

##@ Local cluster

INSTALL ?= true

.PHONY: cluster-up
cluster-up: dev ## Start a real one-node cluster that stays, with cnat unless INSTALL=false. Needs root on Linux.
	@$(DEV) cluster-up -install=$(INSTALL)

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
