# A small model of replicated storage. A driver would make the replicas, and report them in status.readyPools.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: pools.storage.example.kazk.dev
spec:
  group: storage.example.kazk.dev
  names: {kind: Pool, plural: pools}
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          spec:
            type: object
            required: [nodeSelector]
            properties:
              nodeSelector:
                description: The labels of the Nodes that serve the pool.
                type: object
                additionalProperties: {type: string}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: volumes.storage.example.kazk.dev
spec:
  group: storage.example.kazk.dev
  names: {kind: Volume, plural: volumes}
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    additionalPrinterColumns:
    - {name: Pools, type: string, jsonPath: .spec.pools}
    - {name: Ready, type: string, jsonPath: .status.readyPools}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          spec:
            type: object
            required: [pools]
            properties:
              pools:
                description: The pools that should each hold a replica.
                type: array
                items: {type: string}
          status:
            type: object
            default: {}
            properties:
              readyPools:
                description: The pools whose replica is up to date.
                type: array
                default: []
                items: {type: string}
