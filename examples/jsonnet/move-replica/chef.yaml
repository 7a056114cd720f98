apiVersion: diy.metacontroller.io/v1alpha1
kind: Chef
metadata:
  name: move-data
  namespace: storage
spec:
  configmapRef: {name: move-replica}
  values: {volume: data, from: pool-a, to: pool-d}
