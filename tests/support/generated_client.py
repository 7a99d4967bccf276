"""A client that openapi-python-client makes from a spec, connected to a real server."""

import importlib
import subprocess
import sys
from contextlib import contextmanager

import pytest
import yaml

import hornref
from tests.support.programs import DEADLINE
from tests.support.spec import read_spec


def operations(document):
    return {
        operation["operationId"]: operation
        for path in document["paths"].values()
        for operation in path.values()
    }


@contextmanager
def generated_client(spec_path, package_name, folder, url):
    # The hooks only format what was generated.
    config = {"post_hooks": [], "package_name_override": package_name}
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", spec_path, "--config", "config.yaml", "--meta", "none"]
    subprocess.run(command, cwd=folder, check=True, timeout=DEADLINE)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        package = importlib.import_module(package_name)
        with package.Client(url, timeout=DEADLINE, httpx_args={"trust_env": False}) as client:
            yield GeneratedClient(read_spec(spec_path), package, client)


class GeneratedClient:
    def __init__(self, document, package, client):
        self.package = package
        self.models = importlib.import_module(f"{package.__name__}.models")
        self.operations = operations(document)
        self.succeeded = set()
        """The ids of the operations that have answered 200."""
        self._schemas = document["components"]["schemas"]
        self._client = client

    def endpoint(self, operation_id):
        tag = self.operations[operation_id]["tags"][0].lower()
        return importlib.import_module(f"{self.package.__name__}.api.{tag}.{operation_id}")

    def call(self, operation_id, *path, **body):
        """The decoded answer, which may be a refusal."""
        response = self.endpoint(operation_id).sync_detailed(*path, client=self._client, **body)
        if response.status_code == 200:
            self.succeeded.add(operation_id)
        return response.parsed

    def send_examples(self, operation_id):
        """The answer to each of the spec's example requests, by the example's name."""
        operation = self.operations[operation_id]
        request = operation["requestBody"]["content"]["application/json"]
        path = [each["example"] for each in operation.get("parameters", ()) if each["in"] == "path"]
        return {
            name: self.call(operation_id, *path, body=self._model(request["schema"], each["value"]))
            for name, each in request["examples"].items()
        }

    def play(self, setup):
        """A game's last resolution and all its events. Every answer must survive the client.

        Each state and legal action is sent back as it came.
        """
        resolution = self.call("new_game", body=setup)
        assert resolution.to_dict() == hornref.new(setup.to_dict())
        events = list(resolution.events)
        while resolution.result is None:
            actions = resolution.views[resolution.awaiting[0]].legal_actions[:1]
            request = self.models.ResolveRequest(
                state=resolution.state, actions=actions, views=True
            )
            resolution = self.call("resolve", body=request)
            assert resolution.to_dict() == hornref.resolve(request.to_dict())
            events += resolution.events
        return resolution, events

    def _model(self, schema, value):
        component = schema["$ref"].rpartition("/")[2]
        if union := self._schemas[component].get("discriminator"):
            component = union["mapping"][value[union["propertyName"]]].rpartition("/")[2]
        return getattr(self.models, component).from_dict(value)
