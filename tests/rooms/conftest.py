from contextlib import ExitStack

import pytest

from tests.rooms.family import Relative


@pytest.fixture
def phone(server):
    """Makes browsers, each with cookies of its own."""
    with ExitStack() as stack:
        yield lambda name, to=server: stack.enter_context(Relative(to, name))


@pytest.fixture
def family(phone, server):
    """Makes a room with these members, who are all here."""

    def gather(*names, to=server):
        founder, *others = people = [phone(name, to) for name in names]
        founder.found_room()
        for other in others:
            other.join_room(founder.room)
        return people

    return gather
