apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: things.bench.kazk.dev
spec:
  group: bench.kazk.dev
  scope: Namespaced
  names: {kind: Thing, plural: things}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    selectableFields: [{jsonPath: .status.state}]
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status:
            type: object
            default: {state: pending}
            properties:
              state: {type: string}
