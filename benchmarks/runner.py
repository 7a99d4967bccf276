"""Games a second of `hornref tournament`, with one job and with two.

The whole command is timed, from its start to the written report. Runs with one job and with two
take turns, and the median of each counts.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTER = Path(__file__).parents[1] / "examples" / "tournament" / "bot.py"
ENTRANTS, TABLE_SIZE, HEATS = 8, 4, 5
JOBS = (1, 2)
LINEUPS = {
    "built-in random": 'bot = "random"',
    "Python starter, as commands": f"command = {json.dumps([sys.executable, str(STARTER)])}",
}


def tournament_file(bot, deals):
    top = f'game = "hornochsen"\nseed = "bench"\nheats = {HEATS}\ndeals = {deals}\n'
    entrants = (f'[[entrants]]\nname = "bot {number}"\n{bot}\n' for number in range(ENTRANTS))
    return f"{top}table_size = {TABLE_SIZE}\n{''.join(entrants)}"


def games_a_second(text, jobs):
    with tempfile.TemporaryDirectory() as scratch:
        file, out = Path(scratch, "bench.toml"), Path(scratch, "out")
        file.write_text(text)
        command = [sys.executable, "-m", "hornref", "tournament", file, "--out", out]
        start = time.perf_counter()
        subprocess.run([*command, "--jobs", str(jobs)], check=True, capture_output=True)
        seconds = time.perf_counter() - start
        standings = json.loads((out / "standings.json").read_bytes())["standings"]
    if any(line["forfeits"] for line in standings):
        sys.exit("A bot forfeited, and such games are short. Measure on a quieter machine.")
    return sum(line["games"] for line in standings) / TABLE_SIZE / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in each run (default: 1000)")
    parser.add_argument("--repeats", type=int, default=3, help="of each run (default: 3)")
    arguments = parser.parse_args()
    deals = max(1, arguments.games * TABLE_SIZE // (ENTRANTS * HEATS))

    print("| Eight bots | One job | Two jobs | Ratio |\n|---|---|---|---|")
    for name, bot in LINEUPS.items():
        text = tournament_file(bot, deals)
        rounds = [[games_a_second(text, jobs) for jobs in JOBS] for _ in range(arguments.repeats)]
        one, two = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {name} | {one:.0f} | {two:.0f} | {two / one:.2f} |", flush=True)


if __name__ == "__main__":
    main()
