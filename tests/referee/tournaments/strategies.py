"""Tournaments of any shape."""

from hypothesis import strategies as st

NAMES = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=4)
SCORES = st.integers(0, 4) | st.integers(0, 10**9)


def entrants(most=14):
    return st.lists(NAMES, min_size=2, max_size=most, unique=True)


@st.composite
def results(draw, names, *, forfeits=True):
    players = draw(st.lists(st.sampled_from(names), min_size=2, max_size=10, unique=True))
    if draw(st.booleans()):
        result = {"scores": {player: draw(SCORES) for player in players}}
    else:
        ranks = st.integers(1, len(players))
        lines = [{"player": p, "rank": draw(ranks), "score": draw(SCORES)} for p in players]
        result = {"ranking": lines}
    if forfeits and draw(st.booleans()):
        result["forfeits"] = draw(st.lists(st.sampled_from(players), unique=True))
    return result


@st.composite
def tournaments(draw, *, forfeits=True):
    names = draw(entrants())
    games = draw(st.lists(results(names, forfeits=forfeits), max_size=8))
    return {"entrants": names, "results": games}
