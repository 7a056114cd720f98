# The shape that `kubectl create cronjob -o yaml` printed before Kubernetes 1.34.
apiVersion: batch/v1
kind: CronJob
metadata:
  creationTimestamp: null
  name: generated
spec:
  jobTemplate:
    metadata:
      creationTimestamp: null
      name: generated
    spec:
      template:
        metadata:
          creationTimestamp: null
        spec:
          containers:
          - command: ["true"]
            image: busybox:1.37
            name: generated
            resources: {}
          restartPolicy: OnFailure
  schedule: "* * * * *"
status: {}
---
# A Job with no labels of its own takes those of its Pods, so one label more would show.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: a-name-of-fifty-two-characters-the-most-there-can-be
  labels: {only-on: cronjob}
  annotations: {only-on: cronjob}
spec:
  schedule: "*/1 * ? JAN-DEC sun-sat"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: report}
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: "busybox:1.37", command: ["true"]}
---
# Every field of the spec, and what built-in kinds accept but a generated schema does not:
# a bare fraction for a quantity, and a variable that is set twice.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: full
spec:
  schedule: "* * * * *"
  timeZone: Asia/Kathmandu
  startingDeadlineSeconds: 300
  concurrencyPolicy: Replace
  suspend: false
  successfulJobsHistoryLimit: 5
  failedJobsHistoryLimit: 2
  jobTemplate:
    metadata:
      labels: {team: billing}
      annotations: {example.com/runbook: "none, yet"}
    spec:
      completionMode: Indexed
      completions: 1
      backoffLimit: 2
      activeDeadlineSeconds: 600
      ttlSecondsAfterFinished: 3600
      podFailurePolicy:
        rules:
        - action: FailJob
          onExitCodes: {operator: In, values: [42]}
      template:
        metadata:
          labels: {app: invoices}
          annotations: {example.com/scrape: "false"}
        spec:
          restartPolicy: Never
          securityContext: {runAsUser: 65532}
          tolerations:
          - {key: batch, operator: Exists}
          volumes:
          - name: scratch
            emptyDir: {sizeLimit: 1Gi}
          containers:
          - name: main
            image: busybox:1.37
            command: ["true"]
            env:
            - {name: LEVEL, value: info}
            - {name: LEVEL, value: debug}
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 0.01, memory: 8Mi}
            volumeMounts:
            - {name: scratch, mountPath: /scratch}
