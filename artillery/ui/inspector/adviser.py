"""Gets a replay reviewed by the worker, one question at a time so that the player's can go first."""

from artillery.replay.reader import Replay
from artillery.rules.analysis import Chances, Move, Verdict
from artillery.ui.live.link import Link
from artillery.ui.live.messages import Ask, Failed, Forecast, Judge, Lost, Odds, Question


class Adviser:
    def __init__(self, link: Link, replay: Replay) -> None:
        self._link, self._path = link, replay.path
        self.chances: Chances = []
        self.verdicts: dict[int, Verdict] = {}
        self.moves: dict[tuple[int, str], Move] = {}
        self.problems: dict[Question, str] = {}
        self._waiting: list[Question] = [Forecast(replay.path)]
        self._waiting += [Judge(replay.path, turn.number) for turn in replay.turns]
        self._asked: Question | None = None

    @property
    def busy(self) -> bool:
        return bool(self._asked or self._waiting)

    def update(self, turn: int, patience: float = 0) -> None:
        """`turn` is the one on show, which is judged ahead of the rest."""
        for reply in self._link.replies(patience if self._asked else 0):
            match self._asked, reply:
                case Forecast(), Odds(chances):
                    self.chances = chances
                case Judge(), Verdict() as verdict:
                    self.verdicts[verdict.turn] = verdict
                case Ask(_, asked_turn, player), Move() as move:
                    self.moves[asked_turn, player] = move
                case question, Failed(reason) if question:
                    self.problems[question] = reason.removeprefix(f"{self._path}: ")
                case question, Lost() if question:
                    self.problems[question] = "The bot stopped unexpectedly."
            self._asked = None
        if self._asked is None and self._waiting:
            self._asked = min(
                self._waiting, key=lambda each: isinstance(each, Judge) * (1 + (each[-1] != turn))
            )
            self._waiting.remove(self._asked)
            self._link.send(self._asked)

    def verdict(self, turn: int) -> Verdict | str:
        """Or why there is none."""
        return self.verdicts.get(turn) or self.problems.get(Judge(self._path, turn), "Working it out…")

    def move(self, turn: int, player: str) -> Move | str:
        """Or why there is none. Wanting it is what gets the question asked, in place of any unasked one."""
        question = Ask(self._path, turn, player)
        answer = self.moves.get((turn, player)) or self.problems.get(question)
        if answer is None and question != self._asked:
            self._waiting = [question, *(each for each in self._waiting if not isinstance(each, Ask))]
        return answer or "Thinking…"
