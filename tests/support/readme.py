"""The examples in the README and the manual."""

import json
import re
import subprocess

from tests.support.programs import DEADLINE, ROOT, require_program


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def output_of(*command):
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=DEADLINE)
    assert run.returncode == 0, run.stderr
    return run.stdout


def assert_the_readmes_curl_gets_the_answer_shown(url):
    require_program("curl")
    (command,) = (block for block in blocks("README.md", "sh") if block.startswith("curl"))
    answer = json.loads(output_of("sh", "-c", command.replace("http://127.0.0.1:8000", url)))
    shown = json.loads(blocks("README.md", "jsonc")[0].replace(", …]", "]"))
    start_of_the_deck = answer["state"]["deck"][: len(shown["state"]["deck"])]
    assert shown == {**answer, "state": {**answer["state"], "deck": start_of_the_deck}}
