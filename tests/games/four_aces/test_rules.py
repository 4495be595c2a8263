import cardnight
from tests.helpers import cards, listed, play, refusal


def dealt(top, **options):
    return cardnight.new_game("four-aces", options=options, chance=[f"shuffle {top}"], seed=1)


def with_an_empty_pile(**options):
    """The tops are AS, 9H over 2C, and 8D over 4H; pile 4 is empty."""
    return play(dealt("KS 2C 4H 3D AS 9H 8D 2D", **options), "deal", "discard 2D", "discard 3D")


def test_the_lower_card_of_a_suit_goes_before_the_next_deal():
    game = dealt("9H 4C KH 2S")
    assert refusal(game, "deal") == "Discard what you can before you deal again."
    assert refusal(game, "discard KH") == "KH can go only when a higher heart is on top of another pile."
    assert listed(play(game, "discard 9H")) == ["deal"]
    assert [len(pile) for pile in play(game, "deal").position.piles] == [1, 2, 2, 2]


def test_aces_are_high():
    game = dealt("AH KH 4C 2S")
    assert listed(game) == ["discard KH"]
    assert refusal(game, "discard AH") == "Aces are high, and are never discarded."


def test_a_repeated_tap_does_not_discard_the_card_underneath():
    game = play(dealt("3H 4C 5D 2S 9H KH 8D 7S"), "deal", "discard 9H")
    assert refusal(game, "discard 9H") == "9H is not on top of a pile."
    assert cards(game.position.piles[0]) == ["3H"]


def test_only_an_ace_moves_and_only_to_an_empty_pile():
    game = with_an_empty_pile()
    assert listed(game) == ["deal", "move AS 4"]
    assert refusal(game, "move 9H 4") == "Only an ace may move to an empty pile."
    assert refusal(game, "move AS 2") == "A card may move only to an empty pile."


def test_an_ace_that_covers_nothing_stays():
    game = play(dealt("AH KH 4C 2S"), "discard KH")
    assert refusal(game, "move AH 2") == "A card may move only to uncover another."


def test_any_card_moves_with_the_option():
    assert listed(with_an_empty_pile(move="any")) == ["deal", "move 8D 4", "move 9H 4", "move AS 4"]


def test_the_48th_discard_wins():
    others = [rank + suit for suit in "CDHS" for rank in "23456789TJQK"]
    # Spades come highest first, so that no deal leaves its highest card on the ace of its suit.
    game = dealt(" ".join(["AC AD AH AS", *others[:36], *reversed(others[36:])]))
    bot = cardnight.bot("normal", seed=1)
    while not game.is_over:
        game.play(bot.choose(game.view(0)))
    assert (game.winners, len(game.position.discards)) == ((0,), 48)


def test_a_loss_says_how_many_cards_were_left():
    game = dealt(" ".join(rank + suit for rank in "A23456789TJQK" for suit in "CDHS"))
    play(game, *["deal"] * 12)
    assert (game.is_over, game.winners) == (True, ())
    assert game.view(0).scene().result.headline.endswith("with 48 cards still to discard.")
