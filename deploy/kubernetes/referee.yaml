apiVersion: apps/v1
kind: Deployment
metadata:
  name: referee
  labels: &labels
    app.kubernetes.io/name: hornref
    app.kubernetes.io/component: referee
spec:
  # No replicas: the autoscaler owns that number, and each apply would reset it.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # A Service named hornref would otherwise set HORNREF_PORT to tcp://...
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40 # 5 for preStop, then gunicorn's 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: referee
          image: hornref
          args: [serve]
          env:
            - {name: HORNREF_WORKERS, value: "2"}
          envFrom:
            - secretRef: {name: referee, optional: true} # HORNREF_API_KEY, HORNREF_CORS_ORIGINS
          ports:
            - {name: http, containerPort: 8000}
          resources:
            # No CPU limit, whose throttling would show as latency.
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 1Gi}
          startupProbe:
            httpGet: &health {path: /healthz, port: http}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 60
          readinessProbe:
            httpGet: *health
            periodSeconds: 5
            timeoutSeconds: 5 # /healthz is never queued or shed, so a busy pod stays ready
          livenessProbe:
            httpGet: *health
            periodSeconds: 10
            timeoutSeconds: 10
            failureThreshold: 6 # restarting a pod that is merely busy makes the others busier
          lifecycle:
            # Requests keep coming until every node has heard that the pod is going.
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 16Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: referee
  labels: &labels
    app.kubernetes.io/name: hornref
    app.kubernetes.io/component: referee
spec:
  selector: *labels
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: referee
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: referee}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: referee
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: hornref
      app.kubernetes.io/component: referee
