"""A bot that asks a language model, at any server that speaks OpenAI's chat completions.

It needs `language` in the tournament file, and three variables: see language-model.toml.
"""

import json
import os
import re
from urllib.request import Request, urlopen

URL, NAME, KEY = (os.environ[name] for name in ("MODEL_URL", "MODEL_NAME", "MODEL_KEY"))


def question(request):
    text = request["view"]["text"]
    happened = [event["text"] for event in request["history"]]
    choices = [f"[{number}] {label}" for number, label in enumerate(text["actions"], 1)]
    how = "End your answer with the number of your choice in square brackets."
    return "\n".join([*happened, "", text["table"], "", text["prompt"], *choices, "", how])


def ask_the_model(rules, content, seconds):
    messages = [{"role": "system", "content": rules}, {"role": "user", "content": content}]
    body = json.dumps({"model": NAME, "messages": messages}).encode()
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    with urlopen(Request(URL, body, headers), timeout=seconds) as response:
        return json.load(response)["choices"][0]["message"]["content"]


def choose(request):
    if "rules" not in request:
        raise ValueError("This bot needs a tournament file with a language.")
    reply = ask_the_model(request["rules"], question(request), request["time_limit_ms"] / 1000)
    print(reply)
    actions = dict(enumerate(request["view"]["legal_actions"], 1))
    numbers = re.findall(r"\[(\d+)\]", reply)
    # A reply that names no choice is a fault, and the referee makes the default move.
    return actions.get(int(numbers[-1])) if numbers else None
