"""A decision's work is limited, however much there is to set off."""

from ai.planning import survey
from ai.trials.budget import FOR_A_DECISION, new_budget
from artillery.rules import events
from tests.drawn import Scenario

POWDER_KEG = "\n".join(
    [
        *["." * 140] * 8,
        ".a" + "." * 18 + "os*" * 18 + "oAo" + "*so" * 19 + "." * 6,
        *["#" * 140] * 6,
    ]
)
OPEN_FIELD = "\n".join([*["." * 40] * 6, "..a" + "." * 30 + "A" + "." * 6, "#" * 40, "#" * 40])


def budgets_given(monkeypatch, work=FOR_A_DECISION):
    budgets = []
    monkeypatch.setattr(survey, "new_budget", lambda _: budgets.append(new_budget(work)) or budgets[-1])
    return budgets


def test_a_field_of_barrels_costs_little_more_than_the_budget_and_the_bot_is_unhurt(monkeypatch):
    budgets = budgets_given(monkeypatch)
    scene = Scenario(POWDER_KEG, ["elite", "idle"]).wait()
    scene.until(lambda: scene.seen(events.TurnEnded))
    assert -FOR_A_DECISION // 2 < budgets[0].left < FOR_A_DECISION // 2
    assert scene["a"].health == 100 and "nothing that it has can reach" not in scene.traces[0].sentence


def test_an_ordinary_decision_leaves_most_of_the_budget(monkeypatch):
    budgets = budgets_given(monkeypatch)
    scene = Scenario(OPEN_FIELD, ["perfect", "idle"]).play(1)
    assert scene["A"].health < 100 and budgets[0].left > FOR_A_DECISION // 2


def test_a_bot_that_runs_out_of_time_says_so(monkeypatch):
    budgets_given(monkeypatch, 1)
    scene = Scenario(OPEN_FIELD, ["elite", "idle"]).play(1)
    assert "it found no shot in the time it had" in scene.traces[0].sentence
