"""`perfect`, except that it never looks at the reply."""

from msgspec.structs import replace

from ai.bot import Bot
from ai.commanders import Strategy
from ai.skills import skills


class Heedless(Bot):
    def __init__(self, view, seed):
        skill = skills()["perfect"]
        confidence = replace(skill.confidence, looks_at_reply=False)
        super().__init__(view, seed, replace(skill, confidence=confidence), Strategy())
