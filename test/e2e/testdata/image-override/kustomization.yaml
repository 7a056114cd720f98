resources:
- ../../../../config/default
images:
- name: controller
  newName: e2e.invalid/by-kustomize
  newTag: v2
