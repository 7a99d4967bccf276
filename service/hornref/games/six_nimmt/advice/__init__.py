"""Advice: what each move is worth, and which moves of a game were mistakes."""

from hornref.engine.state import Json
from hornref.games.six_nimmt.advice import words
from hornref.games.six_nimmt.advice.analysis import analyse
from hornref.games.six_nimmt.advice.review import Review
from hornref.wire.advice import Adviser
from hornref.wire.bots import Decision
from hornref.words.language import Language


def _moves(decision: Decision, language: Language | None) -> list[Json]:
    analysis = analyse(decision.view, decision.history)
    return [
        {
            "action": analysis.position.moves[estimate.move],
            "expected_heads": estimate.expected_heads,
            "margin": estimate.margin,
            "take_chance": estimate.take_chance,
            "safe": estimate.safe,
        }
        | ({"text": words.of_move(language, estimate, analysis)} if language else {})
        for estimate in analysis.estimates
    ]


ADVISER = Adviser(analyse=_moves, review=Review)
