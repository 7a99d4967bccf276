"""The starter that asks a language model, with a server on loopback in the model's place."""

import json
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import hornref
from tests.runner.harness import EXAMPLE, records, run


class _Model(BaseHTTPRequestHandler):
    """It rambles in its first reply, and afterwards takes the last choice."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        last = re.findall(r"\[\d+\]", body["messages"][-1]["content"])[-1]
        reply = f"Not [1], I think, but {last}." if self.server.seen else "What a nice game!"
        self.server.seen.append((self.headers["Authorization"], body))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())


@pytest.fixture
def model(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), _Model) as server:
        server.seen = []
        monkeypatch.setenv("MODEL_URL", f"http://127.0.0.1:{server.server_port}/chat")
        monkeypatch.setenv("MODEL_NAME", "my-model")
        monkeypatch.setenv("MODEL_KEY", "my-key")
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.mark.slow
def test_the_example_plays_what_the_model_chooses(tmp_path, model):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    games = records(run(tmp_path / "language-model.toml"))
    assert [len(game["meta"]["faults"]) for game in games] == [1, 0, 0]
    first, second = (
        hornref.new({**g["setup"], "views": True, "language": "en"}) for g in games[:2]
    )
    assert second["views"]["model"]["legal_actions"][-1] in games[1]["actions"]
    authorization, body = model.seen[0]
    assert (authorization, body["model"]) == ("Bearer my-key", "my-model")
    assert body["messages"][0]["content"] == first["rules"]
    assert first["views"]["model"]["text"]["table"] in body["messages"][1]["content"]
