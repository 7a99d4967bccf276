"""Every option that a message offers is followed, and must lead to the result that it promises."""

import re
import shlex

import pytest

import hornref
from tests.club.running import run
from tests.club.workbooks import xlsx

_VALUE = r"""(?:"[^"]*"|'[^']*'|[\w=])+"""
_OPTION = rf"--(?:highest-wins|partial|running-totals|(?:column|where|rank-by|encoding) {_VALUE})"
OFFER = re.compile(rf"(?:(?<=[Gg]ive )|(?<= or )|(?<=, )|(?<=such as )){_OPTION}(?: {_OPTION})*")

H = "heat,table,player,score"
ONE = [{"Ida": 1, "Tom": 2}]
OTHER = [{"Uli": 3, "Val": 4}]
FOUR = [ONE[0] | OTHER[0]]
AGAIN = [*ONE, {"Ida": 3, "Tom": 4}]
ADDED = [{"Ida": 4, "Tom": 6}]
SINGLY = [{name: score} for game in AGAIN for name, score in game.items()]
ROWS = [["table", "player", "score"], [1, "Ida", 1], [1, "Tom", 2]]
FOUR_ROWS = [*ROWS, [1, "Uli", 3], [1, "Val", 4]]
DIVIDED = "{},heat,table,player,score / A,1,1,Ida,1 / A,1,1,Tom,2 / B,1,1,Uli,3 / B,1,1,Val,4"
RISING = {"Ida": 41, "Tom": 26}


def divided(title):
    return DIVIDED.format(title), {
        f'--column table="{title}" --column table="table"': ONE + OTHER,
        f'--where {title}="A"': ONE,
        f'--where {title}="B"': OTHER,
        f'--column ignore="{title}"': FOUR,
    }


CASES = {
    "a division": divided("Klasse"),
    "a room": divided("Room"),
    "an unknown column that splits tables": divided("Lot"),
    "merged divisions": (
        f"Group,{H} / A,1,1,Ida,1 / ,,,Tom,2 / B,1,1,Uli,3 / ,,,Val,4",
        {
            '--column table="Group" --column table="table"': ONE + OTHER,
            '--where Group="A"': ONE,
            '--where Group="B"': OTHER,
            '--column ignore="Group"': FOUR,
        },
    ),
    "divisions under titles": (
        f"Old / {H} / 1,1,Ida,1 / 1,1,Tom,2 / Young / 1,1,Uli,3 / 1,1,Val,4",
        {
            '--where section="Old"': ONE,
            '--where section="Young"': OTHER,
            "--column ignore=section": FOUR,
            '--column ignore="Young"': FOUR,
        },
    ),
    "table numbers that start again": (
        f"{H} / 1,1,Ida,1 / 1,1,Tom,2 / {H} / 1,1,Uli,3 / 1,1,Val,4",
        {"--column ignore=section": FOUR},
    ),
    "a status": (
        f"{H},Stan / 1,1,Ida,1,wyszła / 1,1,Tom,2,",
        {
            '--column forfeit="Stan"': [{"scores": ONE[0], "forfeits": ["Ida"]}],
            '--column ignore="Stan"': ONE,
        },
    ),
    "a void table": (
        f"{H},Notes / 1,1,Ida,1, / 1,1,Tom,2, / 1,2,Uli,3,void / 1,2,Val,4,void",
        {
            '--where Notes=""': ONE,
            '--column forfeit="Notes"': [*ONE, {"scores": OTHER[0], "forfeits": ["Uli", "Val"]}],
            '--column ignore="Notes"': ONE + OTHER,
        },
    ),
    "a penalty": (
        f"{H},Kara / 1,1,Ida,1,20 / 1,1,Tom,2,",
        {
            '--column score="score" --column score="Kara"': [{"Ida": 21, "Tom": 2}],
            '--column ignore="Kara"': ONE,
        },
    ),
    "a column without a heading": (
        f"{H}, / 1,1,Ida,1,3 / 1,1,Tom,2,4",
        {
            '--column score="score" --column score="column E"': ADDED,
            '--column score="column E"': AGAIN[1:],
            '--column ignore="column E"': ONE,
        },
    ),
    "a heading that a shell would run": (
        f"{H},$(id) `x`! / 1,1,Ida,1, / 1,1,Tom,2,7",
        {
            """--column score="score" --column score='$(id) `x`!'""": [{"Ida": 1, "Tom": 9}],
            "--column ignore='$(id) `x`!'": ONE,
        },
    ),
    "a winner": (
        f"{H},Winner / 1,1,Ida,1, / 1,1,Tom,2,x",
        {"--highest-wins": ONE, '--column ignore="Winner"': ONE},
    ),
    "a winner under an unknown heading": (
        f"{H},Zwycięzca / 1,1,Ida,1,Tom / 1,1,Tom,2,Tom",
        {"--highest-wins": ONE, '--column ignore="Zwycięzca"': ONE},
    ),
    "places that differ": (
        f"{H},Platz / 1,1,Ida,1,2 / 1,1,Tom,2,1",
        {
            "--highest-wins": ONE,
            '--column place="Platz"': [{"places": {"Ida": 2, "Tom": 1}}],
            '--column ignore="Platz"': ONE,
        },
    ),
    "a remark": (
        f"{H} / 1,1,Ida,1 / 1,1,Tom,2 / Ida saw the cards",
        {'--column ignore="Ida saw the cards"': ONE},
    ),
    "a round or a heat": (
        "Runde,Tisch,Name,Punkte / 1,1,Ida,1 / 1,1,Tom,2 / 2,1,Ida,3 / 2,1,Tom,4",
        {'--column heat="Runde"': AGAIN, '--column round="Runde"': ADDED},
    ),
    "rounds or heats side by side": (
        "Table,Name,Round 1,Round 2 / 1,Ida,1,3 / 1,Tom,2,4",
        {'--column heat="Round 1"': AGAIN, '--column round="Round 1"': ADDED},
    ),
    "the same under a table's title": (
        "Table 2 / Name,Round 1,Round 2 / Ida,1,3 / Tom,2,4",
        {'--column heat="Round 1"': AGAIN, '--column round="Round 1"': ADDED},
    ),
    "rounds under the heats' titles": (
        "Heat 1 / Round,Ida,Tom / 1,1,2 / 2,3,4 / Heat 2 / Round,Ida,Uli / 1,5,7",
        {'--column round="Round"': [*ADDED, {"Ida": 5, "Uli": 7}]},
    ),
    "hands of a round": (
        "Round,Table,Hand,Name,Score / 1,1,1,Ida,1 / 1,1,1,Tom,2 / 1,1,2,Ida,3 / 1,1,2,Tom,4",
        {
            '--column heat="Hand" --column heat="Round"': AGAIN,
            '--column round="Hand"': ADDED,
            '--where Hand="1"': ONE,
            '--where Hand="2"': AGAIN[1:],
        },
    ),
    "a game and a round": (
        "Game,Round,Name,Score / 1,1,Ida,1 / 1,1,Tom,2 / 1,2,Ida,3 / 1,2,Tom,4",
        {'--column heat="Game"': ADDED, '--column heat="Round" --column table="Game"': AGAIN},
    ),
    "the heats of several dates": (
        f"Date,{H} / May,1,1,Ida,1 / May,1,1,Tom,2 / June,1,1,Ida,3 / June,1,1,Tom,4",
        {
            '--column heat="Date" --column heat="heat"': AGAIN,
            '--where Date="May"': ONE,
            '--where Date="June"': AGAIN[1:],
        },
    ),
    "running totals in rows": (
        "Round,Ida,Tom / 1,2,20 / 2,5,22 / 3,41,26 / Final,41,26",
        {
            "--running-totals": [RISING],
            '--column heat="Round"': [{"Ida": 2, "Tom": 20}, {"Ida": 5, "Tom": 22}, RISING],
            '--column round="Round"': [{"Ida": 48, "Tom": 68}],
        },
    ),
    "running totals in columns": (
        "Heat,Table,Name,R1,R2,R3 / 1,1,Ida,2,5,41 / 1,1,Tom,20,22,26",
        {"--running-totals": [RISING]},
    ),
    "running totals as games": (
        "Game,Ida,Tom / 1,2,20 / 2,5,22 / 3,41,26",
        {"--running-totals": [RISING]},
    ),
    "running totals over heats": (
        "Name,T1,R1,T2,R2,T3,R3 / Ida,1,1,1,11,1,31 / Tom,1,2,2,7,2,9 / Uli,2,3,1,9,2,15"
        " / Val,2,4,2,5,1,8",
        {
            "--running-totals": [
                *ONE + OTHER,
                *[{"Ida": 10, "Uli": 6}, {"Tom": 5, "Val": 1}],
                *[{"Ida": 20, "Val": 3}, {"Tom": 2, "Uli": 6}],
            ]
        },
    ),
    "points left": (
        "Heat,Table,Name,Points left / 1,1,Ida,1 / 1,1,Tom,2",
        {"--highest-wins": ONE, '--column score="Points left"': ONE},
    ),
    "below zero": (
        f"{H} / 1,1,Ida,9 / 1,1,Tom,\u22122",
        {"--highest-wins": [{"Ida": 9, "Tom": -2}]},
    ),
    "two scores": (
        "Tisch,Name,Punkte,Ochsen / 1,Ida,1,4 / 1,Tom,2,6",
        {'--column score="Punkte"': ONE, '--column score="Ochsen"': ADDED},
    ),
    "a score under a number": (
        "Table,Name,Heat 1,7 / 1,Ida,1,3 / 1,Tom,2,4",
        {'--column score="7"': AGAIN, '--column ignore="7"': ONE},
    ),
    "no tables": (
        "Name,1,2 / Ida,1,3 / Tom,2,4",
        {"--rank-by total_score": SINGLY},
    ),
    "a heat that is a table": (
        "Heat,Name,Score / 1,Ida,1 / 1,Tom,2 / 2,Ida,3 / 2,Tom,4",
        {"--rank-by total_score": SINGLY, '--column table="Heat"': AGAIN},
    ),
    "a table by another name": (
        "Gruppe,Name,Score / A,Ida,1 / A,Tom,2 / B,Uli,3 / B,Val,4",
        {
            "--rank-by total_score": [{name: score} for name, score in FOUR[0].items()],
            '--column table="Gruppe"': ONE + OTHER,
        },
    ),
    "the title of Numbers": (
        "Table 1 / Name,Heat 1,Heat 2 / Ida,1,3 / Tom,2,4",
        {
            '--column table="Table 1"': AGAIN,
            '--column ignore="Table 1" --rank-by total_score': SINGLY,
        },
    ),
    "a pad's unknown first column": (
        "Kolo,Ida,Tom / 1,1,2 / 2,3,4",
        {
            '--column heat="Kolo"': AGAIN,
            '--column player="Kolo"': [game | {"Kolo": at} for at, game in enumerate(AGAIN, 1)],
        },
    ),
    "a word at the edge of a pad": (
        "Game,Ida,Tom,Mano / 1,1,2,30 / 2,3,4,9",
        {
            '--column player="Mano"': [ONE[0] | {"Mano": 30}, AGAIN[1] | {"Mano": 9}],
            '--column ignore="Mano"': AGAIN,
        },
    ),
    "a word at its start": (
        "Ronda,Ida,Tom / 30,1,2",
        {'--column player="Ronda"': [ONE[0] | {"Ronda": 30}]},
    ),
    "a sum that is none": (
        "Game,Ida,Tom,Som / 1,1,2,30",
        {'--column player="Som"': [ONE[0] | {"Som": 30}], '--column ignore="Som"': ONE},
    ),
    "a row that is no sum": (
        "Game,Name,Score / 1,Ida,1 / 1,Tom,2 / 1,Suma,30",
        {'--column player="Suma"': [ONE[0] | {"Suma": 30}], '--column ignore="Suma"': ONE},
    ),
    "a name like a total": (
        f"{H} / 1,1,Ida,1 / 1,1,Tom,2 / 1,1,Som,30",
        {'--column player="Som"': [ONE[0] | {"Som": 30}]},
    ),
    "an unknown heading for names": (
        "heat,table,Gracz,score / 1,1,Ida,1 / 1,1,Tom,2",
        {'--column player="Gracz"': ONE},
    ),
    "an unknown heading for scores": (
        "heat,table,player,Wynik / 1,1,Ida,1 / 1,1,Tom,2",
        {'--column score="Wynik"': ONE},
    ),
    "seats without scores": (
        "Player 1,Player 2 / Tom,Ida",
        {'--column place="Player 1" --column place="Player 2"': [{"places": {"Tom": 1, "Ida": 2}}]},
    ),
    "a table still playing": (
        f"{H} / 1,1,Ida,1 / 1,1,Tom,2 / 1,2,Uli, / 1,2,Val,",
        {"--partial": ONE},
    ),
    "no stage": (
        f"stage,{H} / 0,1,1,Ida,1 / 0,1,1,Tom,2",
        {'--column ignore="stage"': ONE},
    ),
    "a remark beside a row that was entered twice": (
        f"{H},Notes / 1,1,Ida,7, / 1,1,Tom,2, / 1,1,Ida,1,use this one / 1,1,Uli,3,",
        {},
    ),
    "rounds under an unknown heading": (
        f"Go,{H} / 1,1,1,Ida,1 / 1,1,1,Tom,2 / 2,1,1,Ida,3 / 2,1,1,Tom,4",
        {
            '--column heat="Go" --column heat="heat"': AGAIN,
            '--column round="Go"': ADDED,
            '--where Go="1"': ONE,
            '--where Go="2"': AGAIN[1:],
        },
    ),
    "a tab that cannot be read": (
        xlsx({"Scores": ROWS, "Kitty": [["Crisps", 3], ["Beer", 12]]}),
        {'--column ignore="Kitty"': ONE},
    ),
    "one of several numbered seats is named": (
        "Table,Who 1,Ate 1,Lost 1,Who 2,Ate 2,Lost 2 / 1,Ida,4,9,Tom,6,8",
        {'--column score="Ate 1"': ADDED, '--column score="Lost 1"': [{"Ida": 9, "Tom": 8}]},
    ),
    "a winner's seat": (
        "Player 1,Player 2,Score 1,Score 2,Winner / Ida,Tom,1,2,2",
        {"--highest-wins": ONE, '--column ignore="Winner"': ONE},
    ),
    "a winner's sign": (
        f"{H},Outcome / 1,1,Ida,1,L / 1,1,Tom,2,W",
        {"--highest-wins": ONE, '--column ignore="Outcome"': ONE},
    ),
    "a row of places": (
        "Game,Ida,Tom / 1,1,2 / Place,2,1",
        {"--highest-wins": ONE, '--column ignore="Place"': ONE},
    ),
    "two running totals": (
        "Heat,Table,Player,After round 1,After round 2 / 1,1,Ida,2,41 / 1,1,Tom,20,26",
        {"--running-totals": [RISING]},
    ),
    "two games of one date": (
        "Date,Time,Name,Score / 1.2.31,19:00,Ida,1 / 1.2.31,19:00,Tom,2"
        " / 1.2.31,20:00,Uli,3 / 1.2.31,20:00,Val,4",
        {
            '--column table="Time"': ONE + OTHER,
            '--where Time="19:00"': ONE,
            '--where Time="20:00"': OTHER,
            '--column ignore="Time"': FOUR,
        },
    ),
    "a winner before numbered seats": (
        "Date,Winner,Player 2,Player 3 / 1.2.31,Ida,Tom,Uli",
        {
            '--column place="Winner" --column place="Player 2" --column place="Player 3"': [
                {"places": {"Ida": 1, "Tom": 2, "Uli": 3}}
            ]
        },
    ),
    "names under bare numbers": (
        "Date,1,2 / 1.2.31,Ida,Tom",
        {'--column place="1" --column place="2"': [{"places": ONE[0]}]},
    ),
    "a struck-out header": (xlsx({"S": ROWS}, struck_rows=[0]), {"--column ignore=struck": ONE}),
    "numbered scores under an unknown word": (
        "Table,Name,Go 1,Go 2 / 1,Ida,1,3 / 1,Tom,2,4",
        {'--column heat="Go 1"': AGAIN, '--column round="Go 1"': ADDED},
    ),
    "scores against the finishing order": (
        "1st,Score,2nd,Score / Ida,5,Tom,5",
        {'--column ignore="Score"': [{"places": ONE[0]}]},
    ),
    "a seating plan in a tab": (
        xlsx({"Scores": ROWS, "Plan": [["Table", "Name"], [1, "Ida"], [1, "Tom"]]}),
        {'--column ignore="Plan"': ONE},
    ),
    "a final in a tab of its own": (
        xlsx({"Heat 1": FOUR_ROWS, "Final": [ROWS[0], [1, "Ida", 3], [1, "Tom", 4]]}),
        {'--column stage="final"': [*FOUR, {"scores": AGAIN[1], "stage": 2}]},
    ),
    "finals that share a word, and stand in no order": (
        f"{H} / Final,1,Ida,6 / Final,1,Uli,0 / Quarter-final,1,Ida,1 / Quarter-final,1,Tom,2"
        " / Quarter-final,1,Uli,3 / Quarter-final,1,Val,4 / Quarter-final,1,Wim,9"
        " / Semi-final 1,1,Ida,3 / Semi-final 1,1,Tom,4 / Semi-final 2,1,Uli,3"
        " / Semi-final 2,1,Val,4",
        {
            '--column stage="quarter final" --column stage="semi final" --column stage="final"': [
                {"scores": FOUR[0] | {"Wim": 9}, "stage": 2},
                {"scores": AGAIN[1], "stage": 3},
                {"scores": OTHER[0], "stage": 3},
                {"scores": {"Ida": 6, "Uli": 0}, "stage": 4},
            ]
        },
    ),
    "a final": (
        f"{H} / 1,1,Ida,1 / 1,1,Tom,2 / 1,1,Uli,5 / Semi-final,1,Ida,3 / Semi-final,1,Tom,4"
        " / Final,1,Ida,6 / Final,1,Tom,0",
        {
            '--column stage="semi final" --column stage="final"': [
                ONE[0] | {"Uli": 5},
                {"scores": AGAIN[1], "stage": 2},
                {"scores": {"Ida": 6, "Tom": 0}, "stage": 3},
            ]
        },
    ),
    "hidden rows": (
        xlsx({"A": FOUR_ROWS}, hidden_rows=[3, 4]),
        {'--where hidden="no"': ONE, "--column ignore=hidden": FOUR},
    ),
    "struck-out rows": (
        xlsx({"A": FOUR_ROWS}, struck_rows=[1, 2]),
        {'--where struck="no"': OTHER, "--column ignore=struck": FOUR},
    ),
    "a hidden tab": (
        xlsx({"A": ROWS, "Old": FOUR_ROWS}, hidden=["Old"]),
        {'--column ignore="Old"': ONE},
    ),
    "a log beside tables": (
        xlsx({"A": ROWS, "B": [["Game", "Name", "Score"], [1, "Uli", 3], [1, "Val", 4]]}),
        {'--where tab="B"': OTHER, '--column ignore="B"': ONE},
    ),
}
PEOPLE = ["Ida", "Tom", "Uli"]
LISTS = {
    "a status": (
        "Name,State / Ida,in / Tom,in / Uli,out / Val,out",
        {
            '--where State="in"': PEOPLE[:2],
            '--where State="out"': ["Uli", "Val"],
            '--column ignore="State"': [*PEOPLE, "Val"],
        },
    ),
    "a question with a harmless word": (
        "Name,Will you play in the tournament? / Ida,yes / Tom,yes / Uli,no / Val,no",
        {
            '--where "Will you play in the tournament?"="yes"': PEOPLE[:2],
            '--where "Will you play in the tournament?"="no"': ["Uli", "Val"],
            '--column ignore="Will you play in the tournament?"': [*PEOPLE, "Val"],
        },
    ),
    "two events": (
        "Name,Event / Ida,Take 5 / Tom,Take 5 / Uli,Go / Val,Go",
        {
            '--where Event="Take 5"': PEOPLE[:2],
            '--where Event="Go"': ["Uli", "Val"],
            '--column ignore="Event"': [*PEOPLE, "Val"],
        },
    ),
    "a title": (
        "Oxen of Ulm /  / Name / Ida / Tom / Uli",
        {'--column ignore="Oxen of Ulm"': PEOPLE},
    ),
    "two columns of names": (
        "Spieler,Teilnehmer / Ida,Uli / Tom,Val",
        {'--column player="Spieler"': PEOPLE[:2], '--column player="Teilnehmer"': ["Uli", "Val"]},
    ),
    "two tabs": (
        xlsx({"A": [["Ida"], ["Tom"]], "B": [["Tom"], ["Uli"]]}),
        {'--where tab="A"': PEOPLE[:2], '--where tab="B"': PEOPLE[1:]},
    ),
}


def follow(content, command, offers):
    """Each offer with its run. It must be all that is offered, and the message must not return."""
    content = content if isinstance(content, bytes) else content.replace(" / ", "\n").encode()
    first = run([("s.csv", content)], [*command, "--json"])
    said = [line for line in first.said.splitlines() if not line.startswith("Note:")]
    assert set(OFFER.findall("\n".join(said))) == set(offers), first
    for offer in offers:
        result = run([("s.csv", content)], [*command, "--json", *shlex.split(offer)])
        assert result.status == 0, f"{offer}\n{result}"
        assert not any(line in result.said for line in said if offer in line), f"{offer}\n{result}"
        yield offer, result


@pytest.mark.parametrize("case", CASES)
def test_each_option_for_a_sheet_gives_its_result(case):
    content, offers = CASES[case]
    for offer, result in follow(content, ["standings", "s.csv"], offers):
        results = [g if g.keys() & {"scores", "places"} else {"scores": g} for g in offers[offer]]
        request = {"results": results, "highest_wins": "--highest-wins" in offer}
        request |= {"rank_by": "total_score"} if "total_score" in offer else {}
        played = [line for line in result.answer["standings"] if line["games"]]
        assert played == hornref.standings(request)["standings"], offer


@pytest.mark.parametrize("case", LISTS)
def test_each_option_for_a_list_seats_its_people(case):
    content, offers = LISTS[case]
    for offer, result in follow(content, ["schedule", "s.csv", "--table-size", "4"], offers):
        assert sorted(result.answer["tables"][0]["players"]) == offers[offer], offer


@pytest.mark.parametrize(
    ("names", "code_page"),
    [
        (("山本", "中村"), "cp932"),
        (("さくら", "ケン"), "cp932"),
        (("林", "森"), "cp932"),
        (("Łukasz", "Jiří"), "cp1250"),
    ],
)
def test_another_code_page_is_asked_for_and_then_read(names, code_page):
    files = [("s.csv", "{}\n1,1,{},1\n1,1,{},2".format(H, *names).encode(code_page))]
    first = run(files, ["standings", "s.csv", "--strict"])
    assert (first.status, f"--encoding {code_page}" in first.said) == (1, True)
    result = run(files, ["standings", "s.csv", "--json", "--strict", "--encoding", code_page])
    assert tuple(line["name"] for line in result.answer["standings"]) == names
