# Plays a tournament's shards side by side; merge.yaml then joins them. See docs/deploy.md.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tournament-results
spec:
  accessModes: [ReadWriteMany] # every shard writes its own files into the one folder
  resources:
    requests: {storage: 5Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: tournament-shards
spec:
  completionMode: Indexed
  completions: 4 # change SHARDS with it
  parallelism: 4
  backoffLimit: 12 # a shard that is started again resumes
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      shareProcessNamespace: true # so that something reaps the children of a killed bot
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: shard
          image: registry.example.com/hornref:1.2.0 # where you pushed the image
          command:
            - sh
            - -c
            # Kubernetes counts from 0, and shards from 1.
            - >-
              exec hornref tournament /tournament/tournament.toml --out /results/run
              --shard "$((JOB_COMPLETION_INDEX + 1))/$SHARDS"
          env:
            - {name: SHARDS, value: "4"}
          resources:
            # No CPU limit: a throttled bot would miss its time.
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tournament, mountPath: /tournament, readOnly: true}
            - {name: results, mountPath: /results}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tournament
          configMap: {name: tournament, defaultMode: 0555}
        - name: results
          persistentVolumeClaim: {claimName: tournament-results}
        - name: tmp
          emptyDir: {sizeLimit: 256Mi}
