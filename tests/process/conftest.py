import pytest

from tests.process.host import hosting


@pytest.fixture
async def host(tmp_path):
    async with hosting(tmp_path) as host:
        yield host
