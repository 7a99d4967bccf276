"""Following the files as they are saved."""

import re
import signal
import subprocess
import threading
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from hornref.club import evening
from hornref.club.options import Counting, Reading
from hornref.club.output import projector
from hornref.club.report import Report, Unusable
from hornref.club.watching import Update, Watcher, projected
from tests.club.reading import xlsx
from tests.support.programs import DEADLINE, HORNREF, run_hornref, wait_until

HEAT = "heat,table,player,score\n1,1,Ida,1\n1,1,Tom,5\n1,1,Uli,9\n1,2,Val,2\n1,2,Wes,5\n1,2,Xia,8\n"
SEMI = "stage,heat,table,player,score\n2,2,1,Ida,9\n2,2,1,Tom,5\n2,2,1,Val,7\n"


@pytest.fixture(autouse=True)
def club_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("heat-1.csv", HEAT)


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def watcher(*names):
    def rank(sheets, listed, report):
        return evening.rank(sheets, listed, Reading(partial=True), Counting(), report)

    return Watcher(names, None, rank)


@pytest.mark.parametrize("name", ["s.csv", "s.xlsx"])
def test_a_sheet_cut_off_anywhere_leaves_the_last_standings_up(name):
    whole = HEAT.replace(",8", ",18").encode()
    whole = whole if name == "s.csv" else xlsx({"A": [row.split(",") for row in HEAT.split()]})
    Path(name).write_bytes(whole)
    watching = watcher(name)
    good = watching.update().ranking
    for length in range(0, len(whole) - 1, len(whole) // 80):
        Path(name).write_bytes(whole[:length])
        ranking, _, fault = watching.update()
        assert (ranking is good, name in fault) == (True, True), length
    Path(name).unlink()
    assert watching.update().fault.startswith(f"Cannot read {name}")


def test_rows_that_were_removed_on_purpose_go_with_the_second_save():
    watching = watcher("heat-1.csv")
    watching.update()
    write("heat-1.csv", HEAT[: HEAT.index("1,2,Val")])
    assert "save it once more" in watching.update().fault
    assert len(watching.update().ranking.answer["standings"]) == 3


@pytest.fixture
def two_heats():
    write("heat-2.csv", SEMI)
    watching = watcher("heat-*.csv")
    assert leader(watching.update()) == "Tom"
    return watching


def leader(update):
    return update.ranking.answer["standings"][0]["name"]


def test_a_missing_file_is_named_however_often_the_others_are_saved(two_heats):
    Path("heat-2.csv").unlink()
    for name, text in [("heat-1.csv", HEAT), ("heat-3.csv", SEMI.replace("2,2,", "2,3,"))] * 2:
        write(name, text)
        update = two_heats.update()
        assert leader(update) == "Tom"
        assert update.fault.startswith("Cannot find heat-2.csv any more. Put back")


def test_a_file_is_missed_even_if_another_seats_the_same_players():
    write("heat-1.csv", "heat,table,player,score\n1,1,Ida,1\n1,1,Tom,5\n")
    write("heat-2.csv", "heat,table,player,score\n1,1,Ida,9\n1,1,Tom,2\n")
    watching = watcher("heat-*.csv")
    assert watching.update().fault == ""
    Path("heat-2.csv").unlink()
    assert "Cannot find heat-2.csv" in watching.update().fault


def test_a_restart_goes_on_without_the_missing_file(two_heats):
    Path("heat-2.csv").unlink()
    assert "restart the command" in two_heats.update().fault
    update = watcher("heat-*.csv").update()
    assert (leader(update), update.fault) == ("Ida", "")


@pytest.mark.parametrize("name", ["heat-2.csv", "heat-2-corrected.csv"])
def test_a_missing_file_may_come_back_with_other_scores(two_heats, name):
    Path("heat-2.csv").unlink()
    assert two_heats.update().fault
    write(name, SEMI.replace("7", "3"))
    update = two_heats.update()
    assert (leader(update), update.fault) == ("Val", "")


def test_a_file_may_be_renamed_even_if_its_name_gives_the_heat():
    write("heat-2.csv", "table,player,score\n1,Ida,9\n1,Tom,5\n")
    watching = watcher("heat-*.csv")
    assert watching.update().fault == ""
    Path("heat-2.csv").rename("heat-3.csv")
    assert watching.update().fault == ""


@pytest.mark.parametrize("name", ["heat-1.csv", "heat-*.csv"])
def test_the_way_on_is_given_when_there_is_nothing_left_to_read(name):
    watching = watcher(name)
    watching.update()
    Path("heat-1.csv").unlink()
    assert "restart the command" in watching.update().fault
    assert "restart" not in watcher(name).update().fault


def test_the_page_is_stamped_during_a_long_count_and_no_update_is_repeated(monkeypatch):
    monkeypatch.setattr("hornref.club.watching._SECONDS_BETWEEN_STAMPS", 0.001)
    monkeypatch.setattr(projector, "time", SimpleNamespace(time=count().__next__))
    first, second = watcher("heat-1.csv").update(), Update(None, Report(), "A fault.")
    pages, threads = [], set(threading.enumerate())

    def updates():
        yield first
        wait_until(lambda: len(pages) > 3, "stamps while the count goes on")
        yield second

    def write_page(page):
        pages.append(page)
        if len(pages) == 2:
            raise Unusable("The browser has the file open.")

    assert list(projected(updates(), write_page)) == [first, second]
    stamps = [int(re.search(r'data-stamp="(\d+)', page)[1]) for page in pages]
    assert stamps == list(range(len(pages)))
    assert ("Xia" in pages[3], "A fault." in pages[-1]) == (True, True)
    assert set(threading.enumerate()) <= threads


@pytest.mark.slow
def test_watch_ends_if_the_page_cannot_be_written():
    ended = run_hornref("standings", "heat-1.csv", "--html", "missing/p.html", "--watch", text=True)
    assert (ended.returncode, "Error: Cannot write missing" in ended.stderr) == (1, True)


@pytest.mark.slow
def test_watch_follows_new_files_and_faults_until_it_is_interrupted():
    def shows(text):
        wait_until(lambda: page.exists() and text in page.read_text(encoding="utf-8"), text)

    page, command = Path("p.html"), ["standings", "heat-*.csv", "--html", "p.html", "--watch"]
    with subprocess.Popen([*HORNREF, *command], stderr=subprocess.PIPE, text=True) as process:
        try:
            shows("Xia")
            write("heat-2.csv", SEMI.replace("9", ""))
            shows("Still playing")
            write("heat-2.csv", SEMI.replace("9", "nine"))
            shows('last good standings. <span lang="en">heat-2.csv, line 2')
            write("heat-2.csv", SEMI.replace("9", "47"))
            shows(">47<")
            assert "last good" not in page.read_text(encoding="utf-8")
            process.send_signal(signal.SIGINT)
            _, said = process.communicate(timeout=DEADLINE)
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in said) == (0, False)
