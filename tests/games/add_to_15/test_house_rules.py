import pytest

import cardnight
from tests.helpers import listed, refusal

BOTH_QUARTETS = "TD JD QD KD KC KH KS AC 2C 3C AD 2D 3D AH 2H 3H"
STUCK = "AC 2C 3C AD 2D 3D AH 2H 3H AS 2S 3S TC JD QH KS"
BY_RANK = "remove KC KD KH KS"
BY_SUIT = "remove TD JD QD KD"


def dealt(top, **options):
    return cardnight.new_game("add-to-15", options=options, chance=[f"shuffle {top}"], seed=1)


@pytest.mark.parametrize(
    ("quartets", "allowed", "refused", "rule"),
    [
        ("rank", BY_RANK, BY_SUIT, "all of one rank"),
        ("suit", BY_SUIT, BY_RANK, "the ten to king of one suit"),
    ],
)
def test_quartets_can_be_held_to_one_kind(quartets, allowed, refused, rule):
    game = dealt(BOTH_QUARTETS, quartets=quartets)
    assert listed(game) == [allowed]
    assert refusal(game, refused) == f"Tens and face cards go in fours: {rule}."


def test_without_the_extra_card_a_stuck_game_is_lost():
    game = dealt(f"{STUCK} 9C", no_extra=True)
    assert (game.is_over, game.winners, str(game.position.result.headline)) == (
        True,
        (),
        "Nothing can be removed.",
    )
    assert (
        refusal(dealt(BOTH_QUARTETS, no_extra=True), "turn") == "This game is played without the extra card."
    )
