"""Which cards will take the pile."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import RANK_PLURALS, Card
from cardnight.engine.rules.zones import Zone
from cardnight.games.canasta.melds import WILD, count_wilds, is_wild
from cardnight.games.canasta.sides import Sides


def is_frozen(pile: Zone) -> bool:
    return pile.bits & WILD != 0


def pickup_refusal(table: Sides, pile: Zone, seat: int, cards: Sequence[Card]) -> str | None:
    """Why the pile's top card cannot be melded with these cards from the hand."""
    rank = pile.top.rank
    naturals = len([card for card in cards if card.rank == rank])
    obstacle = pickup_obstacle(table, pile, seat, len(cards), naturals, count_wilds(cards))
    return None if obstacle is None else obstacle.format(RANK_PLURALS[rank])


def pickup_obstacle(table: Sides, pile: Zone, seat: int, cards: int, naturals: int, wilds: int) -> str | None:
    """The same, from the counts of those cards, and with `{0}` for the name of the rank."""
    top = pile.top
    if is_wild(top):
        return "The pile cannot be picked up with a wild card on top."
    if top.rank == table.stop_rank:
        return "The pile cannot be picked up with a black three on top."
    if cards and not (cards == naturals + wilds == 2 and naturals):
        return "The pile takes two {0}, or one and a wild card, or your meld of {0}."
    if naturals == 2:
        return None
    if is_frozen(pile):
        return "A wild card has frozen the pile, so it takes two {0} from your hand."
    has_meld = table.meld(seat, top.rank).bits != 0
    if not table.has_picked_up[table.side_of[seat]] and (
        obstacle := _first_pickup_obstacle(table, seat, has_meld and not cards)
    ):
        return obstacle
    if cards and has_meld:
        return "Your side has a meld of {0}, so pick up the pile without the wild card."
    if not cards and not has_meld:
        return "Your side has no meld of {0}: choose two from your hand, or one and a wild card."
    return None


def _first_pickup_obstacle(table: Sides, seat: int, is_onto_meld: bool) -> str | None:
    """What more is asked of a side's first pickup, when it is made without a natural pair."""
    if table.first_pickup_needs_pair:
        return "Your side's first pickup takes two {0} from your hand."
    if table.allows_wild_pickup:
        return (
            None
            if table.is_open(seat)
            else "Until your side has opened, the pile takes two {0} from your hand."
        )
    if is_onto_meld:
        return None
    return "Your side's first pickup takes two {0} from your hand, or a meld of them on the table."
