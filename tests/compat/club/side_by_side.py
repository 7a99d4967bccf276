"""Whatever a release read rightly, today's source must read the same.

python -m tests.compat.club.side_by_side COMMIT [COUNT]
"""

import os
import pickle
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import hornref
from tests.club.running import run
from tests.club.writing import Writer, entrants
from tests.support.programs import ROOT

VERDICTS = {
    (True, True): "release right, today the same",
    (True, False): "release right, today differs",
    (False, True): "only today right",
    (False, False): "neither right",
}


def case(seed):
    """The files, the arguments and the right answer."""
    # Primes, so that lists and workbooks fall on every layout and language in turn.
    kind = {11: "xlsx", 22: "ods"}.get(seed % 53, "csv")
    if seed % 5:
        writer = Writer(seed, kind)
        return *writer.command(), writer.standings
    file, playing, options, _ = entrants(seed, kind)
    arguments = ["schedule", file.name, "--table-size", "4", *options, "--json"]
    return [file], arguments, hornref.schedule({"entrants": playing, "table_size": 4})


def runs_of(service, cases):
    """One process does them all, and makes sure that it has the right source."""
    done = subprocess.run(
        [sys.executable, "-m", __spec__.name, "--inside", service],
        input=pickle.dumps([(files, arguments) for files, arguments, _ in cases]),
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": f"{service}{os.pathsep}{ROOT}"},
        check=True,
    )
    return pickle.loads(done.stdout)


def inside(service):
    assert Path(hornref.__file__).is_relative_to(service), hornref.__file__
    pickle.dump([run(*each) for each in pickle.load(sys.stdin.buffer)], sys.stdout.buffer)


def compare(commit, count=1000):
    cases, counts, kept = [case(seed) for seed in range(int(count))], Counter(), None
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "service"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        released = runs_of(Path(folder, "service"), cases)
    for seed, today in enumerate(runs_of(ROOT / "service", cases)):
        files, arguments, right = cases[seed]
        verdict = (released[seed].answer == right, today.answer == right)
        counts[verdict] += 1
        if verdict == (True, False):
            kept = kept or tempfile.mkdtemp(prefix="hornref-side-by-side-")
            (own := Path(kept, str(seed))).mkdir()
            for name, content in files:
                (own / name).write_bytes(content)
            print(f"seed {seed}, in {own}: {arguments}\n{today}")
    for verdict, text in VERDICTS.items():
        print(f"{counts[verdict]:6}  {text}")
    return 1 if kept else 0


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    sys.exit(inside(sys.argv[2]) if sys.argv[1] == "--inside" else compare(*sys.argv[1:]))
