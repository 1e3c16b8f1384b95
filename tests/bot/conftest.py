import logging

import pytest

from tests.bot.club import open_club


@pytest.fixture(autouse=True)
def errors(caplog):
    """Any error in the log fails the test, unless the test takes it out of this list."""
    logged = []

    class Collector(logging.Handler):
        def emit(self, record):
            logged.append(self.format(record))

    handler = Collector(logging.ERROR)
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, logged[0]


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "footpad.db") as club:
        yield club
