# Every 15 seconds, one Job at a time. After an outage the last 20 slots run in
# order. The Job's name ends in its slot, in Unix time, so each knows which it is.
apiVersion: example.kazk.dev/v1alpha1
kind: CronJob
metadata:
  name: queue
spec:
  schedule: "*/15 * * * * *"
  concurrencyPolicy: Forbid
  catchUpLimit: 20
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: export
            image: busybox:1.37
            command: [sh, -c, 'echo "exporting up to $(date -u -Iseconds -d "@${JOB##*-}")"']
            env:
            - name: JOB
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
