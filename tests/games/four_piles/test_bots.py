import cardnight
from cardnight.engine.cards.cards import DECK, HIDDEN, SUITS, card_named
from cardnight.games.four_piles.bot.policy import Planner


def ending_with_buried(text):
    """What a player sees when all is in the rows but the waste, 5S on a reserve, and one card under that."""
    table = cardnight.new_game("four-piles", seed=1, options={"turn": 1}).view(0).position.without_cards()
    waste = [card_named(each) for each in ("5D", "5H", "6D", "6H", "6S")]
    left = [*waste, card_named("5S"), card_named(text)]
    table.waste.fill(waste)
    table.reserves[0].fill([HIDDEN, card_named("5S")])
    for suit in SUITS:
        table.rows[suit].fill([card for card in DECK if card.suit == suit and card not in left])
    return table


def test_a_planner_tells_apart_endings_that_differ_only_in_the_rows():
    planner = Planner(ease=3, guesses=0)
    assert planner.target(ending_with_buried("5C")) is card_named("6D")
    assert planner.target(ending_with_buried("6C")) is card_named("5D")
