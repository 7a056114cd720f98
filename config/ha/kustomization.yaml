# config/default with a standby manager on another node.
resources:
- ../default
- disruption_budget.yaml

patches:
- path: manager_patch.yaml
