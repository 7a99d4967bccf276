"""Games a second of `hornref tournament`, beside the first release's and with two jobs.

The whole command is timed, from its start to the written report. The three runs take turns, and
the median of each counts. All three must write the same records.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
STARTER = ROOT / "examples" / "tournament" / "bot.py"
FIRST_RELEASE = "1d65f68"
ENTRANTS, TABLE_SIZE, HEATS = 8, 4, 5
TARGET = 2
"""For built-in random, against the first release."""
LINEUPS = {
    "built-in random": 'bot = "random"',
    "Python starter, as commands": f"command = {json.dumps([sys.executable, str(STARTER)])}",
}


def tournament_file(bot, deals):
    top = f'game = "hornochsen"\nseed = "bench"\nheats = {HEATS}\ndeals = {deals}\n'
    entrants = (f'[[entrants]]\nname = "bot {number}"\n{bot}\n' for number in range(ENTRANTS))
    return f"{top}table_size = {TABLE_SIZE}\n{''.join(entrants)}"


def extract(commit, folder):
    archive = subprocess.check_output(["git", "archive", commit, "service"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return Path(folder)


def play(text, checkout, jobs):
    """The games a second, and the records."""
    with tempfile.TemporaryDirectory() as scratch:
        file, out = Path(scratch, "bench.toml"), Path(scratch, "out")
        file.write_text(text)
        command = [sys.executable, "-m", "hornref", "tournament", file, "--out", out]
        variables = {**os.environ, "PYTHONPATH": str(checkout.absolute() / "service")}
        start = time.perf_counter()
        subprocess.run(
            [*command, "--jobs", str(jobs)], env=variables, check=True, capture_output=True
        )
        seconds = time.perf_counter() - start
        records = (out / "games.jsonl").read_bytes()
    if b'"timeout"' in records:
        sys.exit("A bot was late. Measure on a quieter machine.")
    return records.count(b"\n") / seconds, records


def measure(text, baseline, repeats):
    runs = [(baseline, 1), (ROOT, 1), (ROOT, 2)]
    rounds = [[play(text, *run) for run in runs] for _ in range(repeats)]
    if len({records for results in rounds for _, records in results}) > 1:
        sys.exit("The same file gave different records.")
    return [statistics.median(rate for rate, _ in run) for run in zip(*rounds, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="in each run (default: 2000)")
    parser.add_argument("--repeats", type=int, default=3, help="of each run (default: 3)")
    parser.add_argument("--baseline", type=Path, help="a checkout (default: the first release)")
    parser.add_argument("--only-random", action="store_true", help="leave the commands out")
    arguments = parser.parse_args()
    deals = max(1, arguments.games * TABLE_SIZE // (ENTRANTS * HEATS))
    if arguments.baseline and not (arguments.baseline / "service" / "hornref").is_dir():
        parser.error(f"{arguments.baseline} is no checkout of hornref")

    print("| Eight bots | Baseline | One job | Ratio | Two jobs |\n|---|---|---|---|---|")
    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        baseline = arguments.baseline or extract(FIRST_RELEASE, scratch)
        for name, bot in list(LINEUPS.items())[: 1 if arguments.only_random else None]:
            before, one, two = measure(tournament_file(bot, deals), baseline, arguments.repeats)
            ratios.append(one / before)
            print(f"| {name} | {before:.0f} | {one:.0f} | {ratios[-1]:.2f} | {two:.0f} |")
    if not arguments.baseline and ratios[0] < TARGET:
        sys.exit(f"Built-in random misses its target of {TARGET} times the first release.")


if __name__ == "__main__":
    main()
