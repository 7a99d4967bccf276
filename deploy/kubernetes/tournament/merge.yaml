# Merges the shards and plays what is missing. Then it stays for an hour, because kubectl cp
# cannot copy the results from a pod that has ended.
apiVersion: v1
kind: Pod
metadata:
  name: tournament-merge
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  enableServiceLinks: false
  shareProcessNamespace: true
  securityContext:
    runAsNonRoot: true
    fsGroup: 10001
    seccompProfile: {type: RuntimeDefault}
  initContainers:
    - name: merge
      image: &image registry.example.com/hornref:1.2.0 # where you pushed the image
      command: [hornref, tournament, /tournament/tournament.toml, --out, /results/run]
      resources:
        requests: {cpu: "1", memory: 1Gi}
        limits: {memory: 1Gi}
      securityContext: &confined
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: tournament, mountPath: /tournament, readOnly: true}
        - {name: results, mountPath: /results}
        - {name: tmp, mountPath: /tmp}
  containers:
    - name: results
      image: *image
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 10m, memory: 64Mi}
        limits: {memory: 256Mi}
      securityContext: *confined
      volumeMounts:
        - {name: results, mountPath: /results, readOnly: true}
  volumes:
    - name: tournament
      configMap: {name: tournament, defaultMode: 0555}
    - name: results
      persistentVolumeClaim: {claimName: tournament-results}
    - name: tmp
      emptyDir: {sizeLimit: 256Mi}
