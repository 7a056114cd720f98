# Runs the Recipes of any namespace that have this label, and shows each only its own namespace.
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  name: checks
spec:
  readOnly: true
  watch:
    resource: recipes
    labelSelector:
      matchLabels: {example.kazk.dev/runner: checks}
  attachments:
  - apiVersion: apps/v1
    resource: deployments
    advancedSelector:
      selectorTerms: [{matchReference: [metadata.namespace]}]
  - apiVersion: v1
    resource: pods
    advancedSelector:
      selectorTerms: [{matchReference: [metadata.namespace]}]
