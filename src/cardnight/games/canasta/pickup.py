"""Which cards will take the pile."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import Card
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta.melds import WILD, count_wilds, is_wild
from cardnight.games.canasta.sides import Sides


def pickup_refusal(table: Sides, pile: Zone, seat: int, cards: Sequence[Card]) -> Phrase | None:
    """Why the pile's top card cannot be melded with these cards from the hand."""
    rank = pile.top.rank
    if is_wild(pile.top):
        return Phrase("The pile cannot be picked up with a wild card on top.")
    if rank == table.stop_rank:
        return Phrase("The pile cannot be picked up with a black three on top.")
    naturals = [card.rank for card in cards].count(rank)
    if cards and not (naturals and len(cards) == naturals + count_wilds(cards) == 2):
        reason = template(
            "The pile takes two {rank:ranks}, or one and a wild card, or your meld of {rank:ranks}."
        )
    elif naturals == 2:
        return None
    elif pile.holds_any(WILD):
        reason = template("A wild card has frozen the pile, so it takes two {rank:ranks} from your hand.")
    else:
        reason = _without_a_pair(table, seat, bool(table.meld(seat, rank).cards), uses_wild=bool(cards))
    return Phrase(reason, rank=rank) if reason else None


def _without_a_pair(table: Sides, seat: int, has_meld: bool, uses_wild: bool) -> str:
    """The template that refuses a pickup onto a meld or with a wild card, or else ""."""
    if not table.has_picked_up[table.side_of[seat]]:
        if table.setup.word("first_pickup") == "pair":
            return template("Your side's first pickup takes two {rank:ranks} from your hand.")
        if table.setup.flag("wild_pickup"):
            if not table.is_open(seat):
                return template("Until your side has opened, the pile takes two {rank:ranks} from your hand.")
        elif uses_wild or not has_meld:
            return template(
                "Your side's first pickup takes two {rank:ranks} from your hand, "
                "or a meld of them on the table."
            )
    if uses_wild and has_meld:
        return template("Your side has a meld of {rank:ranks}, so pick up the pile without the wild card.")
    if not uses_wild and not has_meld:
        return template(
            "Your side has no meld of {rank:ranks}: choose two from your hand, or one and a wild card."
        )
    return ""
