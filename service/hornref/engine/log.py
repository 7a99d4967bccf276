"""The events of one request, and who may see which."""

from collections.abc import Callable

from hornref.engine.state import Json


class Log:
    """An event's audience is fixed where it happens, so no later code has to guess it."""

    def __init__(self) -> None:
        self.events: list[Json] = []
        self.announce: Callable[[Json], None] = self.events.append
        """Record an event that everyone sees."""
        self._secret_fields: dict[int, str | None] = {}

    def confide(self, event: Json, *, secret_field: str | None = None) -> None:
        """Record an event for its `player`. Others see it without `secret_field`, or not at all."""
        self._secret_fields[len(self.events)] = secret_field
        self.events.append(event)

    def seen_by(self, viewers: list[str | None]) -> list[list[Json]]:
        """The events as each viewer sees them. None is the spectator."""
        public: list[Json | None] = list(self.events)
        own: dict[str | None, list[int]] = {viewer: [] for viewer in viewers}
        for index, secret in self._secret_fields.items():
            event = self.events[index]
            own.setdefault(event["player"], []).append(index)
            public[index] = {k: v for k, v in event.items() if k != secret} if secret else None

        seen = []
        for viewer in viewers:
            events = public.copy()
            for index in own[viewer]:
                events[index] = self.events[index]
            seen.append([event for event in events if event is not None])
        return seen
