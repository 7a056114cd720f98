controllers:
- name: issue-controller
  resource: {group: example.summerwind.dev, version: v1alpha1, kind: Issue}
  reconciler:
    exec: {command: ./reconcile.sh, timeout: 60s, debug: true}
