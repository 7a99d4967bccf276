"""Table slips to print and cut out: one page that needs nothing but a browser."""

from collections.abc import Sequence
from html import escape

from hornref.club.evening import NextHeat

_ROUND_COLUMNS = 6

_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Table slips: {heat}</title>
<style>
@page {{ margin: 12mm; }}
body {{ font: 11pt/1.2 system-ui, sans-serif; color: #000; background: #fff; margin: 0; }}
main {{ max-width: 186mm; margin: auto; }}
h1 {{ font-size: 11pt; font-weight: normal; margin: 6mm 0 0; }}
@media print {{ h1 {{ display: none; }} }}
section {{ break-inside: avoid; padding: 5mm 1mm 6mm; border-bottom: 1px dashed #555; }}
h2 {{ display: flex; justify-content: space-between; font-size: 16pt; margin: 0 0 2mm; }}
table {{ width: 100%; border-collapse: collapse; table-layout: fixed; }}
th, td {{ border: 1px solid #000; padding: 0 1.5mm; }}
thead th {{ height: 6mm; font-size: 9pt; font-weight: normal; }}
tbody tr {{ height: 9.5mm; }}
tbody td:first-child {{ text-align: center; }}
tbody th {{ text-align: left; overflow-wrap: anywhere; }}
tbody td:nth-last-child(2) {{ border-inline-width: 2px; }}
.seat {{ width: 11mm; }}
.round {{ width: 13mm; }}
.sum {{ width: 18mm; }}
p {{ font-size: 9pt; margin: 1.5mm 0 0; }}
</style>
</head>
<body>
<main>
<h1>Print this page, and cut along the dashes.</h1>
{slips}</main>
</body>
</html>
"""

_SLIP = """\
<section>
<h2><span>Table {table}</span> <span>{heat}</span></h2>
<table>
<colgroup><col class="seat"><col>{round_columns}<col class="sum" span="2"></colgroup>
<thead><tr><th>Seat</th><th>Player</th>{round_heading}<th>{result}</th><th>Initials</th></tr></thead>
<tbody>
{seats}</tbody>
</table>
<p>Sit clockwise in this order. {rule}</p>
</section>
"""

_SEAT = '<tr><td>{seat}</td><th scope="row"><bdi>{name}</bdi></th>{boxes}</tr>\n'


def slips_page(heat: NextHeat) -> str:
    if heat.asks_for_places:
        rounds, result, rule = 0, "Place", "The winner is 1. Players who tie get the same place."
    else:
        way = "highest" if heat.highest_wins else "lowest"
        rounds, result, rule = _ROUND_COLUMNS, "Score", f"The {way} score wins."
    slips = (
        _SLIP.format(
            heat=heat,
            table=number,
            round_columns=f'<col class="round" span="{rounds}">' if rounds else "",
            round_heading=f'<th colspan="{rounds}">Rounds</th>' if rounds else "",
            result=result,
            rule=rule,
            seats=_seats(players, rounds),
        )
        for number, players in enumerate(heat.tables, 1)
    )
    return _PAGE.format(heat=heat, slips="".join(slips))


def _seats(players: Sequence[str], rounds: int) -> str:
    boxes = "<td></td>" * (rounds + 2)
    return "".join(
        _SEAT.format(seat=seat, name=escape(name), boxes=boxes)
        for seat, name in enumerate(players, 1)
    )
