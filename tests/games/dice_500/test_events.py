import cardnight
from cardnight.games.dice_500.events import (
    Banked,
    Kept,
    LostStake,
    ReachedTarget,
    Rolled,
    RolledNothing,
    Started,
)
from tests.helpers import play


def test_a_turn_that_reaches_the_target_and_two_that_fail():
    rolls = ["roll 1 1 1 2 3", "roll 2 2 3 4 6", "roll 5 2 2 3 3", "roll 2 3 4 6"]
    game = cardnight.new_game("dice-500", 3, {"target": 1000}, 1, rolls)
    assert play(game, "roll", "keep 1 1 1", "bank", "roll", "roll", "keep 5", "roll").position.events()[
        :-1
    ] == [
        Started(0),
        Rolled(0, (1, 1, 1, 2, 3)),
        Kept(0, (1, 1, 1), 1000),
        Banked(0, 1000, 1000),
        ReachedTarget(0, 1000),
        RolledNothing(1, (2, 2, 3, 4, 6)),
        Rolled(2, (2, 2, 3, 3, 5)),
        Kept(2, (5,), 50),
        LostStake(2, (2, 3, 4, 6), 50),
    ]
