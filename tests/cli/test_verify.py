import io
import json

import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.referee.record_files import record_texts
from tests.referee.recording import record_of
from tests.support.programs import run_hornref

RECORD = record_of(players=["Zoë", "李\u2028"], seed="two players")
LINE = json.dumps(RECORD, ensure_ascii=False)
FALSE_LINE = json.dumps({**RECORD, "result": {"reason": "resignation"}})


def verify(content):
    result = CliRunner().invoke(main, ["verify", "-"], input=content, catch_exceptions=False)
    return result.exit_code, result.output.split("\n")[:-1]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (LINE, "1 record: 1 valid"),
        (json.dumps(RECORD, indent=2, ensure_ascii=False) + "\n", "1 record: 1 valid"),
        (LINE.replace('{"type"', '\n{"type"').replace("}], ", "}\n], "), "1 record: 1 valid"),
        (f"\n{LINE}\n  \n{LINE}", "2 records: 2 valid"),
        (f"{LINE}\n" * 12, "12 records: 12 valid"),
    ],
    ids=["a line", "indented", "an action a line", "with gaps", "many"],
)
def test_every_layout_of_a_file_is_read(text, summary, encoding, newline):
    status, lines = verify(text.replace("\n", newline).encode(encoding))
    assert (status, lines[-1]) == (0, f"{summary}, 0 invalid.")


def test_one_record_is_answered_with_its_winner():
    assert verify(LINE.encode())[1][0] == f"Won by {RECORD['result']['winners'][0]} (rounds)."


def test_each_bad_line_is_named_and_the_rest_are_still_checked(tmp_path):
    lines = [LINE[:10], LINE, "", FALSE_LINE, "[]", LINE, LINE[:13]]
    (path := tmp_path / "games.jsonl").write_text("\n".join(lines), encoding="utf-8")
    run = run_hornref("verify", path)
    report = run.stdout.decode().splitlines()
    assert (run.returncode, run.stderr) == (1, b"")
    assert [line.split(": ")[:2] for line in report] == [
        ["Line 1", "invalid_json"],
        ["Line 4", "wrong_result at /result"],
        ["Line 5", "invalid_field"],
        ["Line 7", "invalid_json"],
        ["6 records", "2 valid, 4 invalid."],
    ]
    assert "The record is not JSON" in report[3]
    assert " at line 7, column 14" in report[3]


def test_a_line_cut_inside_a_character_spoils_only_itself():
    whole = LINE.encode()
    status, lines = verify(whole + b"\n" + whole[: whole.index("ë".encode()) + 1])
    assert (status, lines[-1]) == (1, "2 records: 1 valid, 1 invalid.")
    assert lines[0].startswith("Line 2: invalid_json: The record is not UTF-8")


def test_a_broken_indented_record_is_one_record_with_the_line_of_the_break():
    status, lines = verify(json.dumps(RECORD, indent=2).replace('"players":', '"players"').encode())
    assert (status, lines[1:]) == (1, ["1 record: 0 valid, 1 invalid."])
    assert "line 5, column 15" in lines[0]


@pytest.mark.parametrize("text", [f"[{LINE}]", f"[\n{LINE},\n{LINE}\n]"])
def test_a_list_of_records_is_refused_with_what_to_do(text):
    status, lines = verify(text.encode())
    assert status == 1
    assert "a record a line" in lines[0]


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf\r\n \n"])
def test_an_empty_file_is_no_success(content):
    assert verify(content) == (1, ["Error: The file is empty, so nothing was verified."])


def test_a_long_file_is_read_only_as_far_as_it_is_checked():
    file = io.BytesIO(f"{LINE}\n".encode() * 1000)
    reader = record_texts(file)
    assert [next(reader).line for _ in range(20)] == list(range(1, 21))
    assert file.tell() <= max(40 * len(LINE), io.DEFAULT_BUFFER_SIZE)
