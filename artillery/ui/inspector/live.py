"""The bots' reasons over a match in progress. The last bot's stay up through a human's turn, to be read."""

from artillery.rules import events as e
from artillery.rules.frames import Frame
from artillery.rules.options import HUMAN
from artillery.ui.inspector.reasons import PANEL_WIDTH, Reasons
from artillery.ui.inspector.subject import Subject
from artillery.ui.scene.scene import Scene
from artillery.ui.stage import Stage


class LiveReasons:
    def __init__(self, stage: Stage, scene: Scene) -> None:
        self._stage, self._scene = stage, scene
        self._reasons: Reasons | None = None
        self._wanted = False
        if scene.state.turn:
            self._begin(scene.state.turn)

    @property
    def shown(self) -> Reasons | None:
        return self._reasons if self._wanted else None

    def toggle(self) -> None:
        self._wanted ^= True
        self._scene.camera.aside = -PANEL_WIDTH / 2 * self._wanted
        self._scene.tags.always_named = False

    def see(self, frame: Frame, happened: list[e.Event]) -> None:
        for event in happened:
            if isinstance(event, e.TurnBegan):
                self._begin(event)
        if self._reasons and not self._reasons.subject.over:
            self._reasons.subject.see(frame.sprites, happened)

    def _begin(self, turn: e.TurnBegan) -> None:
        briefing = self._scene.state.briefing
        subject = Subject(briefing, turn, briefing.teams[turn.team].player)
        if self._reasons is None:
            self._reasons = Reasons(self._stage, self._scene, subject)
        elif subject.player != HUMAN or not self._reasons.subject.traces:
            self._reasons.subject = subject
