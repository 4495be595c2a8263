"""Why a move in 500 Rummy is a good one."""

from cardnight.engine.cards.cards import ACE, DECK, Card, CardSet, card_set, size_of
from cardnight.engine.errors import listing
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.results import total
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted, show, show_all, who
from cardnight.games.rummy_500.bot.policy import scores_a_card
from cardnight.games.rummy_500.bot.situation import Outlook, shown_in
from cardnight.games.rummy_500.melds import cards_of, melds_with, trios_with
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.shapes import completing
from cardnight.games.rummy_500.verbs import DIG, DISCARD, DRAW, PASS, RUMMY, RUMMY_ON, TAKE

_FEW_CARDS = 3
_MOST_NAMED = 4


def reason(view: SeatView[Rummy500], move: Move | None) -> str:
    assert isinstance(view.position, Rummy500)
    look = Outlook(view.position, view.viewer, shown_in(view.position))
    if move is None or (move.form is PASS and view.position.undecided):
        return "You could call Rummy, but it looks better to let this discard stand."
    if move.form is DRAW or move.form is PASS:
        return _leaving_the_pile(look)
    if move.form is TAKE or move.form is DIG:
        return _taking(look, move)
    if move.form is RUMMY or move.form is RUMMY_ON:
        return _calling(look, move)
    return _discarding(look, move.card) if move.form is DISCARD else _playing(look, move)


def _worth(look: Outlook, cards: tuple[Card, ...]) -> str:
    """What an ace is worth can depend on where it lies."""
    if look.scoring.has_low_aces and cards[0].rank == ACE and cards[-1].rank != ACE:
        return counted(total(look.scoring.laid_lines(cards, cards[:1])), "point")
    if look.scoring.has_low_aces and len(cards) == 1 and cards[0].rank == ACE:
        return "the ace"
    return counted(look.scoring.points(cards), "point")


def _live(table: Rummy500) -> CardSet:
    """The cards of which a copy is still unseen."""
    copies = len(table.deck) // len(DECK)
    return card_set([card for card in DECK if sum(zone.count_of(card.bit) for zone in table.zones) < copies])


def _named(cards: CardSet) -> str:
    return listing([show(card) for card in DECK if card.bit & cards])


def _hopes(look: Outlook, held: CardSet) -> str:
    outs = (completing(held) | look.ends) & _live(look.table)
    if not outs:
        return ""
    if size_of(outs) > _MOST_NAMED:
        return f" Any of {size_of(outs)} unseen cards would give you something to play."
    return f" Drawing {_named(outs)} would give you something to play."


def _leaving_the_pile(look: Outlook) -> str:
    table = look.table
    depths = [depth for depth in table.depths_to_take(look.seat) if scores_a_card(look, depth)]
    if not table.stock.cards:
        offer = (
            "what the pile offers does not look worth playing on for"
            if depths
            else "nothing in the pile would score"
        )
        return f"The stock is gone, and {offer}."
    if not depths:
        return f"Nothing in the pile gives you a meld or a lay-off.{_hopes(look, look.held)}"
    card, above = table.pile.cards[depths[-1]], len(table.pile) - depths[-1] - 1
    burden = f" with the {counted(above, 'card')} on top of it" if above else ""
    return f"You could take {show(card)}{burden}, but a draw looks better, and lets the pile grow."


def _taking(look: Outlook, move: Move) -> str:
    table, card = look.table, move.card
    depth = table.depth_of(move)
    taken = table.pile.cards[depth:]
    if not scores_a_card(look, depth):
        return f"{show(card)} scores nothing yet, but passing would end the hand, and a trade keeps it going."
    melds = melds_with(card, look.held | card_set(taken))
    if melds:
        meld = cards_of(max(melds, key=look.scoring.points_of))
        use, rest = (
            f"It makes {show_all(meld)}, worth {_worth(look, meld)}",
            [each for each in taken if each not in meld],
        )
    else:
        use = "You can lay it off" if card.bit & look.ends else "You can lay it off after the card next to it"
        rest = taken[1:]
    return f"{use}, and you get {counted(len(rest), 'other card')}." if rest else f"{use}."


def _calling(look: Outlook, move: Move) -> str:
    table = look.table
    cards = cards_of(card_set(move.cards)) if move.form is RUMMY else move.cards
    found = f"{show_all(cards)} lie in the pile" if move.form is RUMMY else f"{show(move.card)} fits a meld"
    stops = f" It also stops {who(table.discarder)} from going out." if table.undecided else ""
    return f"{found}, so you score {_worth(look, cards)} with no card of your own.{stops}"


def _playing(look: Outlook, move: Move) -> str:
    table = look.table
    cards = cards_of(card_set(move.cards)) if len(move.cards) > 1 else move.cards
    scores, left = f"That scores {_worth(look, cards)}", len(table.hands[look.seat]) - len(cards)
    if table.owed in cards:
        return f"{scores}. You took {show(table.owed)} from under the top, so it must go down this turn."
    if not left:
        return f"{scores} and empties your hand, so nothing can count against you."
    nearest = min(table.round_from(look.seat)[1:], key=lambda other: len(table.hands[other]))
    if len(table.hands[nearest]) <= _FEW_CARDS:
        held = counted(len(table.hands[nearest]), "card")
        return f"{scores} while there is time: {who(nearest)} hold[s] {held}."
    return f"{scores}, and leaves you {counted(left, 'card')}."


def _discarding(look: Outlook, card: Card) -> str:
    table = look.table
    can_be_called = card.bit & (completing(table.pile.bits) | (look.ends if table.calls_layoffs else 0))
    if len(table.hands[look.seat]) == 1:
        return f"It is your last card, so you go out{' unless someone calls Rummy' if can_be_called else ''}."
    rest = table.held_after(look.seat, card.bit)
    if can_be_called:
        return "It can be called for Rummy, but looks the least costly choice even so."
    if card.bit & (completing(rest) | look.ends):
        return "You could play it now, but from the pile you may take it back, with whatever lands on top."
    if playable := rest & (completing(rest) | look.ends):
        kept = show_all(each for each in DECK if each.bit & playable)
        return f"{_uses(look, card, rest)} You could play {kept} now, but holding back looks better."
    return f"{_uses(look, card, rest)}{_safety(look, card)}"


def _uses(look: Outlook, card: Card, rest: CardSet) -> str:
    lost = completing(look.held) & ~completing(rest) & ~rest
    waiting = lost & _live(look.table)
    if not lost:
        return "It adds nothing to your chances of a meld."
    if lost & look.table.pile.bits:
        return "From the pile it can still be part of a meld that you dig for."
    if not waiting:
        return "The cards that would make a meld with it are not in the stock."
    return f"It would still need {_named(waiting)} to make a meld."


def _safety(look: Outlook, card: Card) -> str:
    table = look.table
    taker = table.left_of(look.seat)
    known = table.pile.bits | look.with_next
    if card.bit & completing(known):
        return f" The risk is that {who(taker)} can use it."
    within_reach = known | _live(table) | card.bit
    ways = len([trio for trio in trios_with(card) if not trio & ~within_reach])
    if not ways:
        return f" {who(taker)} cannot make a new meld with it."
    if ways > len(trios_with(card)) // 2:
        return f" No cards that you have seen give {who(taker)} a new meld with it."
    return f" Of its {len(trios_with(card))} three-card melds, {who(taker)} could make at most {ways}."
