"""Stands in for the players: python made-up-scores.py SHEET.csv fills in its empty scores."""

import csv
import sys
import zlib
from pathlib import Path

sheet = Path(sys.argv[1])
with sheet.open(encoding="utf-8-sig", newline="") as file:
    rows = list(csv.DictReader(file))
for row in rows:
    row["score"] = row["score"] or zlib.crc32(f"{row['heat']} {row['player']}".encode()) % 67
with sheet.open("w", encoding="utf-8-sig", newline="") as file:
    writer = csv.DictWriter(file, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
