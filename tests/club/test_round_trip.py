"""Any tournament, written in any of the known ways, gives its standings on the command line."""

import re
from collections import Counter

import pytest

import hornref
from tests.club.running import difference, require_none, run
from tests.club.writing import LANGUAGES, LAYOUTS, File, Writer, as_csv, entrants
from tests.club.writing.tournaments import tables_of

QUICK, LONG = range(204), range(204, 1292)


def faults_of_standings(writer):
    result = run(*writer.command())
    if result.status:
        yield "refused", result
        return
    if result.answer != writer.standings:
        yield "other standings", f"{result}{difference(result.answer, writer.standings)}"
    warnings, everyone = "\n".join(result.lines("Warning:")), {s.name for s in writer.seats}
    if writer.is_clean and warnings:
        yield "a warning for a clean file", result
    counts = {"player": len(everyone)}
    if writer.layout != "no_tables":
        counts["table"] = len(tables_of(writer.seats))
    # A log numbers no heats, and nobody is expected at each of its games.
    if not writer.is_log:
        counts["heat"] = len(writer.heats)
        if writer.has("someone absent"):
            (absent,) = everyone - {seat.name for seat in writer.heats[1]}
            # Quotation marks within a name may be escaped.
            if absent not in warnings.replace("\\", ""):
                yield f"no warning that {absent} is absent", result
    summary = "".join(result.lines("Note: Read "))
    for kind, count in counts.items():
        if not re.search(rf"\b{count} {kind}s?\b", summary):
            yield f"no note of {count} {kind}s", result


def faults_of_next_heat(writer):
    names = sorted({seat.name for seat in writer.seats})
    listed = File("entrants.csv", as_csv([("No.", "Name"), *enumerate(names, 1)]).encode())
    files, number = writer.files(), len(writer.heats) + 1
    arguments = ["schedule", listed.name, "--table-size", "5", "--pairing", "swiss"]
    arguments += [*writer.options, *(f"--results={file.name}" for file in files)]
    arguments += ["--stage", "2"] if writer.has("stages") else []
    result = run([listed, *files], arguments)
    expected = f"Stage 2, heat {number}" if writer.has("stages") else f"Heat {number}"
    title = result.printed.partition("\n")[0]
    if result.status or (title != expected and not writer.is_log):
        yield f"the next is not {expected}", f"{result}{title}"


def check(writers, faults_of):
    failures = []
    for writer in writers:
        for fault, said in faults_of(writer):
            summary = f"seed {writer.seed}, {writer.layout}, {writer.language}: {fault}"
            failures.append((summary, f"{writer.shown()}{said}"))
    require_none(failures)


@pytest.mark.parametrize("seeds", [QUICK, pytest.param(LONG, marks=pytest.mark.slow)])
def test_a_tournament_reads_back_as_it_was_written(seeds):
    check(map(Writer, seeds), faults_of_standings)


@pytest.mark.parametrize("seeds", [QUICK[::3], pytest.param(LONG, marks=pytest.mark.slow)])
def test_the_next_heat_follows_the_last(seeds):
    check(map(Writer, seeds), faults_of_next_heat)


# A workbook takes a process to read, so there are few.
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize("seeds", [(3, 8, 9), pytest.param(range(17, 51), marks=pytest.mark.slow)])
def test_a_workbook_reads_back_as_it_was_written(seeds, kind):
    check((Writer(seed, kind) for seed in seeds), faults_of_standings)


@pytest.mark.parametrize("seeds", [QUICK, pytest.param(LONG, marks=pytest.mark.slow)])
def test_the_seeds_reach_every_way(seeds):
    writers = [Writer(seed) for seed in seeds]
    ways = Counter(way for writer in writers for way in writer.ways.taken)
    assert (len(ways), min(ways.values()) >= 3) == (83, True), ways
    pairs = {(writer.layout, writer.language) for writer in writers}
    assert len(pairs) == len(LAYOUTS) * len(LANGUAGES)
    clean = Counter(writer.layout for writer in writers if writer.is_clean)
    assert min(clean[layout] for layout in LAYOUTS) >= 3, clean


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 800), marks=pytest.mark.slow)])
def test_a_list_seats_those_who_are_playing(seeds):
    failures, reached = [], set()
    for seed in seeds:
        file, playing, options, ways = entrants(seed)
        arguments = ["schedule", file.name, "--table-size", "4", *options, "--json"]
        result = run([file], arguments)
        if result.answer != hornref.schedule({"entrants": playing, "table_size": 4}):
            failures.append((f"seed {seed}", f"{file.content}\n{result}{result.printed}"))
        reached |= ways
    require_none(failures)
    assert len(reached) == 33, reached
