# Written by `make record-stored`. Do not edit.
apiVersion: v1
kind: Namespace
metadata: {name: e2e-h2vq6, annotations: {recorded: "2026-12-25T14:26:46Z"}}
status: {phase: Active}
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Chef
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Chef","metadata":{"annotations":{"want":"Stalled=JsonnetError Failed Degraded"},"name":"broken","namespace":"e2e-h2vq6"},"spec":{"configmapRef":{"name":"code"}}}
    want: Stalled=JsonnetError Failed Degraded
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: broken
  namespace: e2e-h2vq6
  uid: 41e0ca7e-6114-4094-b4e2-013f9f2cc1ba
spec:
  configmapRef:
    name: code
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'main.jsonnet:1:41-66 Field does not exist: values'
    observedGeneration: 1
    reason: JsonnetError
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'main.jsonnet:1:41-66 Field does not exist: values'
    observedGeneration: 1
    reason: JsonnetError
    status: "True"
    type: Stalled
  observedGeneration: 1
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Chef
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Chef","metadata":{"annotations":{"want":"Ready=Synced Current Healthy"},"name":"synced","namespace":"e2e-h2vq6"},"spec":{"configmapRef":{"name":"code"},"values":{"number":21}}}
    want: Ready=Synced Current Healthy
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: synced
  namespace: e2e-h2vq6
  uid: 3a71fe52-b992-4255-b0f8-5d6715ea603f
spec:
  configmapRef:
    name: code
  values:
    number: 21
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: ""
    observedGeneration: 1
    reason: Synced
    status: "True"
    type: Ready
  double: 42
  observedGeneration: 1
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"annotations":{"want":"Complete=Completed Current Healthy"},"name":"completed","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"done.jsonnet"}}}
    want: Complete=Completed Current Healthy
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: completed
  namespace: e2e-h2vq6
  uid: 28df2438-7b0a-43e3-aba5-bb3c02d89413
spec:
  file:
    name: done.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: done
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: done
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Complete
  message: done
  observedGeneration: 1
  phase: Completed
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    e6ffc4ad-6a34-4686-997e-de02599fba44/gctl-last-applied: '{"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"labels":{"diy.metacontroller.io/step":"done"},"name":"completed-1-done","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"done.jsonnet"}}}'
    metac.openebs.io/created-by-controller: e2e-h2vq6/suites
    metac.openebs.io/created-due-to-watch: e6ffc4ad-6a34-4686-997e-de02599fba44
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  labels:
    diy.metacontroller.io/step: done
  name: completed-1-done
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: diy.metacontroller.io/v1alpha1
    controller: true
    kind: Suite
    name: completed
    uid: e6ffc4ad-6a34-4686-997e-de02599fba44
  uid: 917055d7-d838-45ab-a026-fe5b7b7f2248
spec:
  file:
    name: done.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: done
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: done
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Complete
  message: done
  observedGeneration: 1
  phase: Completed
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"annotations":{"want":"Failed=Failed Failed Degraded"},"name":"failed","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"fail.jsonnet"}}}
    want: Failed=Failed Failed Degraded
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: failed
  namespace: e2e-h2vq6
  uid: bb862686-c0ca-437e-a3e6-7a5afc97d926
spec:
  file:
    name: fail.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: on purpose
    observedGeneration: 1
    reason: Failed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: on purpose
    observedGeneration: 1
    reason: Failed
    status: "True"
    type: Stalled
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: on purpose
    observedGeneration: 1
    reason: Failed
    status: "True"
    type: Failed
  message: on purpose
  observedGeneration: 1
  phase: Failed
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    14f1f01b-9412-411d-8d95-5eab578e3d5a/gctl-last-applied: '{"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"labels":{"diy.metacontroller.io/step":"fail"},"name":"failed-1-fail","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"fail.jsonnet"}}}'
    metac.openebs.io/created-by-controller: e2e-h2vq6/suites
    metac.openebs.io/created-due-to-watch: 14f1f01b-9412-411d-8d95-5eab578e3d5a
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  labels:
    diy.metacontroller.io/step: fail
  name: failed-1-fail
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: diy.metacontroller.io/v1alpha1
    controller: true
    kind: Suite
    name: failed
    uid: 14f1f01b-9412-411d-8d95-5eab578e3d5a
  uid: af77af64-5d80-4b42-a157-a1e4b58f4ab9
spec:
  file:
    name: fail.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: on purpose
    observedGeneration: 1
    reason: Failed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: on purpose
    observedGeneration: 1
    reason: Failed
    status: "True"
    type: Stalled
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: on purpose
    observedGeneration: 1
    reason: Failed
    status: "True"
    type: Failed
  message: on purpose
  observedGeneration: 1
  phase: Failed
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"annotations":{"want":"Ready=Running InProgress Progressing"},"name":"running","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"wait.jsonnet"}}}
    want: Ready=Running InProgress Progressing
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: running
  namespace: e2e-h2vq6
  uid: adad6145-c277-40ab-b383-7d1afef44887
spec:
  file:
    name: wait.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: for ever
    observedGeneration: 1
    reason: Running
    status: "False"
    type: Ready
  message: for ever
  observedGeneration: 1
  phase: Waiting
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    39b3f2c5-3e2a-488a-8555-b0a7aff2519f/gctl-last-applied: '{"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"labels":{"diy.metacontroller.io/step":"done"},"name":"running-1-done","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"done.jsonnet"}}}'
    metac.openebs.io/created-by-controller: e2e-h2vq6/suites
    metac.openebs.io/created-due-to-watch: 39b3f2c5-3e2a-488a-8555-b0a7aff2519f
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  labels:
    diy.metacontroller.io/step: done
  name: running-1-done
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: diy.metacontroller.io/v1alpha1
    controller: true
    kind: Suite
    name: running
    uid: 39b3f2c5-3e2a-488a-8555-b0a7aff2519f
  uid: d9e20e4e-87c2-4857-953f-fc3f454238ef
spec:
  file:
    name: done.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: done
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: done
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Complete
  message: done
  observedGeneration: 1
  phase: Completed
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Recipe
metadata:
  annotations:
    39b3f2c5-3e2a-488a-8555-b0a7aff2519f/gctl-last-applied: '{"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Recipe","metadata":{"labels":{"diy.metacontroller.io/step":"wait"},"name":"running-2-wait","namespace":"e2e-h2vq6"},"spec":{"file":{"name":"wait.jsonnet"}}}'
    metac.openebs.io/created-by-controller: e2e-h2vq6/suites
    metac.openebs.io/created-due-to-watch: 39b3f2c5-3e2a-488a-8555-b0a7aff2519f
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  labels:
    diy.metacontroller.io/step: wait
  name: running-2-wait
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: diy.metacontroller.io/v1alpha1
    controller: true
    kind: Suite
    name: running
    uid: 39b3f2c5-3e2a-488a-8555-b0a7aff2519f
  uid: ec5e0202-e387-4e67-9f9d-c67aba7adcc2
spec:
  file:
    name: wait.jsonnet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: for ever
    observedGeneration: 1
    reason: Running
    status: "False"
    type: Ready
  message: for ever
  observedGeneration: 1
  phase: Waiting
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Suite
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Suite","metadata":{"annotations":{"want":"Complete=Completed Current Healthy"},"name":"completed","namespace":"e2e-h2vq6"},"spec":{"steps":["done"]}}
    want: Complete=Completed Current Healthy
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: completed
  namespace: e2e-h2vq6
  uid: e6ffc4ad-6a34-4686-997e-de02599fba44
spec:
  steps:
  - done
status:
  completed: 1/1
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: every step has completed
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: every step has completed
    observedGeneration: 1
    reason: Completed
    status: "True"
    type: Complete
  message: every step has completed
  observedGeneration: 1
  phase: Completed
  steps:
  - message: done
    name: done
    phase: Completed
    recipe: completed-1-done
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Suite
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Suite","metadata":{"annotations":{"want":"Failed=Failed Failed Degraded"},"name":"failed","namespace":"e2e-h2vq6"},"spec":{"steps":["fail","done"]}}
    want: Failed=Failed Failed Degraded
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: failed
  namespace: e2e-h2vq6
  uid: 14f1f01b-9412-411d-8d95-5eab578e3d5a
spec:
  steps:
  - fail
  - done
status:
  completed: 0/2
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'step fail: on purpose'
    observedGeneration: 1
    reason: Failed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'step fail: on purpose'
    observedGeneration: 1
    reason: Failed
    status: "True"
    type: Stalled
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'step fail: on purpose'
    observedGeneration: 1
    reason: Failed
    status: "True"
    type: Failed
  currentStep: fail
  message: 'step fail: on purpose'
  observedGeneration: 1
  phase: Failed
  steps:
  - message: on purpose
    name: fail
    phase: Failed
    recipe: failed-1-fail
  - name: done
    phase: Pending
---
apiVersion: diy.metacontroller.io/v1alpha1
kind: Suite
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"diy.metacontroller.io/v1alpha1","kind":"Suite","metadata":{"annotations":{"want":"Ready=Running InProgress Progressing"},"name":"running","namespace":"e2e-h2vq6"},"spec":{"steps":["done","wait"]}}
    want: Ready=Running InProgress Progressing
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: running
  namespace: e2e-h2vq6
  uid: 39b3f2c5-3e2a-488a-8555-b0a7aff2519f
spec:
  steps:
  - done
  - wait
status:
  completed: 1/2
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'step wait: for ever'
    observedGeneration: 1
    reason: Running
    status: "False"
    type: Ready
  currentStep: wait
  message: 'step wait: for ever'
  observedGeneration: 1
  phase: Running
  steps:
  - message: done
    name: done
    phase: Completed
    recipe: running-1-done
  - message: for ever
    name: wait
    phase: Running
    recipe: running-2-wait
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"between-attempts","schedule":"2020-01-01T00:00:00Z","uid":"4ab7cf93-01f8-41c6-8a1f-6e09f54ee049","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"between-attempts-d7d92e7cfb-1"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Scheduled=Suspended Current Suspended"},"name":"between-attempts","namespace":"e2e-h2vq6"},"spec":{"backoffLimit":1,"command":["sleep","86400"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"terminationGracePeriodSeconds":1}}}}
    want: Scheduled=Suspended Current Suspended
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 2
  name: between-attempts
  namespace: e2e-h2vq6
  uid: 4ab7cf93-01f8-41c6-8a1f-6e09f54ee049
spec:
  backoffLimit: 1
  command:
  - sleep
  - "86400"
  schedule: "2020-01-01T00:00:00Z"
  suspend: true
  template:
    spec:
      terminationGracePeriodSeconds: 1
status:
  attempts: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:37Z"
    message: Held until spec.suspend is false
    observedGeneration: 2
    reason: Suspended
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: 'Attempt 1 failed (PodLost), and the next is due in 5s: The Pod was deleted
      while it ran. The command exited with code 137'
    observedGeneration: 2
    reason: BackOff
    status: "False"
    type: Complete
  exitCode: 137
  nextAttemptTime: "2026-12-25T14:26:43Z"
  observedGeneration: 2
  phase: Running
  podName: between-attempts-d7d92e7cfb-1
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"failed","schedule":"2020-01-01T00:00:00Z","uid":"03db208f-c732-4d42-b97e-192dac976de2","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"failed-d40aa3ddb5-1","result":"Failed","reason":"Error","message":"The
      command exited with code 3","exitCode":3,"completionTime":"2026-12-25T14:26:32Z"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Failed=Error Failed Degraded"},"name":"failed","namespace":"e2e-h2vq6"},"spec":{"command":["sh","-c","exit 3"],"schedule":"2020-01-01T00:00:00Z"}}
    want: Failed=Error Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: failed
  namespace: e2e-h2vq6
  uid: 03db208f-c732-4d42-b97e-192dac976de2
spec:
  command:
  - sh
  - -c
  - exit 3
  schedule: "2020-01-01T00:00:00Z"
status:
  attempts: 1
  completionTime: "2026-12-25T14:26:32Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The command exited with code 3
    observedGeneration: 1
    reason: Error
    status: "False"
    type: Complete
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: The command exited with code 3
    observedGeneration: 1
    reason: Error
    status: "True"
    type: Failed
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: The command exited with code 3
    observedGeneration: 1
    reason: Error
    status: "True"
    type: Stalled
  exitCode: 3
  observedGeneration: 1
  phase: Done
  podName: failed-d40aa3ddb5-1
  result: Failed
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"lost","schedule":"2020-01-01T00:00:00Z","uid":"c08e4639-bbc2-4c0a-9b92-2ae72c360005","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"lost-ed4b6c7f21-1","result":"Failed","reason":"PodLost","message":"The
      Pod was deleted while it ran. The command exited with code 137","exitCode":137,"completionTime":"2026-12-25T14:26:36Z"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Failed=PodLost Failed Degraded"},"name":"lost","namespace":"e2e-h2vq6"},"spec":{"command":["sleep","86400"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"terminationGracePeriodSeconds":1}}}}
    want: Failed=PodLost Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: lost
  namespace: e2e-h2vq6
  uid: c08e4639-bbc2-4c0a-9b92-2ae72c360005
spec:
  command:
  - sleep
  - "86400"
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      terminationGracePeriodSeconds: 1
status:
  attempts: 1
  completionTime: "2026-12-25T14:26:36Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The Pod was deleted while it ran. The command exited with code 137
    observedGeneration: 1
    reason: PodLost
    status: "False"
    type: Complete
  - lastTransitionTime: "2026-12-25T14:26:37Z"
    message: The Pod was deleted while it ran. The command exited with code 137
    observedGeneration: 1
    reason: PodLost
    status: "True"
    type: Failed
  - lastTransitionTime: "2026-12-25T14:26:37Z"
    message: The Pod was deleted while it ran. The command exited with code 137
    observedGeneration: 1
    reason: PodLost
    status: "True"
    type: Stalled
  exitCode: 137
  observedGeneration: 1
  phase: Done
  podName: lost-ed4b6c7f21-1
  result: Failed
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"missed","schedule":"2020-01-01T00:00:00Z","uid":"05a73ab7-cf4a-44b5-b1e8-9c7476475ba4","result":"Missed","reason":"Missed","message":"The
      run could not begin within 60s of 2020-01-01T00:00:00Z","completionTime":"2026-12-25T14:26:31Z"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Failed=Missed Failed Degraded"},"name":"missed","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2020-01-01T00:00:00Z","startingDeadlineSeconds":60}}
    want: Failed=Missed Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: missed
  namespace: e2e-h2vq6
  uid: 05a73ab7-cf4a-44b5-b1e8-9c7476475ba4
spec:
  command:
  - "true"
  schedule: "2020-01-01T00:00:00Z"
  startingDeadlineSeconds: 60
status:
  completionTime: "2026-12-25T14:26:31Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The run could not begin within 60s of 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Missed
    status: "False"
    type: Complete
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The run could not begin within 60s of 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Missed
    status: "True"
    type: Failed
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The run could not begin within 60s of 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Missed
    status: "True"
    type: Stalled
  observedGeneration: 1
  phase: Done
  result: Missed
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"never-started","schedule":"2020-01-01T00:00:00Z","uid":"0f91fab6-9996-4a8e-9f29-17f21e4e77e0","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"never-started-f76fe488cd-1","result":"Failed","reason":"NeverStarted","message":"The
      command did not start within 1s","completionTime":"2026-12-25T14:26:32Z"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Failed=NeverStarted Failed Degraded"},"name":"never-started","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"pendingTimeoutSeconds":1,"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"schedulerName":"nobody"}}}}
    want: Failed=NeverStarted Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: never-started
  namespace: e2e-h2vq6
  uid: 0f91fab6-9996-4a8e-9f29-17f21e4e77e0
spec:
  command:
  - "true"
  pendingTimeoutSeconds: 1
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      schedulerName: nobody
status:
  attempts: 1
  completionTime: "2026-12-25T14:26:32Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The command did not start within 1s
    observedGeneration: 1
    reason: NeverStarted
    status: "False"
    type: Complete
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: The command did not start within 1s
    observedGeneration: 1
    reason: NeverStarted
    status: "True"
    type: Failed
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: The command did not start within 1s
    observedGeneration: 1
    reason: NeverStarted
    status: "True"
    type: Stalled
  observedGeneration: 1
  phase: Done
  podName: never-started-f76fe488cd-1
  result: Failed
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"pending","schedule":"2020-01-01T00:00:00Z","uid":"e099c454-9056-4262-84d5-148bdc6d890b","startTime":"2026-12-25T14:26:30Z","attempts":1,"podName":"pending-d9ec283541-1"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Complete=PodPending Current Progressing"},"name":"pending","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"nodeSelector":{"node":"missing"}}}}}
    want: Complete=PodPending Current Progressing
  creationTimestamp: "2026-12-25T14:26:30Z"
  generation: 1
  name: pending
  namespace: e2e-h2vq6
  uid: e099c454-9056-4262-84d5-148bdc6d890b
spec:
  command:
  - "true"
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      nodeSelector:
        node: missing
status:
  attempts: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: 'Pod pending-d9ec283541-1 cannot start: Unschedulable: 0/1 nodes are
      available: 1 node(s) didn''t match Pod''s node affinity/selector. no new claims
      to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful
      for scheduling.'
    observedGeneration: 1
    reason: PodPending
    status: "False"
    type: Complete
  observedGeneration: 1
  phase: Running
  podName: pending-d9ec283541-1
  startTime: "2026-12-25T14:26:30Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Stalled=PodRefused Failed Degraded"},"name":"refused","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"priorityClassName":"missing"}}}}
    want: Stalled=PodRefused Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: refused
  namespace: e2e-h2vq6
  uid: 8dac6f85-c0b8-49c6-b615-fb6da258563c
spec:
  command:
  - "true"
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      priorityClassName: missing
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: 'pods "refused-d3293786dc-1" is forbidden: no PriorityClass with name
      missing was found'
    observedGeneration: 1
    reason: PodRefused
    status: "True"
    type: Stalled
  observedGeneration: 1
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"running","schedule":"2020-01-01T00:00:00Z","uid":"3ba43ead-868c-4646-90d4-67718bde6e08","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"running-a3ad4ce46c-1"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Complete=Running Current Progressing"},"name":"running","namespace":"e2e-h2vq6"},"spec":{"command":["sleep","86400"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"terminationGracePeriodSeconds":1}}}}
    want: Complete=Running Current Progressing
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: running
  namespace: e2e-h2vq6
  uid: 3ba43ead-868c-4646-90d4-67718bde6e08
spec:
  command:
  - sleep
  - "86400"
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      terminationGracePeriodSeconds: 1
status:
  attempts: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Attempt 1 is Pod running-a3ad4ce46c-1
    observedGeneration: 1
    reason: Running
    status: "False"
    type: Complete
  observedGeneration: 1
  phase: Running
  podName: running-a3ad4ce46c-1
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"succeeded","schedule":"2020-01-01T00:00:00Z","uid":"0969e471-c8e2-450d-83ec-de2f26d24d81","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"succeeded-0226ef0558-1","result":"Succeeded","reason":"Succeeded","message":"The
      command exited with code 0","exitCode":0,"completionTime":"2026-12-25T14:26:32Z"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Complete=Succeeded Current Healthy"},"name":"succeeded","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2020-01-01T00:00:00Z","ttlSecondsAfterFinished":86400}}
    want: Complete=Succeeded Current Healthy
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: succeeded
  namespace: e2e-h2vq6
  uid: 0969e471-c8e2-450d-83ec-de2f26d24d81
spec:
  command:
  - "true"
  schedule: "2020-01-01T00:00:00Z"
  ttlSecondsAfterFinished: 86400
status:
  attempts: 1
  completionTime: "2026-12-25T14:26:32Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: The command exited with code 0
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Complete
  exitCode: 0
  observedGeneration: 1
  phase: Done
  podName: succeeded-0226ef0558-1
  result: Succeeded
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Scheduled=Suspended Current Suspended"},"name":"suspended","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2020-01-01T00:00:00Z","suspend":true}}
    want: Scheduled=Suspended Current Suspended
  creationTimestamp: "2026-12-25T14:26:30Z"
  generation: 1
  name: suspended
  namespace: e2e-h2vq6
  uid: 3b9a77c0-6357-47c1-853f-298882b8e500
spec:
  command:
  - "true"
  schedule: "2020-01-01T00:00:00Z"
  suspend: true
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:30Z"
    message: Held until spec.suspend is false
    observedGeneration: 1
    reason: Suspended
    status: "False"
    type: Scheduled
  observedGeneration: 1
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    example.kazk.dev/run: '{"namespace":"e2e-h2vq6","name":"timed-out","schedule":"2020-01-01T00:00:00Z","uid":"9da44a2c-7b52-4a5f-8dbd-ba8da4b441c0","startTime":"2026-12-25T14:26:31Z","attempts":1,"podName":"timed-out-ff5f7534a1-1","result":"Failed","reason":"DeadlineExceeded","message":"The
      run took longer than its limit of 3s","exitCode":137,"completionTime":"2026-12-25T14:26:38Z"}'
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Failed=DeadlineExceeded Failed Degraded"},"name":"timed-out","namespace":"e2e-h2vq6"},"spec":{"activeDeadlineSeconds":3,"command":["sleep","86400"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"terminationGracePeriodSeconds":1}}}}
    want: Failed=DeadlineExceeded Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: timed-out
  namespace: e2e-h2vq6
  uid: 9da44a2c-7b52-4a5f-8dbd-ba8da4b441c0
spec:
  activeDeadlineSeconds: 3
  command:
  - sleep
  - "86400"
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      terminationGracePeriodSeconds: 1
status:
  attempts: 1
  completionTime: "2026-12-25T14:26:38Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: Scheduled for 2020-01-01T00:00:00Z
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:31Z"
    message: The run took longer than its limit of 3s
    observedGeneration: 1
    reason: DeadlineExceeded
    status: "False"
    type: Complete
  - lastTransitionTime: "2026-12-25T14:26:38Z"
    message: The run took longer than its limit of 3s
    observedGeneration: 1
    reason: DeadlineExceeded
    status: "True"
    type: Failed
  - lastTransitionTime: "2026-12-25T14:26:38Z"
    message: The run took longer than its limit of 3s
    observedGeneration: 1
    reason: DeadlineExceeded
    status: "True"
    type: Stalled
  exitCode: 137
  observedGeneration: 1
  phase: Done
  podName: timed-out-ff5f7534a1-1
  result: Failed
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Stalled=InvalidSpec Failed Degraded"},"name":"unreadable","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2020-01-01T00:00:00Z","template":{"spec":{"overhead":{"cpu":"1e1.5"}}}}}
    want: Stalled=InvalidSpec Failed Degraded
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  name: unreadable
  namespace: e2e-h2vq6
  uid: dead0276-cd27-44e1-8309-d51b6f20b5d3
spec:
  command:
  - "true"
  schedule: "2020-01-01T00:00:00Z"
  template:
    spec:
      overhead:
        cpu: 1e1.5
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: 'cannot read spec.template: quantities must match the regular expression
      ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
    observedGeneration: 1
    reason: InvalidSpec
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: 'cannot read spec.template: quantities must match the regular expression
      ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
    observedGeneration: 1
    reason: InvalidSpec
    status: "True"
    type: Stalled
  observedGeneration: 1
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Scheduled=Scheduled Current Healthy"},"name":"waiting","namespace":"e2e-h2vq6"},"spec":{"activeDeadlineSeconds":60,"backoffLimit":2,"command":["true"],"env":[{"name":"A","value":"b"}],"image":"busybox:1.37","pendingTimeoutSeconds":0,"schedule":"2090-01-01T09:00:00.5+09:00","startingDeadlineSeconds":0,"suspend":false,"template":{"metadata":{"labels":{"a":"b"}},"spec":{"containers":[{"name":"main","resources":{"limits":{"memory":"64Mi"}}}]}},"ttlSecondsAfterFinished":0}}
    want: Scheduled=Scheduled Current Healthy
  creationTimestamp: "2026-12-25T14:26:30Z"
  generation: 1
  name: waiting
  namespace: e2e-h2vq6
  uid: f4b460f9-b2fd-4c02-bce2-1257d38c9611
spec:
  activeDeadlineSeconds: 60
  backoffLimit: 2
  command:
  - "true"
  env:
  - name: A
    value: b
  image: busybox:1.37
  pendingTimeoutSeconds: 0
  schedule: "2090-01-01T09:00:00.5+09:00"
  startingDeadlineSeconds: 0
  suspend: false
  template:
    metadata:
      labels:
        a: b
    spec:
      containers:
      - name: main
        resources:
          limits:
            memory: 64Mi
  ttlSecondsAfterFinished: 0
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:30Z"
    message: Scheduled for 2090-01-01T09:00:00.5+09:00
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  observedGeneration: 1
---
apiVersion: example.kazk.dev/v1alpha1
kind: At
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"At","metadata":{"annotations":{"want":"Complete=WarmingUp Current Healthy"},"name":"warm","namespace":"e2e-h2vq6"},"spec":{"command":["true"],"schedule":"2090-01-01T09:00:00.5+09:00","warmupSeconds":2147483647}}
    want: Complete=WarmingUp Current Healthy
  creationTimestamp: "2026-12-25T14:26:30Z"
  generation: 1
  name: warm
  namespace: e2e-h2vq6
  uid: 0c9693ad-9dce-40a7-a532-19ed7bf50147
spec:
  command:
  - "true"
  schedule: "2090-01-01T09:00:00.5+09:00"
  warmupSeconds: 2147483647
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:30Z"
    message: Pod warm-9cde635d1c-1 holds the command until 2090-01-01T09:00:00.5+09:00
    observedGeneration: 1
    reason: WarmingUp
    status: "False"
    type: Complete
  - lastTransitionTime: "2026-12-25T14:26:30Z"
    message: Scheduled for 2090-01-01T09:00:00.5+09:00
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  observedGeneration: 1
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=Expired Current Healthy"},"name":"failed","namespace":"e2e-h2vq6"},"spec":{"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["false"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"notAfter":"2026-12-25T14:26:40Z","notBefore":"2026-12-25T14:26:40Z","schedule":"* * * * * *"}}
    want: Ready=Expired Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:notAfter: {}
        f:notBefore: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:lastFailedTime: {}
        f:lastScheduleTime: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:notAfter: {}
          f:notBefore: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:43Z"
  name: failed
  namespace: e2e-h2vq6
  uid: 8bcb54ce-072b-46bf-9240-df3ff18322bb
spec:
  catchUpLimit: 1
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "false"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  notAfter: "2026-12-25T14:26:40Z"
  notBefore: "2026-12-25T14:26:40Z"
  schedule: '* * * * * *'
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: No slot is left up to spec.notAfter
    observedGeneration: 1
    reason: Expired
    status: "True"
    type: Ready
  consecutiveFailures: 1
  lastFailedTime: "2026-12-25T14:26:43Z"
  lastScheduleTime: "2026-12-25T14:26:40Z"
  observedGeneration: 1
  observedSchedule:
    notAfter: "2026-12-25T14:26:40Z"
    notBefore: "2026-12-25T14:26:40Z"
    schedule: '* * * * * *'
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=Scheduled Current Healthy"},"name":"interval","namespace":"e2e-h2vq6"},"spec":{"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"schedule":"@every 24h"}}
    want: Ready=Scheduled Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:nextScheduleTime: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:32Z"
  name: interval
  namespace: e2e-h2vq6
  uid: 41a7d71c-c837-42da-becf-7f66405b9417
spec:
  catchUpLimit: 1
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  schedule: '@every 24h'
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: Runs on the schedule "@every 24h" in UTC
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Ready
  consecutiveFailures: 0
  nextScheduleTime: "2026-12-26T14:26:32Z"
  observedGeneration: 1
  observedSchedule:
    schedule: '@every 24h'
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=NeverFires Current Healthy"},"name":"never-fires","namespace":"e2e-h2vq6"},"spec":{"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"schedule":"0 0 31 2 *"}}
    want: Ready=NeverFires Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:32Z"
  name: never-fires
  namespace: e2e-h2vq6
  uid: fb9c4e83-fb5a-4550-9fbd-7bc95315ae70
spec:
  catchUpLimit: 1
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  schedule: 0 0 31 2 *
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: 'The schedule "0 0 31 2 *" never fires: no such date exists'
    observedGeneration: 1
    reason: NeverFires
    status: "True"
    type: Ready
  consecutiveFailures: 0
  observedGeneration: 1
  observedSchedule:
    schedule: 0 0 31 2 *
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=Waiting Current Healthy"},"name":"queued","namespace":"e2e-h2vq6"},"spec":{"concurrencyPolicy":"Forbid","jobTemplate":{"spec":{"suspend":true,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"notAfter":"2026-12-25T14:26:40Z","schedule":"* * * * * *"}}
    want: Ready=Waiting Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:suspend: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:notAfter: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:active: {}
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:lastScheduleTime: {}
        f:lastSkippedTime: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:notAfter: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:40Z"
  name: queued
  namespace: e2e-h2vq6
  uid: 503071ad-d227-4f8d-baa7-1c3eeaf7c21f
spec:
  catchUpLimit: 1
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      suspend: true
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  notAfter: "2026-12-25T14:26:40Z"
  schedule: '* * * * * *'
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  active:
  - apiVersion: batch/v1
    kind: Job
    name: queued-1798208793
    namespace: e2e-h2vq6
    uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
  activeCount: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: The slot at 2026-12-25T14:26:40Z waits for Job queued-1798208793 to finish
    observedGeneration: 1
    reason: Waiting
    status: "True"
    type: Ready
  consecutiveFailures: 0
  lastScheduleTime: "2026-12-25T14:26:33Z"
  lastSkippedTime: "2026-12-25T14:26:39Z"
  observedGeneration: 1
  observedSchedule:
    notAfter: "2026-12-25T14:26:40Z"
    schedule: '* * * * * *'
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Stalled=JobRefused Failed Degraded"},"name":"refused","namespace":"e2e-h2vq6"},"spec":{"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"Not_A_Name"}],"restartPolicy":"Never"}}}},"notAfter":"2026-12-25T14:26:40Z","notBefore":"2026-12-25T14:26:40Z","schedule":"* * * * * *"}}
    want: Stalled=JobRefused Failed Degraded
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"Not_A_Name"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:notAfter: {}
        f:notBefore: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Stalled"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:notAfter: {}
          f:notBefore: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:40Z"
  name: refused
  namespace: e2e-h2vq6
  uid: 8cd73671-2db4-40b2-a472-bb4aaf4d9e71
spec:
  catchUpLimit: 1
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: Not_A_Name
          restartPolicy: Never
  notAfter: "2026-12-25T14:26:40Z"
  notBefore: "2026-12-25T14:26:40Z"
  schedule: '* * * * * *'
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:40Z"
    message: 'Job refused-1798208800 was refused: Job.batch "refused-1798208800" is
      invalid: spec.template.spec.containers[0].name: Invalid value: "Not_A_Name":
      a lowercase RFC 1123 label must consist of lower case alphanumeric characters
      or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or
      ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')'
    observedGeneration: 1
    reason: JobRefused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:40Z"
    message: 'Job refused-1798208800 was refused: Job.batch "refused-1798208800" is
      invalid: spec.template.spec.containers[0].name: Invalid value: "Not_A_Name":
      a lowercase RFC 1123 label must consist of lower case alphanumeric characters
      or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or
      ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')'
    observedGeneration: 1
    reason: JobRefused
    status: "True"
    type: Stalled
  consecutiveFailures: 0
  observedGeneration: 1
  observedSchedule:
    notAfter: "2026-12-25T14:26:40Z"
    notBefore: "2026-12-25T14:26:40Z"
    schedule: '* * * * * *'
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=Scheduled Current Healthy"},"name":"scheduled","namespace":"e2e-h2vq6"},"spec":{"catchUpLimit":3,"concurrencyPolicy":"Replace","failedJobsHistoryLimit":0,"jitterSeconds":600,"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"schedule":"30 2 29 2 *","startingDeadlineSeconds":60,"successfulJobsHistoryLimit":0,"timeZone":"America/New_York"}}
    want: Ready=Scheduled Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jitterSeconds: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:schedule: {}
        f:startingDeadlineSeconds: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
        f:timeZone: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:nextScheduleTime: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:32Z"
  name: scheduled
  namespace: e2e-h2vq6
  uid: 0be7afae-f6cc-4142-9ffb-df3ded2c0141
spec:
  catchUpLimit: 3
  concurrencyPolicy: Replace
  failedJobsHistoryLimit: 0
  jitterSeconds: 600
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  schedule: 30 2 29 2 *
  startingDeadlineSeconds: 60
  successfulJobsHistoryLimit: 0
  suspend: false
  timeZone: America/New_York
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: Runs on the schedule "30 2 29 2 *" in America/New_York, delayed by a
      jitter of 55s
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Ready
  consecutiveFailures: 0
  nextScheduleTime: "2028-02-29T07:30:55Z"
  observedGeneration: 1
  observedSchedule:
    schedule: 30 2 29 2 *
    since: "2026-12-25T14:26:32Z"
    timeZone: America/New_York
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=Expired Current Healthy"},"name":"succeeded","namespace":"e2e-h2vq6"},"spec":{"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"notAfter":"2026-12-25T14:26:40Z","notBefore":"2026-12-25T14:26:40Z","schedule":"* * * * * *"}}
    want: Ready=Expired Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:notAfter: {}
        f:notBefore: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:lastScheduleTime: {}
        f:lastSuccessfulTime: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:notAfter: {}
          f:notBefore: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:43Z"
  name: succeeded
  namespace: e2e-h2vq6
  uid: e4cbf5ca-261f-4048-a30a-bfadb621f08c
spec:
  catchUpLimit: 1
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  notAfter: "2026-12-25T14:26:40Z"
  notBefore: "2026-12-25T14:26:40Z"
  schedule: '* * * * * *'
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: No slot is left up to spec.notAfter
    observedGeneration: 1
    reason: Expired
    status: "True"
    type: Ready
  consecutiveFailures: 0
  lastScheduleTime: "2026-12-25T14:26:40Z"
  lastSuccessfulTime: "2026-12-25T14:26:43Z"
  observedGeneration: 1
  observedSchedule:
    notAfter: "2026-12-25T14:26:40Z"
    notBefore: "2026-12-25T14:26:40Z"
    schedule: '* * * * * *'
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"example.kazk.dev/v1alpha1","kind":"CronJob","metadata":{"annotations":{"want":"Ready=Suspended Current Suspended"},"name":"suspended","namespace":"e2e-h2vq6"},"spec":{"jobTemplate":{"spec":{"backoffLimit":0,"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"command":["true"],"image":"busybox:1.37","name":"main"}],"restartPolicy":"Never"}}}},"schedule":"@yearly","suspend":true}}
    want: Ready=Suspended Current Suspended
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  managedFields:
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:want: {}
      f:spec:
        .: {}
        f:catchUpLimit: {}
        f:concurrencyPolicy: {}
        f:failedJobsHistoryLimit: {}
        f:jobTemplate:
          .: {}
          f:spec:
            .: {}
            f:backoffLimit: {}
            f:template:
              .: {}
              f:spec:
                .: {}
                f:automountServiceAccountToken: {}
                f:containers:
                  .: {}
                  k:{"name":"main"}:
                    .: {}
                    f:command: {}
                    f:image: {}
                    f:name: {}
                f:restartPolicy: {}
        f:schedule: {}
        f:successfulJobsHistoryLimit: {}
        f:suspend: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T14:26:32Z"
  - apiVersion: example.kazk.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:activeCount: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:consecutiveFailures: {}
        f:observedGeneration: {}
        f:observedSchedule:
          .: {}
          f:schedule: {}
          f:since: {}
          f:timeZone: {}
    manager: manager
    operation: Update
    subresource: status
    time: "2026-12-25T14:26:32Z"
  name: suspended
  namespace: e2e-h2vq6
  uid: 338e072c-c982-4444-afa1-feec57abf0a2
spec:
  catchUpLimit: 1
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          automountServiceAccountToken: false
          containers:
          - command:
            - "true"
            image: busybox:1.37
            name: main
          restartPolicy: Never
  schedule: '@yearly'
  successfulJobsHistoryLimit: 3
  suspend: true
status:
  activeCount: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:32Z"
    message: No slot runs while spec.suspend is true
    observedGeneration: 1
    reason: Suspended
    status: "True"
    type: Ready
  consecutiveFailures: 0
  observedGeneration: 1
  observedSchedule:
    schedule: '@yearly'
    since: "2026-12-25T14:26:32Z"
    timeZone: UTC
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Ready=Running Current Healthy"},"name":"chefs","namespace":"e2e-h2vq6"},"spec":{"watch":{"resource":"chefs"}}}
    want: Ready=Running Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  name: chefs
  namespace: e2e-h2vq6
  uid: b08440e0-350c-4536-9a33-47fc9e2a5897
spec:
  watch:
    resource: chefs
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'watching chefs.diy.metacontroller.io in namespace e2e-h2vq6; a sync
      is failing: Chef e2e-h2vq6/broken: main.jsonnet:1:41-66 Field does not exist:
      values'
    observedGeneration: 1
    reason: Running
    status: "True"
    type: Ready
  observedGeneration: 1
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Ready=Running Current Healthy"},"name":"copy","namespace":"e2e-h2vq6"},"spec":{"attachments":[{"nameSelector":["copy"],"resource":"configmaps","updateStrategy":{"method":"InPlace"}}],"hooks":{"finalize":{"jsonnet":{"source":"function(request) {finalized: true}"}},"sync":{"jsonnet":{"source":"function(request) {attachments: [{apiVersion: 'v1', kind: 'ConfigMap', metadata: {name: 'copy'}, data: request.watch.data}]}"}}},"watch":{"labelSelector":{"matchLabels":{"copy":"yes"}},"resource":"configmaps"}}}
    want: Ready=Running Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  finalizers:
  - metac.openebs.io/release-finalizers
  generation: 1
  name: copy
  namespace: e2e-h2vq6
  uid: 4b6ddbf0-52ba-4f31-b4af-7b93524b5c88
spec:
  attachments:
  - nameSelector:
    - copy
    resource: configmaps
    updateStrategy:
      method: InPlace
  hooks:
    finalize:
      jsonnet:
        source: 'function(request) {finalized: true}'
    sync:
      jsonnet:
        source: 'function(request) {attachments: [{apiVersion: ''v1'', kind: ''ConfigMap'',
          metadata: {name: ''copy''}, data: request.watch.data}]}'
  watch:
    labelSelector:
      matchLabels:
        copy: "yes"
    resource: configmaps
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: watching configmaps in namespace e2e-h2vq6
    observedGeneration: 1
    reason: Running
    status: "True"
    type: Ready
  observedGeneration: 1
  protected:
    apiVersion: v1
    namespace: e2e-h2vq6
    resource: configmaps
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Stalled=Forbidden Failed Degraded"},"name":"forbidden","namespace":"e2e-h2vq6"},"spec":{"hooks":{"sync":{"jsonnet":{"source":"function(request) {}"}}},"watch":{"resource":"secrets"}}}
    want: Stalled=Forbidden Failed Degraded
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: forbidden
  namespace: e2e-h2vq6
  uid: 4503e087-28f8-4447-bdf5-93f8575fe284
spec:
  hooks:
    sync:
      jsonnet:
        source: function(request) {}
  watch:
    resource: secrets
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'spec.watch: secrets is forbidden: User "system:serviceaccount:e2e-h2vq6:default"
      cannot list resource "secrets" in API group "" in the namespace "e2e-h2vq6"'
    observedGeneration: 1
    reason: Forbidden
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'spec.watch: secrets is forbidden: User "system:serviceaccount:e2e-h2vq6:default"
      cannot list resource "secrets" in API group "" in the namespace "e2e-h2vq6"'
    observedGeneration: 1
    reason: Forbidden
    status: "True"
    type: Stalled
  observedGeneration: 1
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Stalled=JsonnetError Failed Degraded"},"name":"misspelt","namespace":"e2e-h2vq6"},"spec":{"hooks":{"sync":{"jsonnet":{"source":"function(request) {"}}},"watch":{"resource":"configmaps"}}}
    want: Stalled=JsonnetError Failed Degraded
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: misspelt
  namespace: e2e-h2vq6
  uid: 7e22598e-6d74-4ffc-a5ba-0367956a02f1
spec:
  hooks:
    sync:
      jsonnet:
        source: function(request) {
  watch:
    resource: configmaps
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'spec.hooks.sync: sync.jsonnet:1:20 Unexpected: end of file while parsing
      field definition'
    observedGeneration: 1
    reason: JsonnetError
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'spec.hooks.sync: sync.jsonnet:1:20 Unexpected: end of file while parsing
      field definition'
    observedGeneration: 1
    reason: JsonnetError
    status: "True"
    type: Stalled
  observedGeneration: 1
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Ready=Running Current Healthy"},"name":"recipes","namespace":"e2e-h2vq6"},"spec":{"watch":{"resource":"recipes"}}}
    want: Ready=Running Current Healthy
  creationTimestamp: "2026-12-25T14:26:32Z"
  generation: 1
  name: recipes
  namespace: e2e-h2vq6
  uid: 75ae1b7e-df34-4d90-911b-746b9838b121
spec:
  watch:
    resource: recipes
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: watching recipes.diy.metacontroller.io in namespace e2e-h2vq6
    observedGeneration: 1
    reason: Running
    status: "True"
    type: Ready
  observedGeneration: 1
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Ready=Running Current Healthy"},"name":"suites","namespace":"e2e-h2vq6"},"spec":{"watch":{"resource":"suites"}}}
    want: Ready=Running Current Healthy
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: suites
  namespace: e2e-h2vq6
  uid: 84182755-6717-4c23-9a24-d392138801dc
spec:
  watch:
    resource: suites
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: watching suites.diy.metacontroller.io in namespace e2e-h2vq6
    observedGeneration: 1
    reason: Running
    status: "True"
    type: Ready
  observedGeneration: 1
---
apiVersion: metac.openebs.io/v1alpha1
kind: GenericController
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"metac.openebs.io/v1alpha1","kind":"GenericController","metadata":{"annotations":{"want":"Ready=UnknownResource InProgress Progressing"},"name":"waiting","namespace":"e2e-h2vq6"},"spec":{"hooks":{"sync":{"jsonnet":{"source":"function(request) {}"}}},"watch":{"resource":"unicorns"}}}
    want: Ready=UnknownResource InProgress Progressing
  creationTimestamp: "2026-12-25T14:26:33Z"
  generation: 1
  name: waiting
  namespace: e2e-h2vq6
  uid: 13863718-af86-4a4b-bffd-ee54e5208f14
spec:
  hooks:
    sync:
      jsonnet:
        source: function(request) {}
  watch:
    resource: unicorns
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:33Z"
    message: 'spec.watch: unknown resource unicorns'
    observedGeneration: 1
    reason: UnknownResource
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:40Z"
  generateName: failed-1798208800-
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
    batch.kubernetes.io/job-name: failed-1798208800
    controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
    job-name: failed-1798208800
  name: failed-1798208800-bplrm
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: failed-1798208800
    uid: 1fb9c688-a401-4812-9954-8212f8ed3785
  uid: cb17f500-bb78-47ac-bb17-9836e2f5938f
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - "false"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:42Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://503f6947dd3348381617ee560ca3df0089723300fca3c529ba08e58fe8bdc011
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://503f6947dd3348381617ee560ca3df0089723300fca3c529ba08e58fe8bdc011
        exitCode: 1
        finishedAt: "2026-12-25T14:26:40Z"
        reason: Error
        startedAt: "2026-12-25T14:26:40Z"
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  observedGeneration: 1
  phase: Failed
  podIP: 10.213.2.49
  podIPs:
  - ip: 10.213.2.49
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:40Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.kazk.dev/attempt: '{"created":"2026-12-25T14:26:31.228707612Z","schedule":"2020-01-01T00:00:00Z","generation":1,"specHash":"b7aee327fa","containers":["main"]}'
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  labels:
    example.kazk.dev/at: failed
    velero.io/exclude-from-backup: "true"
  name: failed-d40aa3ddb5-1
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: At
    name: failed
    uid: 03db208f-c732-4d42-b97e-192dac976de2
  uid: c6c3825a-8a85-473d-9b1d-119c66963336
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - sh
    - -c
    - exit 3
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:34Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://79344040e1bb115ed97a9d3c14ceb6bf6fcf56f8bf61e1c7dd19446022fc185f
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://79344040e1bb115ed97a9d3c14ceb6bf6fcf56f8bf61e1c7dd19446022fc185f
        exitCode: 3
        finishedAt: "2026-12-25T14:26:32Z"
        reason: Error
        startedAt: "2026-12-25T14:26:32Z"
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  observedGeneration: 1
  phase: Failed
  podIP: 10.213.2.46
  podIPs:
  - ip: 10.213.2.46
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.kazk.dev/attempt: '{"created":"2026-12-25T14:26:30.984043452Z","schedule":"2020-01-01T00:00:00Z","generation":1,"specHash":"e175d112d2","containers":["main"]}'
  creationTimestamp: "2026-12-25T14:26:31Z"
  finalizers:
  - example.kazk.dev/outcome
  generation: 1
  labels:
    example.kazk.dev/at: pending
    velero.io/exclude-from-backup: "true"
  name: pending-d9ec283541-1
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: At
    name: pending
    uid: e099c454-9056-4262-84d5-148bdc6d890b
  uid: d29a6860-f2c2-49a7-a0c1-d836dfeec603
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - "true"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeSelector:
    node: missing
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    message: '0/1 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector.
      no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption
      is not helpful for scheduling.'
    observedGeneration: 1
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.kazk.dev/attempt: '{"created":"2026-12-25T14:26:31.021840942Z","schedule":"2020-01-01T00:00:00Z","generation":1,"specHash":"96d374290c","containers":["main"]}'
  creationTimestamp: "2026-12-25T14:26:31Z"
  finalizers:
  - example.kazk.dev/outcome
  generation: 1
  labels:
    example.kazk.dev/at: running
    velero.io/exclude-from-backup: "true"
  name: running-a3ad4ce46c-1
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: At
    name: running
    uid: 3ba43ead-868c-4646-90d4-67718bde6e08
  uid: 5a3cde6e-097a-4741-a69d-975a013fcb09
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - sleep
    - "86400"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:33Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:33Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d5c04a35a2e5d7c48b1af4fe9ecf5e2c8b0c70327bc6123d38372a17df8e8a5d
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:26:32Z"
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  observedGeneration: 1
  phase: Running
  podIP: 10.213.2.42
  podIPs:
  - ip: 10.213.2.42
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.kazk.dev/attempt: '{"created":"2026-12-25T14:26:31.173970015Z","schedule":"2020-01-01T00:00:00Z","generation":1,"specHash":"0b74ed12a3","containers":["main"]}'
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 1
  labels:
    example.kazk.dev/at: succeeded
    velero.io/exclude-from-backup: "true"
  name: succeeded-0226ef0558-1
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: At
    name: succeeded
    uid: 0969e471-c8e2-450d-83ec-de2f26d24d81
  uid: d79ee0ed-93ff-4229-ac64-5974697d492c
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - "true"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:34Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://4ca6a7f395771b35e4b3c170e1884c68025ffbd8969d4c9fa1a82cd4ce18be9e
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://4ca6a7f395771b35e4b3c170e1884c68025ffbd8969d4c9fa1a82cd4ce18be9e
        exitCode: 0
        finishedAt: "2026-12-25T14:26:32Z"
        reason: Completed
        startedAt: "2026-12-25T14:26:32Z"
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  observedGeneration: 1
  phase: Succeeded
  podIP: 10.213.2.44
  podIPs:
  - ip: 10.213.2.44
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T14:26:40Z"
  generateName: succeeded-1798208800-
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
    batch.kubernetes.io/job-name: succeeded-1798208800
    controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
    job-name: succeeded-1798208800
  name: succeeded-1798208800-zscsq
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: succeeded-1798208800
    uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
  uid: d108b45e-ae68-46fe-bfe4-b09d47f172cd
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - "true"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:42Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:40Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0785d01dabb1803b611a25c57f6394756948763504afc093b4c7f61672e1e150
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://0785d01dabb1803b611a25c57f6394756948763504afc093b4c7f61672e1e150
        exitCode: 0
        finishedAt: "2026-12-25T14:26:40Z"
        reason: Completed
        startedAt: "2026-12-25T14:26:40Z"
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  observedGeneration: 1
  phase: Succeeded
  podIP: 10.213.2.50
  podIPs:
  - ip: 10.213.2.50
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:40Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.kazk.dev/attempt: '{"created":"2026-12-25T14:26:31.370716308Z","schedule":"2020-01-01T00:00:00Z","generation":1,"specHash":"5b48e491fa","containers":["main"]}'
    example.kazk.dev/stopped: '{"reason":"DeadlineExceeded","message":"The run took
      longer than its limit of 3s","time":"2026-12-25T14:26:35.001030507Z"}'
  creationTimestamp: "2026-12-25T14:26:31Z"
  generation: 2
  labels:
    example.kazk.dev/at: timed-out
    velero.io/exclude-from-backup: "true"
  name: timed-out-ff5f7534a1-1
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: At
    name: timed-out
    uid: 9da44a2c-7b52-4a5f-8dbd-ba8da4b441c0
  uid: 3633fa7d-d19b-4c46-943e-95fbb37d7bd8
spec:
  activeDeadlineSeconds: 1
  automountServiceAccountToken: false
  containers:
  - command:
    - sleep
    - "86400"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:38Z"
    observedGeneration: 2
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 2
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:35Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:35Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:31Z"
    observedGeneration: 2
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://f722ef4c47f8f0a63d344aa4e7d738b30b820d70783adf1ce4c49189f50e909f
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://f722ef4c47f8f0a63d344aa4e7d738b30b820d70783adf1ce4c49189f50e909f
        exitCode: 137
        finishedAt: "2026-12-25T14:26:38Z"
        reason: Error
        startedAt: "2026-12-25T14:26:32Z"
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  message: Pod was active on the node longer than the specified deadline
  observedGeneration: 2
  phase: Failed
  podIP: 10.213.2.47
  podIPs:
  - ip: 10.213.2.47
  qosClass: BestEffort
  reason: DeadlineExceeded
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    example.kazk.dev/attempt: '{"created":"2026-12-25T14:26:30.958552531Z","schedule":"2090-01-01T09:00:00.5+09:00","generation":1,"specHash":"8c88da459f","containers":["main"],"warm":true}'
  creationTimestamp: "2026-12-25T14:26:30Z"
  finalizers:
  - example.kazk.dev/outcome
  generation: 1
  labels:
    example.kazk.dev/at: warm
    velero.io/exclude-from-backup: "true"
  name: warm-9cde635d1c-1
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: At
    name: warm
    uid: 0c9693ad-9dce-40a7-a532-19ed7bf50147
  uid: b13d1ad5-d734-4e87-8191-4db00b94ebbc
spec:
  automountServiceAccountToken: false
  containers:
  - command:
    - /.cnat/cnat-gate
    - --at=2090-01-01T09:00:00.5+09:00
    - --report=/dev/termination-log
    - --
    - "true"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: main
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /.cnat
      name: cnat-gate
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - command:
    - /cnat-gate
    - install
    - /.cnat
    image: controller:latest
    imagePullPolicy: IfNotPresent
    name: cnat-gate
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      readOnlyRootFilesystem: true
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /.cnat
      name: cnat-gate
  nodeName: node
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - emptyDir: {}
    name: cnat-gate
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:33Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:34Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:34Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T14:26:30Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://32deaafdf19a28726926bc2380ba5afb3ca5a93d48cbd9290a41ff3f0244f71a
    image: docker.io/library/busybox:1.36
    imageID: sha256:d830fc81dd914ee62dfae36a2543d13a2d14f7a748e3db2b2acf5c17f5cd3ea8
    lastState: {}
    name: main
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T14:26:33Z"
    volumeMounts:
    - mountPath: /.cnat
      name: cnat-gate
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.213.2.1
  hostIPs:
  - ip: 10.213.2.1
  initContainerStatuses:
  - containerID: containerd://d56aa8d17167456c7645d0b76ccefc3af94ea35936a9f066602d7f83589c4a6a
    image: docker.io/library/controller:latest
    imageID: sha256:6e533263eb69cee8ee012a92fe3e6d727abb93bee4f3edc82642e022ac688650
    lastState: {}
    name: cnat-gate
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://d56aa8d17167456c7645d0b76ccefc3af94ea35936a9f066602d7f83589c4a6a
        exitCode: 0
        finishedAt: "2026-12-25T14:26:32Z"
        reason: Completed
        startedAt: "2026-12-25T14:26:32Z"
    volumeMounts:
    - mountPath: /.cnat
      name: cnat-gate
  observedGeneration: 1
  phase: Running
  podIP: 10.213.2.45
  podIPs:
  - ip: 10.213.2.45
  qosClass: BestEffort
  startTime: "2026-12-25T14:26:31Z"
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-12-25T14:26:40Z"
  creationTimestamp: "2026-12-25T14:26:40Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
    batch.kubernetes.io/job-name: failed-1798208800
    controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
    job-name: failed-1798208800
  name: failed-1798208800
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: CronJob
    name: failed
    uid: 8bcb54ce-072b-46bf-9240-df3ff18322bb
  uid: 1fb9c688-a401-4812-9954-8212f8ed3785
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
        batch.kubernetes.io/job-name: failed-1798208800
        controller-uid: 1fb9c688-a401-4812-9954-8212f8ed3785
        job-name: failed-1798208800
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - "false"
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastProbeTime: "2026-12-25T14:26:43Z"
    lastTransitionTime: "2026-12-25T14:26:43Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-25T14:26:43Z"
    lastTransitionTime: "2026-12-25T14:26:43Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2026-12-25T14:26:40Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-12-25T14:26:33Z"
  creationTimestamp: "2026-12-25T14:26:33Z"
  finalizers:
  - example.kazk.dev/outcome
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
    batch.kubernetes.io/job-name: queued-1798208793
    controller-uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
    job-name: queued-1798208793
  name: queued-1798208793
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: CronJob
    name: queued
    uid: 503071ad-d227-4f8d-baa7-1c3eeaf7c21f
  uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
  suspend: true
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
        batch.kubernetes.io/job-name: queued-1798208793
        controller-uid: de89ff67-6873-468e-96f8-7f5c75bfcb3c
        job-name: queued-1798208793
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - "true"
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastProbeTime: "2026-12-25T14:26:33Z"
    lastTransitionTime: "2026-12-25T14:26:33Z"
    message: Job suspended
    reason: JobSuspended
    status: "True"
    type: Suspended
  ready: 0
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-12-25T14:26:40Z"
  creationTimestamp: "2026-12-25T14:26:40Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
    batch.kubernetes.io/job-name: succeeded-1798208800
    controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
    job-name: succeeded-1798208800
  name: succeeded-1798208800
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: example.kazk.dev/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: CronJob
    name: succeeded
    uid: e4cbf5ca-261f-4048-a30a-bfadb621f08c
  uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
        batch.kubernetes.io/job-name: succeeded-1798208800
        controller-uid: 6526ed81-4e4f-465f-a092-a8012b0d9258
        job-name: succeeded-1798208800
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - "true"
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  completionTime: "2026-12-25T14:26:43Z"
  conditions:
  - lastProbeTime: "2026-12-25T14:26:43Z"
    lastTransitionTime: "2026-12-25T14:26:43Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastProbeTime: "2026-12-25T14:26:43Z"
    lastTransitionTime: "2026-12-25T14:26:43Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T14:26:40Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
data:
  main.jsonnet: 'function(request) {status: {double: 2 * request.watch.spec.values.number}}'
kind: ConfigMap
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{"main.jsonnet":"function(request) {status: {double: 2 * request.watch.spec.values.number}}"},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"copy":"yes"},"name":"code","namespace":"e2e-h2vq6"}}
  creationTimestamp: "2026-12-25T14:26:32Z"
  finalizers:
  - protect.gctl.metac.openebs.io/e2e-h2vq6-copy
  labels:
    copy: "yes"
  name: code
  namespace: e2e-h2vq6
  uid: 5ea10add-b3fa-40b0-bc89-656873f25b20
---
apiVersion: v1
data:
  main.jsonnet: 'function(request) {status: {double: 2 * request.watch.spec.values.number}}'
kind: ConfigMap
metadata:
  annotations:
    5ea10add-b3fa-40b0-bc89-656873f25b20/gctl-last-applied: '{"apiVersion":"v1","data":{"main.jsonnet":"function(request)
      {status: {double: 2 * request.watch.spec.values.number}}"},"kind":"ConfigMap","metadata":{"name":"copy","namespace":"e2e-h2vq6"}}'
    metac.openebs.io/created-by-controller: e2e-h2vq6/copy
    metac.openebs.io/created-due-to-watch: 5ea10add-b3fa-40b0-bc89-656873f25b20
  creationTimestamp: "2026-12-25T14:26:33Z"
  name: copy
  namespace: e2e-h2vq6
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: ConfigMap
    name: code
    uid: 5ea10add-b3fa-40b0-bc89-656873f25b20
  uid: be2f0a16-7549-48ad-85b7-313683117469
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T14:26:29Z"
  name: default
  namespace: e2e-h2vq6
  uid: 06262811-335c-4f6e-a145-be2377e22c01
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"Role","metadata":{"annotations":{},"name":"hooks","namespace":"e2e-h2vq6"},"rules":[{"apiGroups":["diy.metacontroller.io"],"resources":["*"],"verbs":["get","list","watch","create","update"]},{"apiGroups":[""],"resources":["configmaps"],"verbs":["get","list","watch","create","update","delete"]},{"apiGroups":[""],"resources":["events"],"verbs":["create","patch"]}]}
  creationTimestamp: "2026-12-25T14:26:32Z"
  name: hooks
  namespace: e2e-h2vq6
  uid: 4c7a86b4-05f2-4da9-b0ab-489fe0dce2dc
rules:
- apiGroups:
  - diy.metacontroller.io
  resources:
  - '*'
  verbs:
  - get
  - list
  - watch
  - create
  - update
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"rbac.authorization.k8s.io/v1","kind":"RoleBinding","metadata":{"annotations":{},"name":"hooks","namespace":"e2e-h2vq6"},"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"Role","name":"hooks"},"subjects":[{"kind":"ServiceAccount","name":"default"}]}
  creationTimestamp: "2026-12-25T14:26:32Z"
  name: hooks
  namespace: e2e-h2vq6
  uid: 6be68c0e-98eb-46ed-8ad8-cd4f79a29fdb
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: hooks
subjects:
- kind: ServiceAccount
  name: default
