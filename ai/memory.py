"""What a team's bot remembers from turn to turn."""

from msgspec import Struct

from ai.orders import Duty
from artillery.rules.modes.contest import Spot


class Memory(Struct):
    intents: dict[int, str] = {}
    """Each worm's last."""
    victims: dict[int, int] = {}
    """Whom each worm last aimed at."""
    claims: dict[int, int] = {}
    """For each crate that somebody has set out for, who."""
    dead_ends: list[Spot] = []
    """Places to which an advance has led without giving a shot."""
    quiet_turns: dict[int, int] = {}
    """For each team, its turns since it last used a weapon."""
    last_worms: dict[int, int] = {}
    """For each team, who moved last, and so who is next."""
    duties: dict[int, Duty] = {}
    """How far each worm has got with its orders."""
