from contextlib import ExitStack

import pytest

from tests.web.visitor import Visitor


@pytest.fixture
def visitors(server):
    """Makes visitors, each with cookies of their own."""
    with ExitStack() as stack:
        yield lambda to=server: stack.enter_context(Visitor(to))


@pytest.fixture
def visitor(visitors):
    return visitors()
