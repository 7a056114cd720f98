apiVersion: storage.example.kazk.dev/v1alpha1
kind: Pool
metadata: {name: pool-a}
spec:
  nodeSelector: {kubernetes.io/os: linux}
---
apiVersion: storage.example.kazk.dev/v1alpha1
kind: Pool
metadata: {name: pool-b}
spec:
  nodeSelector: {kubernetes.io/os: linux}
---
apiVersion: storage.example.kazk.dev/v1alpha1
kind: Pool
metadata: {name: pool-c}
spec:
  nodeSelector: {kubernetes.io/os: linux}
---
apiVersion: storage.example.kazk.dev/v1alpha1
kind: Pool
metadata: {name: pool-d}
spec:
  nodeSelector: {kubernetes.io/os: linux}
---
apiVersion: storage.example.kazk.dev/v1alpha1
kind: Volume
metadata: {name: data}
spec:
  pools: [pool-a, pool-b, pool-c]
status:
  readyPools: [pool-a, pool-b, pool-c]
