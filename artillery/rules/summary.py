"""A match in figures, turn by turn, as `match --json` prints it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from artillery.rules import events
from artillery.rules.deeds import deeds_in
from artillery.rules.frames import NOBODY
from artillery.rules.match import Match
from artillery.rules.modes.contest import DEATHMATCH
from artillery.rules.weapons import weapon_cards
from terrain.records import table


class UnitSummary(Struct):
    team: int | None
    health: int
    at: tuple[int, int]
    zone: str
    state: str | None


class TurnSummary(Struct):
    """Its damage and kills are those of `Deeds`."""

    number: int
    team: int
    unit: int
    intent: str = "wait"
    weapon: str | None = None
    damage: int = 0
    enemy_damage: int = 0
    own_damage: int = 0
    soldier_damage: int = 0
    kills: int = 0
    think_ms: float = 0
    tools: list[str] = []
    """Whatever else it used."""
    crates: int = 0
    sentence: str = ""
    failed: bool = False
    """Its bot threw, and the sentence says what."""
    units: list[UnitSummary] = []


class MatchSummary(Struct):
    winner: int | None
    hash: str
    turns: list[TurnSummary]
    mode: str = DEATHMATCH
    scores: list[int] = []


class Scorer:
    """Show it every tick's events."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._weapons = weapon_cards()
        self._states: dict[int, str] = {}
        self._acts: list[events.Event] = []
        """The events of the turn so far, while its worm is acting."""
        self.turns: list[TurnSummary] = []

    def note(self, happened: Sequence[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.TurnBegan):
                self.turns.append(TurnSummary(event.number, event.team, event.unit))
                self._acts = [event]
            elif isinstance(event, events.TurnEnded):
                self._close(self.turns[-1])
            elif isinstance(event, events.SoldierChanged):
                self._states[event.unit] = event.state
            elif self._acts:
                self._acts.append(event)
                self._note_in_turn(self.turns[-1], event)
        if self.turns and self._match.between_turns:
            self.turns[-1].units = self._units()

    def summary(self) -> MatchSummary:
        match, contest = self._match, self._match.game.order.contest
        return MatchSummary(
            match.winner, match.game.snapshot().hash, self.turns, contest.mode, contest.scores
        )

    def _note_in_turn(self, turn: TurnSummary, event: events.Event) -> None:
        if isinstance(event, events.Decided) and not turn.sentence:
            turn.intent, turn.sentence = event.trace.intent, event.trace.sentence
        elif isinstance(event, events.BotFailed):
            turn.failed, turn.sentence = True, f"Its bot failed: {event.error}"
        elif isinstance(event, events.Fired) and event.unit == turn.unit:
            name = self._weapons[event.weapon].name
            if turn.weapon not in (None, name):
                turn.tools.append(turn.weapon or "")
            turn.weapon = name
        elif isinstance(event, events.Collected) and event.unit == turn.unit:
            turn.crates += 1

    def _close(self, turn: TurnSummary) -> None:
        match = self._match
        deeds = deeds_in(self._acts, match.setting.units, allied=match.game.order.contest.allied)
        turn.damage, turn.own_damage, turn.kills = deeds.damage, deeds.own_damage, deeds.kills
        turn.enemy_damage, turn.soldier_damage = deeds.enemy_damage, deeds.soldier_damage
        turn.think_ms, self._acts = round(match.think_seconds * 1000, 1), []

    def _units(self) -> list[UnitSummary]:
        game = self._match.game
        units = table(game.world.bodies)[: game.world.state.units][["team", "health", "x", "y"]].tolist()
        return [
            UnitSummary(
                None if team == NOBODY else team,
                health,
                (int(x), int(y)),
                game.landscape.zone_at(x, y).label,
                self._states.get(index),
            )
            for index, (team, health, x, y) in enumerate(units)
        ]


def play_through(
    match: Match,
    turns: int | None = None,
    tick: Callable[[], list[events.Event]] | None = None,
    past: Sequence[events.Event] = (),
) -> MatchSummary:
    """Play a match of bots to its end, or for so many turns. `tick` may stand in for the match's own.

    `past` is all that has happened in a match that is taken up again. Its whole turns are not listed.
    """
    scorer, tick = Scorer(match), tick or match.tick
    scorer.note(past)
    scorer.turns = [] if match.between_turns else scorer.turns[-1:]
    while not match.over and not (len(scorer.turns) == turns and match.between_turns):
        scorer.note(tick())
    return scorer.summary()
