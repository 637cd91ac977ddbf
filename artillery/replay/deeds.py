"""The account of a recorded turn."""

from artillery.replay.reader import Turn
from artillery.rules.deeds import Deeds, deeds_in


def deeds_of(turn: Turn) -> Deeds:
    return deeds_in((event for _, event in turn.events), turn.briefing.units, allied=turn.allied)
