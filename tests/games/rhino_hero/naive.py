"""What the rulebook says of the roofs, walls and seats. It shares no code with the referee."""

ROOFS = range(1, 32)
PLAIN, REVERSE, SKIP, DRAW = range(1, 8), range(8, 11), range(11, 14), range(14, 17)
DOUBLE, RHINO = range(17, 20), range(20, 32)


def walls_shown(state, floors_below):
    if not floors_below:
        return {"easy": 2, "expert": 1}[state["options"]["foundation"]]
    return 1 if floors_below[-1]["roofs"][-1] in state["options"]["one_wall_roofs"] else 2


def walls_in(tower):
    return sum(floor["walls"] for floor in tower)


def playing(state):
    return [player for player in state["players"] if player not in state.get("resigned", ())]


def player_after(state, player, direction):
    seats = state["players"] if direction == "clockwise" else state["players"][::-1]
    following = (seats * 2)[seats.index(player) + 1 :]
    return next(name for name in following if name in playing(state))
