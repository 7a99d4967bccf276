"""The manifests in deploy/, as data."""

import yaml

from tests.deploy.nginx import DEPLOY

KUBERNETES = DEPLOY / "kubernetes"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
RESOURCES = {
    (resource["kind"], resource["metadata"]["name"]): resource
    for file in sorted(KUBERNETES.rglob("*.yaml"))
    if file.name != "kustomization.yaml"
    for resource in yaml.safe_load_all(file.read_text())
}


def pod_of(resource):
    return resource["spec"].get("template", resource)["spec"]


def containers_of(pod):
    return pod.get("initContainers", []) + pod["containers"]


def environment_of(container):
    return {variable["name"]: variable["value"] for variable in container.get("env", [])}
