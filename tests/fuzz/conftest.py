import pytest

from tests.fuzz.effort import in_long_runs
from tests.fuzz.target import Target
from tests.hosting import FROZEN, Server


@pytest.fixture(scope="session", params=["postgres", *in_long_runs("sqlite")])
def target(request, tmp_path_factory):
    """Nothing moves there unasked, and it pushes to nobody. PostgreSQL is the fussier database."""
    database = None if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("data"), FROZEN, database=database) as server:
        server.service.notifier.is_allowed = lambda endpoint: False
        with Target(server) as target:
            yield target
