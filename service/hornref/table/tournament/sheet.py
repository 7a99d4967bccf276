"""Results as lines, for a page and for a score sheet that `hornref standings` reads."""

from hornref.engine.state import Json
from hornref.referee.tournaments.tally import DEFAULT_TIEBREAKS
from hornref.table.tournament import offer
from hornref.table.tournament.model import Tournament
from hornref.text.spreadsheet import csv_file


def lines(result: Json) -> list[Json]:
    """Best first, in whichever form the result is."""
    ranking, forfeits = result.get("ranking", ()), result.get("forfeits", ())
    scores = result.get("scores") or {line["player"]: line["score"] for line in ranking}
    ranks = result.get("places") or {line["player"]: line["rank"] for line in ranking} or scores
    marks = {name: (name in forfeits, rank) for name, rank in ranks.items()}
    order = sorted(marks.values())
    return [
        {
            "player": name,
            "place": order.index(mark) + 1,
            "score": scores.get(name),
            "forfeit": mark[0],
        }
        for name, mark in sorted(marks.items(), key=lambda item: item[1])
    ]


def as_csv(tournament: Tournament) -> bytes:
    rows = [
        (place, line)
        for place in tournament.places()
        if place.table["result"]
        for line in lines(place.table["result"])
    ]
    has_scores = all(line["score"] is not None for _, line in rows)
    figure = (
        "score"
        if has_scores and offer.ways(tournament.state["game"])["by"] == "scores"
        else "place"
    )
    # Highest first, or a last row that is the sum of the others could pass for the table's total.
    rows.sort(key=lambda row: (*row[0].where.values(), -row[1][figure]))
    return csv_file(
        [
            ["stage", "heat", "table", "player", figure, "forfeit"],
            *(
                [
                    place.heat["stage"],
                    *place.where.values(),
                    line["player"],
                    line[figure],
                    "yes" * line["forfeit"],
                ]
                for place, line in rows
            ),
        ]
    )


def file_name(tournament: Tournament, suffix: str) -> str:
    return f"tournament-{tournament.id}.{suffix}"


def command(tournament: Tournament) -> str:
    """With the options that a sheet cannot hold."""
    state, words = tournament.state, ["hornref standings", file_name(tournament, "csv")]
    if state["rank_by"] != "points":
        words.append(f"--rank-by {state['rank_by']}")
    if state["tiebreaks"] != list(DEFAULT_TIEBREAKS):
        words.append(f"--tiebreaks {','.join(state['tiebreaks']) or 'none'}")
    sizes = {len(place.table["players"]) for place in tournament.places()} or {state["table_size"]}
    for size, points in (state["points"] or {}).items():
        if int(size) in sizes:
            words.append(f"--points {','.join(str(each).removesuffix('.0') for each in points)}")
    return " ".join(words)
