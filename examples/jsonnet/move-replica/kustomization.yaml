namespace: storage
resources:
- controller.yaml
- storage.yaml
configMapGenerator:
- name: move-replica
  files: [move.jsonnet]
  options: {disableNameSuffixHash: true}
