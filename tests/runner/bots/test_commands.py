"""Entrants that are commands: one request at a time, to real processes."""

import time
from contextlib import contextmanager

import pytest

from hornref.runner.bots.entrants import Command
from hornref.runner.bots.transports import connect
from hornref.runner.bots.transports.crash_message import crash_message
from hornref.runner.bots.transports.process import Process
from tests.runner.bots.asking import LAST, SHORT_MS, fault_of, request
from tests.runner.harness import GENEROUS_MS, leftover_processes, scripted_bot
from tests.support.programs import wait_until


@pytest.fixture
def command(tmp_path):
    @contextmanager
    def running(arguments, startup_ms=0):
        bot = connect(Command(tuple(arguments), tmp_path), startup_ms)
        try:
            yield bot
        finally:
            bot.stop()
        assert leftover_processes(tmp_path) == []

    return running


@pytest.mark.parametrize(
    "behaviour", ["hang", "flood 1", "flood 2", "endless", "fake_answers", "trickle", "nonsense"]
)
@pytest.mark.slow
def test_a_command_that_does_not_answer_is_late_at_the_limit_and_keeps_a_small_log(
    command, behaviour
):
    with command(scripted_bot(*behaviour.split())) as bot:
        assert fault_of(bot, request(SHORT_MS)).reason == "late"
    assert len(bot.transcript.take()) < 20_000


def test_a_command_that_never_reads_cannot_block_the_runner_with_a_full_pipe(command):
    with command(scripted_bot("hang")) as bot:
        assert fault_of(bot, request(SHORT_MS, padding="x" * 1_000_000)).reason == "late"


def test_a_request_that_is_larger_than_the_pipe_arrives_whole(command):
    with command(scripted_bot("good")) as bot:
        assert bot.ask(request(padding="x" * 1_000_000))["action"] == LAST


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            scripted_bot("crash"),
            "status 1 before it answered. It said: ZeroDivisionError: the bot's own",
        ),
        (scripted_bot("segfault"), "killed by signal 9"),
        (scripted_bot("close_output"), "closed its output"),
        (["no-such-program"], '"no-such-program" did not start. There is no program'),
        (["/"], '"/" did not start. There is no program'),
    ],
)
def test_a_command_that_ends_or_never_starts_is_missing_with_the_cause(command, arguments, said):
    with command(arguments) as bot:
        fault = fault_of(bot, request())
    assert fault.reason == "missing"
    assert said in fault.detail


def test_a_command_that_has_ended_is_started_again_for_the_next_request(command):
    with command(scripted_bot("answer_once")) as bot:
        assert bot.ask(request(id="a"))["id"] == "a"
        assert fault_of(bot, request(id="b")).reason == "missing"
        assert bot.ask(request(id="c"))["id"] == "c"


def test_lines_without_the_awaited_id_are_logged_and_skipped(command):
    with command(scripted_bot("chatty")) as bot:
        assert bot.ask(request())["action"] == LAST
    log = bot.transcript.take()
    assert all(text in log for text in ('thinking about "1-1"', '"another"', "a note"))
    assert "mood" not in log
    assert "\x1b" not in log


def test_any_amount_of_output_before_the_answer_does_no_harm(command):
    with command(scripted_bot("noisy")) as bot:
        assert [bot.ask(request(id=id))["id"] for id in "ab"] == ["a", "b"]
    assert "bytes left out" in bot.transcript.take()


def test_a_late_answer_is_not_taken_for_the_next_one(command):
    with command(scripted_bot("late_once")) as bot:
        assert fault_of(bot, request(SHORT_MS, id="early")).reason == "late"
        assert bot.ask(request(id="next"))["id"] == "next"
    assert '"early"' in bot.transcript.take()


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (
            "\nthread 'main' (77) panicked at src/main.rs:9:5:\nno row 4\nnote: run with `RUST_B",
            "thread 'main' panicked at src/main.rs:9:5: no row 4",
        ),
        (
            "thread 'main' panicked at 'no row 4', src/main.rs:9:5\nnote: run with `RUST_B",
            "thread 'main' panicked at 'no row 4', src/main.rs:9:5",
        ),
        ("panic: no row 4\n\ngoroutine 1:\npanic({0x4a})\n\tgo/panic.go:7", "panic: no row 4"),
        ('Exception in thread "main" X\n\tat Bot.main', 'Exception in thread "main" X'),
        ("Unhandled exception. System.X: 4\n   at Bot.Main()", "Unhandled exception. System.X: 4"),
        ("TypeError: no row\n    at choose (bot.js:3)\n\nNode.js v22\n", "TypeError: no row"),
        ("KeyError: 1\n\nDuring handling\n\nValueError: 2\n", "ValueError: 2"),
        ("terminate called\n  what():  no row 4\n", "what():  no row 4"),
        ("\n", ""),
    ],
)
def test_the_cause_of_a_crash_is_found_among_its_stack_frames(printed, cause):
    assert crash_message(printed.encode()) == cause


def test_startup_time_is_given_for_the_first_answer_alone(command):
    with command(scripted_bot("slow_start", 0.3), startup_ms=GENEROUS_MS) as bot:
        assert bot.ask(request(limit=1))["action"] == LAST
    with command(
        ["sh", "-c", 'read a; echo \'{"id": "1-1"}\'; read b c; read d'], GENEROUS_MS
    ) as bot:
        bot.ask(request(limit=1))
        assert fault_of(bot, request(SHORT_MS, id="second")).reason == "late"


def test_a_command_and_its_children_stand_still_while_others_are_asked(command, tmp_path):
    with command(scripted_bot("spin", "turns")) as bot:
        wait_until(lambda: bot.ask(request()) and (tmp_path / "turns").exists(), "the child")

        def stopped():
            return [
                process for process in leftover_processes(tmp_path) if process.status() == "stopped"
            ]

        wait_until(lambda: len(stopped()) == 2, "both to stop")
        turns = (tmp_path / "turns").read_text()
        time.sleep(0.1)
        assert (tmp_path / "turns").read_text() == turns


@pytest.mark.parametrize("is_running", [False, True], ids=["starts", "ends"])
def test_ctrl_c_while_a_bot_starts_or_ends_leaves_no_process(
    command, tmp_path, monkeypatch, is_running
):
    def interrupt_once(_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    with command(scripted_bot("leave_children", "good")) as bot:
        if is_running:
            bot.ask(request())
        monkeypatch.setattr(Process, "_read_report", interrupt_once)
        with pytest.raises(KeyboardInterrupt):
            bot.stop() if is_running else bot.ask(request())
        bot.stop()
        assert leftover_processes(tmp_path) == []


@pytest.mark.parametrize("behaviour", ["good", "crash"])
def test_children_and_daemons_end_with_their_bot(command, tmp_path, behaviour):
    with command(scripted_bot("leave_children", behaviour)) as bot:
        if behaviour == "good":
            bot.ask(request())
            assert len(leftover_processes(tmp_path)) >= 5
        else:
            assert "ZeroDivisionError" in fault_of(bot, request()).detail
