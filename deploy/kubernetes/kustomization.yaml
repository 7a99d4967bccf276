# The referee. See docs/deploy.md.
#
#   kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - referee.yaml
images:
  - name: hornref
    newName: registry.example.com/hornref # where you pushed the image
    newTag: 1.2.0
