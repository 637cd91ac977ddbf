import pytest
from hypothesis import settings

from artillery.rules import guard

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def no_bot_fails(caplog):
    """A match carries on when a bot raises, so here its log is what fails the test."""
    yield
    assert not [record.exc_info for record in caplog.get_records("call") if record.name == guard.__name__]
