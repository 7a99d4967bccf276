"""The manifests fit Kubernetes' schemas, and each other. No cluster is involved."""

from importlib.metadata import version

import kubernetes_validate
import pytest
import yaml

from tests.deploy.manifests import KUBERNETES, RESOURCES, containers_of, pod_of

OLDEST, NEWEST = "1.30", kubernetes_validate.utils.latest_version()
WORKLOADS = [key for key in RESOURCES if key[0] in ("Deployment", "Job", "Pod")]
DEPLOYMENT = RESOURCES["Deployment", "referee"]


@pytest.mark.parametrize("release", [OLDEST, NEWEST])
@pytest.mark.parametrize("key", RESOURCES, ids="/".join)
def test_a_manifest_fits_the_strict_schema(key, release):
    kubernetes_validate.validate(RESOURCES[key], release, strict=True)


def test_a_misspelt_key_would_not_pass():
    misspelt = {**DEPLOYMENT, "spec": {**DEPLOYMENT["spec"], "replica": 2}}
    with pytest.raises(kubernetes_validate.ValidationError, match="replica"):
        kubernetes_validate.validate(misspelt, NEWEST, strict=True)


@pytest.mark.parametrize("key", WORKLOADS, ids="/".join)
def test_every_container_is_confined_and_has_its_resources(key):
    pod = pod_of(RESOURCES[key])
    assert pod["securityContext"]["runAsNonRoot"] is True
    assert pod["automountServiceAccountToken"] is False
    for container in containers_of(pod):
        assert container["securityContext"] == {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        }
        assert container["resources"]["requests"].keys() == {"cpu", "memory"}
        assert "memory" in container["resources"]["limits"]
    mounted = {mount["name"] for each in containers_of(pod) for mount in each["volumeMounts"]}
    assert mounted == {volume["name"] for volume in pod["volumes"]}


def test_the_service_the_budget_and_the_autoscaler_find_the_deployment():
    labels = DEPLOYMENT["spec"]["template"]["metadata"]["labels"]
    service = RESOURCES["Service", "referee"]["spec"]
    autoscaler = RESOURCES["HorizontalPodAutoscaler", "referee"]["spec"]
    budget = RESOURCES["PodDisruptionBudget", "referee"]["spec"]
    assert service["selector"] == budget["selector"]["matchLabels"] == labels
    target = autoscaler["scaleTargetRef"]
    assert RESOURCES[target["kind"], target["name"]] is DEPLOYMENT
    assert autoscaler["minReplicas"] > budget["maxUnavailable"]
    [container] = pod_of(DEPLOYMENT)["containers"]
    assert service["ports"][0]["targetPort"] == container["ports"][0]["name"]


@pytest.mark.parametrize("probe", ["startupProbe", "readinessProbe", "livenessProbe"])
def test_a_probe_asks_for_something_that_the_service_answers(client, probe):
    [container] = pod_of(DEPLOYMENT)["containers"]
    asked = container[probe]["httpGet"]
    assert asked["port"] == container["ports"][0]["name"]
    assert client.get(asked["path"]).status_code == 200


def test_every_manifest_names_this_version_of_the_image():
    kustomization = yaml.safe_load((KUBERNETES / "kustomization.yaml").read_text())
    assert all((KUBERNETES / name).is_file() for name in kustomization["resources"])
    [image] = kustomization["images"]
    assert image["newTag"] == version("hornref")
    named = {each["image"] for key in WORKLOADS for each in containers_of(pod_of(RESOURCES[key]))}
    assert named == {image["name"], f"{image['newName']}:{image['newTag']}"}
