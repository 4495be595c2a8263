import cardnight
from cardnight.engine.cards.cards import HIDDEN
from tests.helpers import cards, listed, play, samples

#: The reserves show low clubs, over all that would play but the QH, the KH and the 7S.
RESERVES = "AH 2H 3H 4H 5H 6H 8H 9H TH JH 7C 7D 2C 3C 4C 5C"


def dealt(stock, **options):
    return cardnight.new_game(
        "four-piles", options=options, chance=[f"shuffle {RESERVES} 7H {stock}"], seed=1
    )


def test_turning_singly_reaches_cards_that_threes_never_would():
    assert dealt("QH KH KS 7S").is_over
    game = play(dealt("QH KH KS 7S", turn=1), "turn")
    assert (cards(game.position.waste), listed(game)) == (["QH"], ["play QH", "turn"])
    assert str(cardnight.bot("normal", seed=1).choose(game.view(0))) == "play QH"


def test_open_reserves_are_seen_but_only_their_tops_play():
    assert HIDDEN in dealt("QH KH 7S").view(0).position.reserves[0].cards
    game = dealt("QH KH 7S", open_reserves=True)
    assert (cards(game.view(0).position.reserves[0]), listed(game)) == (["AH", "5H", "TH", "2C"], ["turn"])


def test_samples_leave_open_reserves_alone_and_are_never_lost():
    game = dealt("QH KH 7S", open_reserves=True)
    for table in samples(game, 0):
        assert list(map(cards, table.reserves)) == list(map(cards, game.position.reserves))
        assert not table.is_stuck()
