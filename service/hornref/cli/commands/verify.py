from typing import BinaryIO

import click

from hornref.cli.printing import print_line
from hornref.engine.state import Json
from hornref.referee.record_files import RecordText, record_texts
from hornref.referee.records import verify
from hornref.referee.tournaments.director.model import Tournament
from hornref.referee.tournaments.director.operations import verify_in_full
from hornref.referee.tournaments.director.ranking import ranking
from hornref.text.wording import counted, join_words, quote
from hornref.wire.problems import MALFORMED_REQUEST, Problem
from hornref.wire.reading import read_json


@click.command("verify")
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Replay records of games and tournaments, and say which are not true.

    FILE holds one record, or JSON Lines with a record a line; - reads standard input. The exit
    status is 1 if any record is invalid or unreadable, or if there is none.
    """
    count = invalid = 0
    for entry in record_texts(file):
        verdict, tournament = _verdict(entry)
        count += 1
        invalid += not verdict["valid"]
        for error in verdict["errors"]:
            print_line(_in_words(error, entry.line))
        if verdict["valid"] and entry.line is None:
            print_line(_outcome(verdict, tournament))
        if verdict["valid"] and tournament:
            for warning in ranking(tournament).warnings:
                print_line(_in_words(warning, entry.line))
    if not count:
        raise click.ClickException("The file is empty, so nothing was verified.")
    print_line(f"{counted(count, 'record')}: {count - invalid} valid, {invalid} invalid.")
    if invalid:
        raise SystemExit(1)


def _verdict(entry: RecordText) -> tuple[Json, Tournament | None]:
    try:
        record = read_json(entry.text, "The record", first_line=entry.line or 1)
        if not isinstance(record, dict):
            detail = f"This is {quote(record)}. Give one record, or JSON Lines: a record a line."
            raise MALFORMED_REQUEST.at("invalid_field", (), detail)
        return verify_in_full(record) if "tournament" in record else (verify(record), None)
    except Problem as problem:
        return {"valid": False, "errors": problem.body["errors"]}, None


def _outcome(verdict: Json, tournament: Tournament | None) -> str:
    if tournament is None:
        result = verdict["result"]
        return f"Won by {join_words(result['winners'])} ({result['reason']})."
    lines = verdict["standings"]
    leaders = [line["name"] for line in lines if line["rank"] == 1 and line["games"]]
    kind = "A tournament" if tournament.is_finished else "An unfinished tournament"
    first = f" First: {join_words(leaders)}." if leaders else ""
    return f"{kind} of {counted(len(lines), 'player')}.{first}"


def _in_words(error: Json, line: int | None) -> str:
    detail, where = error["detail"], error.get("pointer")
    place = f" at {where}" if where and where.isprintable() and where not in detail else ""
    prefix = "" if line is None else f"Line {line}: "
    return f"{prefix}{error['code']}{place}: {detail}"
