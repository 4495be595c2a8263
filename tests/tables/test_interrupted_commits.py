"""A change whose caller goes away in mid-commit."""

import asyncio

import pytest

from cardnight.tables.errors import StorageTrouble
from tests.hosting import EIGHTS_DEAL, FROZEN, Server


@pytest.fixture
def eights(tmp_path):
    with Server(tmp_path, FROZEN) as server:
        yield server.open("crazy-eights", 2, 2, chance=EIGHTS_DEAL)


def test_a_move_that_is_being_saved_is_made_though_its_caller_is_cancelled(eights):
    async def cancel_in_mid_commit(table):
        playing = asyncio.create_task(table.play(0, "play 5H", "once"))
        await asyncio.sleep(0)
        playing.cancel()
        await asyncio.wait([playing])
        return playing.cancelled(), table.state.history.last.moves

    assert eights.server.run(cancel_in_mid_commit, eights.table) == (True, ["play 5H"])
    eights.play(1, "play 6H")
    eights.server.restart()
    assert eights.state.history.steps()[-2:] == ["0: play 5H", "1: play 6H"]


def test_nobody_is_left_waiting_when_the_saving_itself_is_cancelled(eights):
    async def cancel_the_saving(table):
        others = asyncio.all_tasks()
        playing = asyncio.create_task(table.play(0, "play 5H", "once"))
        await asyncio.sleep(0)
        (saving,) = [task for task in asyncio.all_tasks() - others if task.get_coro().__name__ == "_drain"]
        saving.cancel()
        await playing

    with pytest.raises(StorageTrouble, match="stopping"):
        eights.server.run(cancel_the_saving, eights.table)
    assert eights.play(0, "play 5H").history.last.moves == ["play 5H"]
