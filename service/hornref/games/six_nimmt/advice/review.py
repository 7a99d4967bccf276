"""Judges a round by what the player knew at the time, and not by how it turned out."""

from collections.abc import Collection, Sequence

from hornref.engine.actions import Action
from hornref.engine.state import Json, Setup
from hornref.games.six_nimmt.advice import words
from hornref.games.six_nimmt.advice.analysis import DIGITS, Analysis, Estimate, analyse
from hornref.games.six_nimmt.advice.decisions import Round, Witness, rounds_of
from hornref.games.six_nimmt.options import Options
from hornref.words.language import Language

TOLERANCE = 1.5
"""The heads that a move may cost beyond its margin without being a mistake."""
MOST_MISTAKES = 3


class Review:
    """`hornref.wire.advice.Review`."""

    def __init__(
        self,
        player: str,
        setup: Setup[Options],
        actions: Sequence[Action],
        stand_in_steps: Collection[int],
    ) -> None:
        self.rounds = rounds_of(player, setup, actions, stand_in_steps)
        self._witness = Witness(player, setup, actions)

    def judge(self, number: int, language: Language | None) -> Json:
        return _judge(self.rounds[number], self._witness, language)


def _judge(played: Round, witness: Witness, language: Language | None) -> Json:
    expected, mistakes = [], []
    for step, decision in played.decisions.items():
        analysis = analyse(*witness.at(decision))
        expected.append(analysis.best.expected_heads)
        chosen = next((each for each in analysis.estimates if each.move == decision.move), None)
        if chosen and round(analysis.cost(chosen) - chosen.margin, DIGITS) > TOLERANCE:
            mistakes.append(_mistake(step, chosen, analysis, language))

    worst = sorted(mistakes, key=lambda mistake: -mistake["cost"])[:MOST_MISTAKES]
    answer: Json = {
        "round": played.number,
        "heads": played.heads,
        "expected_heads": expected[0],
        "mistakes": sorted(worst, key=lambda mistake: mistake["step"]),
    }
    if language:
        answer["text"] = words.of_round(language, played, expected[0], bool(mistakes))
    return answer


def _mistake(step: int, chosen: Estimate, analysis: Analysis, language: Language | None) -> Json:
    actions = analysis.position.moves
    mistake: Json = {
        "step": step,
        "action": actions[chosen.move],
        "better": actions[analysis.best.move],
        "cost": analysis.cost(chosen),
    }
    if language:
        mistake["text"] = words.of_mistake(language, chosen, analysis)
    return mistake
