"""Holds a request to the limits, before any of it is validated or played."""

from hornref.wire.limits import MAX_ACTIONS, MAX_ACTIONS_WITH_VIEWS
from hornref.wire.problems import TOO_LARGE


def check_actions(request: object) -> None:
    if not isinstance(request, dict) or not isinstance(actions := request.get("actions"), list):
        return
    views = request.get("views") is True
    limit = MAX_ACTIONS_WITH_VIEWS if views else MAX_ACTIONS
    if len(actions) > limit:
        kind = "A request with views" if views else "A request"
        detail = f"{kind} may hold {limit:,} actions, not {len(actions):,}."
        raise TOO_LARGE.at("limit_exceeded", ("actions",), detail)
