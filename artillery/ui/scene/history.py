"""As few of a replay's events as will bring a `MatchState` to the end of any turn."""

from collections.abc import Hashable

from artillery.replay.reader import Turn
from artillery.rules import events as e


class History:
    def __init__(self, turns: list[Turn]) -> None:
        self._lasting: list[e.Event] = []
        self._ends: list[tuple[int, list[e.Event]]] = [(0, [])]
        latest: dict[Hashable, e.Event] = {}
        for turn in turns:
            for _, event in turn.events:
                match event:
                    case e.Reshaped():
                        self._lasting.append(event)
                    case e.SoldierChanged():
                        self._lasting += turn.began, event
                    case _:
                        # All others tell how things stand, so only the last about each subject matters.
                        subject = type(event), _subject(event)
                        latest.pop(subject, None)
                        latest[subject] = event
            self._ends.append((len(self._lasting), list(latest.values())))

    def after(self, turns: int) -> list[e.Event]:
        lasting, latest = self._ends[turns]
        return self._lasting[:lasting] + latest


def _subject(event: e.Event) -> int | None:
    return event.team if isinstance(event, e.Stocked) else event.unit if isinstance(event, e.Sensed) else None
