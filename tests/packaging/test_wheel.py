"""Every command, run from an installed wheel, away from the checkout.

To try another way of installing, which needs the network:

    INSTALL_FROM="git+file://$PWD" make test-slow ARGS="tests/packaging/test_wheel.py"
"""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest

import hornref
from hornref.cli import main
from tests.packaging.installing import install
from tests.support import programs
from tests.support.programs import DEADLINE, ROOT, run_hornref, running

pytestmark = pytest.mark.slow

SOURCE = ROOT / "service/hornref"
COMMANDS = main.list_commands(None)
NEW = {"game": "haudegen", "players": ["ann", "bob"], "seed": "installed"}
TOURNAMENT = """
game = "hornochsen"
table_size = 2
heats = 1
deals = 1
time_limit_ms = 30000
entrants = [
    { name = "starter", command = ["python3", "bot.py"] },
    { name = "expert", bot = "expert" },
]
"""


def output_of(*arguments):
    done = run_hornref(*arguments, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write(name, text):
    Path(name).write_text(text)
    return name


def files_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


def browse(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=DEADLINE)


def assert_page_loads(client, path):
    page = client.get(path).raise_for_status().text
    links = re.findall(r'<(?:script|link|img)\b[^>]*(?:src|href)="(?!data:)([^"]+)"', page)
    assert links
    for link in links:
        assert client.get(link, follow_redirects=True).raise_for_status().content


def use_serve():
    with running("serve", "--workers", 1) as server, browse(server) as client:
        assert client.post("/new", json=NEW).json() == hornref.new(NEW)
        assert "Hornochsen" in client.post("/new", json=NEW | {"language": "de"}).json()["rules"]
        assert_page_loads(client, "/docs")
        assert "card_not_in_hand" in client.get("/problems/illegal-action").text
        assert client.get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()
        assert "hornref_requests_total" in client.get("/metrics").text


def use_table():
    with running("table") as server, browse(server) as client:
        assert_page_loads(client, "/")
        assert client.get("/service-worker.js").status_code == 200
        for file in files_in(static := SOURCE / "table/static"):
            assert client.get(f"/static/{file}").content == (static / file).read_bytes()
        client.headers["X-Hornref-Table"] = "1"
        client.get("/api/hello")
        assert client.post("/api/games", json={"name": "Ann"}).json()["id"]
        assert client.post("/api/qr", json={"link": server.url}).json()["rows"]


def use_resolve():
    timeout = {"type": "timeout", "player": "ann"}
    request = {"state": hornref.new(NEW)["state"], "actions": [timeout]}
    answer = output_of("resolve", write("request.json", json.dumps(request)))
    assert json.loads(answer) == hornref.resolve(request)


def use_verify():
    record = {"format": 1, "setup": NEW, "actions": [{"type": "resign", "player": "ann"}]}
    assert "Won by bob" in output_of("verify", write("record.json", json.dumps(record)))


def use_schedule():
    entrants = write("entrants.txt", "Ann\nBob\nCy\nDee\n")
    for printed in (
        output_of("schedule", entrants, "--table-size", 2, "--slips", "slips.html"),
        Path("slips.html").read_text(),
    ):
        assert all(name in printed for name in ("Ann", "Bob", "Cy", "Dee"))


def use_standings():
    sheet = write("scores.csv", "heat,table,player,score\n1,1,Ann,30\n1,1,Bob,12\n")
    printed = output_of("standings", sheet)
    assert printed.index("Bob") < printed.index("Ann")
    output_of("standings", sheet, "--html", "projector.html")
    assert "Bob" in Path("projector.html").read_text()


def use_tournament():
    shutil.copy(ROOT / "examples/tournament/bot.py", ".")
    output_of("tournament", write("tournament.toml", TOURNAMENT), "--out", "out", "--jobs", 2)
    standings = json.loads(Path("out/standings.json").read_text())["standings"]
    assert {row["name"]: row["faults"] for row in standings} == {"starter": 0, "expert": 0}
    report = Path("out/report.html").read_text()
    assert all(part in report for part in ("starter", "<style", "<script"))


def use_check_bot():
    shutil.copy(ROOT / "examples/tournament/bot.py", ".")
    assert output_of("check-bot", "--rules", write("rules.toml", TOURNAMENT), "python3", "bot.py")


def use_compare():
    shutil.copy(ROOT / "examples/tournament/bot.py", ".")
    figures = json.loads(output_of("compare", "bot.py:choose", "random", "--deals", 6, "--json"))
    assert figures["deals"] == 6


# One test, because each worker of a parallel run would make an environment of its own.
def test_every_command_works_as_installed(tmp_path, monkeypatch, subtests):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    site = install(tmp_path / "venv", os.environ.get("INSTALL_FROM"))
    monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path / "venv/bin"), os.defpath]))
    monkeypatch.setattr(programs, "HORNREF", [str(tmp_path / "venv/bin/hornref")])

    where = ["python", "-c", "import hornref; print(hornref.__file__)"]
    assert Path(subprocess.check_output(where, text=True).strip()).is_relative_to(site)
    assert files_in(site / "hornref") == files_in(SOURCE)
    assert (
        re.findall(r"^  ([a-z-]+)  ", output_of("--help").split("Commands:")[1], re.M) == COMMANDS
    )

    for command in COMMANDS:
        with subtests.test(command):
            use = globals().get(f"use_{command.replace('-', '_')}")
            assert use, f"no function here uses `hornref {command}`"
            (tmp_path / command).mkdir()
            monkeypatch.chdir(tmp_path / command)
            use()
