"""A tournament's `language`: what bots are told, and what stays the same."""

import json

import pytest
from click.testing import CliRunner

import hornref
from hornref.cli import main
from hornref.referee.bots import extend_history
from tests.runner.harness import (
    random_bots,
    records,
    run,
    scripted_bot,
    try_to_run,
    write_tournament,
)

SPY = """
import json
def choose(request):
    with open("function.jsonl", "a") as file:
        print(json.dumps(request), file=file)
    return request["view"]["legal_actions"][-1]
"""


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def rules_of(players, language):
    return hornref.new({"game": "hornochsen", "players": players, "language": language})["rules"]


@pytest.mark.slow
def test_every_kind_of_bot_gets_the_referees_words(tmp_path, server):
    (tmp_path / "spy.py").write_text(SPY)
    bots = {"a": scripted_bot("spy", "seen"), "b": "spy.py:choose", "c": f"{server.url}/good"}
    (record,) = records(run(write_tournament(tmp_path, bots, language="ja-JP")))
    (commands_file,) = tmp_path.glob("seen-*")
    sent = {
        "a": [json.loads(line) for line in lines_of(commands_file)[1:]],
        "b": lines_of(tmp_path / "function.jsonl"),
        "c": [request for _, _, request in server.seen],
    }
    in_words = {"views": True, "language": "ja"}
    start = hornref.new(record["setup"] | in_words)
    first_step = record["actions"][: len(bots)]
    later = hornref.resolve({"state": start["state"], "actions": first_step, **in_words})
    for name, requests in sent.items():
        history = []
        extend_history(history, start["views"][name]["events"] + later["views"][name]["events"])
        assert requests[0]["view"] == start["views"][name]
        assert requests[-1]["history"][: len(history)] == history
        for request in requests:
            assert request["rules"] == start["rules"]
            assert len(request["view"]["text"]["actions"]) == len(request["view"]["legal_actions"])
            assert all(event["text"] for event in request["history"])


@pytest.mark.slow
def test_a_language_changes_no_result_and_without_one_there_are_no_words(tmp_path, server):
    bots = {"url": f"{server.url}/good", "e": "expert", "g": "greedy", "r": "random"}
    plain = run(write_tournament(tmp_path, bots), out="plain")
    assert {tuple(seen) for _, _, seen in server.seen} == {
        ("id", "view", "history", "time_limit_ms")
    }
    assert '"text"' not in json.dumps(server.seen)
    worded = run(write_tournament(tmp_path, bots, language="de"), out="worded")
    for name in ("games.jsonl", "standings.json", "standings.csv"):
        assert (worded / name).read_bytes() == (plain / name).read_bytes()


@pytest.mark.slow
def test_a_folder_resumes_only_in_its_language_however_that_is_spelt(tmp_path):
    run(write_tournament(tmp_path, random_bots(2), language="de"))
    for other in ("fr", None):
        done = try_to_run(write_tournament(tmp_path, random_bots(2), language=other))
        assert "was started: see language." in done.stderr
    out = run(write_tournament(tmp_path, random_bots(2), language="de-AT", heats=2))
    assert len(records(out)) == 2


@pytest.mark.parametrize(
    ("command", "rest"), [("check-bot", []), ("compare", ["random", "--deals", "2"])]
)
@pytest.mark.slow
def test_check_bot_and_compare_speak_the_files_language(tmp_path, server, command, rest):
    file = write_tournament(tmp_path, {}, language="fr")
    result = CliRunner().invoke(main, [command, "--rules", str(file), f"{server.url}/good", *rest])
    assert result.exit_code == 0, result.output
    request = server.seen[0][2]
    assert request["rules"] == rules_of(request["view"]["players"], "fr")
    assert request["view"]["text"]["prompt"]
