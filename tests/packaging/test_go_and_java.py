"""The clients that openapi-generator makes of openapi.yaml, used against a real server.

Each has a small host in clients/. It reads a task a line, does it with the generated models and
calls, and prints the decoded answer as JSON again.
"""

import json
import os
import re
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest

import hornref
from hornref.games import GAMES
from tests.support.programs import DEADLINE, ROOT, require_program
from tests.support.spec import spec

pytestmark = pytest.mark.slow

HOSTS = Path(__file__).parent / "clients"
GENERATOR = files("openapi_generator_cli") / "openapi-generator.jar"
GO_LIBRARIES = "/usr/share/gocode"
# These programs end before the JVM's second compiler would pay.
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
PLAYERS = ["zoë", "bob", "ann"]
SETUPS = {game: {"game": game} for game in GAMES if game not in ("hornochsen", "six_nimmt")} | {
    "haudegen": {"game": "haudegen", "options": {"rounds": 1}, "seed": 2**53 - 1},
    "draft": {"game": "hornochsen", "options": {"draft": True, "tactics": True}, "seed": "7"},
    "rhino_hero": {"game": "rhino_hero", "seed": "tower"},
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, timeout=5 * DEADLINE, **options)
    assert done.returncode == 0, (done.stdout[-2000:] + done.stderr[:4000]).decode()
    return done.stdout


def generate(language, folder, *settings):
    command = [require_program("java"), *QUICK_JVM, "-jar", GENERATOR, "generate", *settings]
    no_extras = "apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"
    command += ["--global-property", no_extras]
    run(*command, "-g", language, "-i", ROOT / "openapi.yaml", "-o", folder)


def library(path):
    """From Debian, since the registries of Go and Maven may be out of reach."""
    if not Path(path).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {path}: see .ci/run")
    return path


def build_go(folder):
    go = require_program("go")
    library(f"{GO_LIBRARIES}/src/gopkg.in/validator.v2")
    package = folder / "src/hornref"
    generate("go", package)
    (package / "go.mod").unlink()
    # Debian's validator fails whatever is not a struct. The later one that go.mod names passes it.
    for model in (package / "model_seed.go", package / "model_id.go"):
        model.write_text(re.sub(r"Validate\((dst\.\w+)\)", r'Valid(\1, "-")', model.read_text()))
    libraries = os.pathsep.join([str(folder), GO_LIBRARIES])
    env = os.environ | {"GO111MODULE": "off", "GOPATH": libraries, "CGO_ENABLED": "0"}
    run(go, "build", "-o", folder / "host", HOSTS / "go/main.go", env=env)
    return [folder / "host"]


def build_java(folder, name, jars, settings):
    javac = require_program("javac")
    jars = [
        library(f"/usr/share/java/{jar}.jar") for jar in [*jars, "geronimo-annotation-1.3-spec"]
    ]
    generate("java", folder, "-p", f"openApiNullable=false,{settings}")
    # The generator's own jar has Jackson in it.
    path = ["-cp", os.pathsep.join(map(str, [folder / "classes", *jars, GENERATOR]))]
    sources = os.pathsep.join(map(str, [HOSTS / name, folder / "src/main/java"]))
    options = [f"-J{option}" for option in QUICK_JVM] + ["-proc:none", "-encoding", "UTF-8"]
    options += ["-sourcepath", sources, "-d", folder / "classes"]
    run(javac, *options, *path, HOSTS / name / "Host.java")
    return [require_program("java"), *QUICK_JVM, "-Dfile.encoding=UTF-8", *path, "Host"]


BUILDS = {
    "go": build_go,
    "java-native": lambda folder: build_java(
        folder, "java-native", [], "library=native,useOneOfDiscriminatorLookup=true"
    ),
    "java-gson": lambda folder: build_java(
        folder, "java-gson", ["gson", "okio"], "library=okhttp-gson"
    ),
}


@pytest.fixture(scope="module", params=BUILDS)
def host(request, tmp_path_factory, referee):
    command = BUILDS[request.param](tmp_path_factory.mktemp("generated"))

    def do(task, *inputs):
        lines = "\n".join(json.dumps({"task": task, "input": each}) for each in inputs)
        printed = run(*command, referee.url, input=lines.encode())
        return [without_empties(json.loads(line)) for line in printed.splitlines()]

    return do


def without_empties(value):
    """A model writes what was absent as null, or as an empty list or object."""
    if isinstance(value, dict):
        kept = {key: without_empties(member) for key, member in value.items()}
        return {key: member for key, member in kept.items() if member not in (None, [], {})}
    return list(map(without_empties, value)) if isinstance(value, list) else value


def first_moves_to_the_end(setup):
    turns = [hornref.new(setup)]
    while (turn := turns[-1])["result"] is None:
        moves = turn["views"][turn["awaiting"][0]]["legal_actions"][:1]
        turns.append(hornref.resolve({"state": turn["state"], "actions": moves, "views": True}))
    return turns


@pytest.mark.parametrize("name", SETUPS)
def test_it_plays_a_whole_game_and_loses_nothing_of_any_answer(host, name):
    setup = SETUPS[name] | {"players": PLAYERS, "views": True}
    assert host("play", setup) == [without_empties(first_moves_to_the_end(setup))]


def test_it_sends_the_example_of_every_action(host):
    body = spec()["paths"]["/resolve"]["post"]["requestBody"]["content"]["application/json"]
    requests = [example["value"] for example in body["examples"].values()]
    assert host("resolve", *requests) == without_empties(list(map(hornref.resolve, requests)))


def test_it_lists_the_games(host):
    assert host("list_games", None) == [without_empties(hornref.list_games())]


def test_it_hands_a_view_to_a_bot(host):
    requests = []
    for name, request_id in [("haudegen", 2**40), ("rhino_hero", "17")]:
        start = hornref.new(SETUPS[name] | {"players": PLAYERS, "views": True})
        requests.append({"id": request_id, "view": start["views"][start["awaiting"][0]]})
    assert host("ask_bot", *requests) == [hornref.bot_move("random", each) for each in requests]


def test_it_reads_a_refusal(host):
    state = hornref.new({"game": "hornochsen", "players": PLAYERS, "seed": 1})["state"]
    request = {"state": state, "actions": [{"type": "play", "player": "dee", "card": 1}]}
    with pytest.raises(hornref.Problem, match="dee") as refusal:
        hornref.resolve(request)
    assert host("resolve", request) == [without_empties(refusal.value.body)]


def test_it_reads_what_a_later_release_adds(host):
    later = hornref.new({"game": "haudegen", "players": PLAYERS, "seed": 1})
    later["state"]["jokers"] = [3]
    later["events"] = [
        {"type": "joker_drawn", "player": "ann"},
        {"type": "timed_out", "player": "ann", "seconds": 30},
    ]
    assert host("kinds_of_event", later) == [["UnknownEvent", "TimedOutEvent"]]
