"""Why a move in 500 Rummy is a good one."""

from typing import Final

from cardnight.engine.ai.short_playouts import known_in
from cardnight.engine.cards.cards import ACE, JOKER, Card, card_set, cards_in, size_of
from cardnight.engine.cards.meld_masks import completing
from cardnight.engine.cards.melds import melds_with
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.results import total
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.rummy_500.bot.discard_reasons import why_discard, why_rather
from cardnight.games.rummy_500.bot.policy import is_content, scores_a_card, take_worth
from cardnight.games.rummy_500.bot.policy_weights import TUNED
from cardnight.games.rummy_500.bot.situation import FEW_CARDS, Situation
from cardnight.games.rummy_500.melds import playable
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.verbs import DIG, DISCARD, DRAW, PASS, TAKE, is_call, is_lay_off

_MOST_NAMED: Final = 4
_DRAWS_WORTH_A_RISK: Final = 3


def reason(view: SeatView[Rummy500], move: Move | None) -> Phrase:
    now = Situation(view.position, view.viewer, known_in(view.position.hands))
    if move is None or (move.form is PASS and view.position.undecided):
        return Phrase("Letting this discard stand keeps the cards of the pile out of your hand.")
    if move.form is DRAW or move.form is PASS:
        return _leaving_the_pile(now)
    if move.form is TAKE or move.form is DIG:
        return _taking(now, move)
    if is_call(move):
        return _calling(now, move)
    return why_discard(now, move.card) if move.form is DISCARD else _playing(now, move)


def gain_over(view: SeatView[Rummy500], better: Move, played: Move) -> Phrase | None:
    """A hint sets its discard against the obvious one, which need not be the one that was played."""
    if better.form is not DISCARD or played.form is not DISCARD or JOKER in (better.card, played.card):
        return None
    return why_rather(
        Situation(view.position, view.viewer, known_in(view.position.hands)), better.card, played.card
    )


def _worth(now: Situation, cards: tuple[Card, ...], is_run: bool = False) -> Phrase:
    """What an ace is worth can depend on where it lies, so one that is laid off is given no number."""
    scoring, starts_with_ace = now.table.scoring, cards[0].rank == ACE
    if scoring.has_low_aces and starts_with_ace and len(cards) == 1:
        return Phrase("the ace")
    low_aces = cards[:1] if starts_with_ace and is_run else ()
    return Phrase("{points:# point|# points}", points=total(scoring.laid_lines(cards, low_aces)))


def _hopes(now: Situation) -> Phrase | None:
    outs = (completing(now.held) | now.ends) & now.live()
    if size_of(outs) > _MOST_NAMED:
        return Phrase("Any of {count} unseen cards would give you something to play.", count=size_of(outs))
    return (
        Phrase("Drawing {outs:or} would give you something to play.", outs=cards_in(outs)) if outs else None
    )


def _leaving_the_pile(now: Situation) -> Phrase:
    table = now.table
    depths = [depth for depth in table.depths_to_take(now.seat) if scores_a_card(now, depth)]
    if not table.stock.cards:
        if is_content(table, now.seat):
            return Phrase("Passing ends the hand while you look to be ahead.")
        if not depths:
            return Phrase("Nothing in the pile would score, and passing stops the others from scoring more.")
        return Phrase("Passing ends the hand before the others can score more.")
    if not depths:
        return sentences(Phrase("Nothing in the pile gives you a meld or a lay-off."), _hopes(now))
    return _declining(now, max(depths, key=lambda depth: take_worth(now, TUNED, depth)))


def _outcome(now: Situation, depth: int) -> tuple[int, int]:
    """How many more points a take lets the hand play, and how many of those taken it cannot play."""
    taken = now.table.pile.cards[depth:]
    after = now.held | card_set(taken) & ~JOKER.bit
    down = now.playable(after)
    gain = now.points.of_set(down) - now.points.of_set(now.playable(now.held))
    return gain, now.points([card for card in taken if not card.bit & (down | JOKER.bit)])


def _declining(now: Situation, depth: int) -> Phrase:
    card = now.table.pile.cards[depth]
    gain, burden = _outcome(now, depth)
    has_time = now.fewest > FEW_CARDS and not now.is_stock_low()
    if now.jokers and not card.bit & now.playable(now.held | card_set(now.table.pile.cards[depth:])):
        text = template("Taking {card} would use up a joker, which can win you a bigger pile later.")
    elif gain <= 0:
        text = template("Taking {card} would let you play no more points than you can already.")
    elif burden > gain / 2:
        text = template("Taking {card} would score {gain}, but add {burden} points that you cannot play.")
    elif card.bit & completing(now.held) & ~now.ends and has_time:
        text = template(
            "You hold what {card} needs, so it can wait. Draw now, and take it when more lies on top."
        )
    else:
        text = template("A draw gets you a new card, which may do more than the {gain} points from {card}.")
    return Phrase(text, card=card, gain=gain, burden=burden)


def _taking(now: Situation, move: Move) -> Phrase:
    table, card = now.table, move.card
    depth = table.depth_of(move)
    taken = table.pile.cards[depth:]
    if card is JOKER:
        return Phrase(
            "A joker is worth {worth}, and can be any card that you need.", worth=_worth(now, (card,))
        )
    if not scores_a_card(now, depth):
        if table.stock.cards:
            return Phrase("{card} is a card that you know, where a draw could be anything.", card=card)
        return Phrase("Passing would end the hand before you are ahead. A trade keeps your chances alive.")
    hand = table.hands[now.seat].cards + taken
    meld = max(melds_with(card, hand), key=now.points, default=(card,))
    if len(meld) > 1:
        use = Phrase(
            "It makes {meld}, worth {worth}.",
            meld=meld,
            worth=_worth(now, meld, meld[0].rank != meld[1].rank),
        )
    elif card.bit & now.ends:
        use = Phrase("You can lay it off, which scores {worth}.", worth=_worth(now, (card,)))
    elif not card.is_among(playable([each for each in hand if each is not JOKER], table.melds_made())):
        use = Phrase("You can play it with the help of a joker.")
    else:
        use = Phrase("You can lay it off after the card next to it.")
    rest = len([each for each in taken[1:] if len(meld) == 1 or each not in meld])
    if not rest:
        return use
    gain, burden = _outcome(now, depth)
    if burden > gain and (chances := _more_chances(now, depth)):
        return sentences(use, chances)
    if gain > now.points(meld):
        text = template("With the {rest:# other card|# other cards}, you have {gain} more points to play.")
    elif now.fewest <= FEW_CARDS:
        text = template(
            "A draw might score nothing, so that is worth holding {rest:# more card|# more cards}."
        )
    else:
        text = template("You also get {rest:# card|# cards} to build on.")
    return sentences(use, Phrase(text, rest=rest, gain=gain))


def _more_chances(now: Situation, depth: int) -> Phrase | None:
    """Why a take is worth the cards that it leaves stuck in the hand."""
    after = now.held | card_set(now.table.pile.cards[depth:]) & ~JOKER.bit
    count, before = [
        size_of((completing(cards & ~now.playable(cards)) | now.ends) & now.live())
        for cards in (after, now.held)
    ]
    text = template(
        "The other cards could count against you, but they raise the draws that you could play "
        "from {before} to {count}."
    )
    return Phrase(text, before=before, count=count) if count >= before + _DRAWS_WORTH_A_RISK else None


def _put_down(now: Situation, move: Move) -> tuple[tuple[Card, ...], Phrase]:
    """A play's cards as they will lie, and their worth."""
    meld = now.table.play_of(move).meld
    cards = move.cards if is_lay_off(move) else meld.cards
    return cards, _worth(now, cards, not meld.is_set)


def _calling(now: Situation, move: Move) -> Phrase:
    cards, worth = _put_down(now, move)
    if is_lay_off(move):
        text = template("{cards} fits a meld, so you score {worth} with no card of your own.")
    else:
        text = template("{cards} lie in the pile, so you score {worth} with no card of your own.")
    stops = Phrase("It also stops {who} from going out.", seat=now.table.discarder)
    return sentences(Phrase(text, cards=cards, worth=worth), stops if now.table.undecided else None)


def _playing(now: Situation, move: Move) -> Phrase:
    table = now.table
    cards, worth = _put_down(now, move)
    left = len(table.hands[now.seat]) - len(cards)
    rival = min(table.round_from(now.seat)[1:], key=lambda other: len(table.hands[other]))
    if table.owed in cards:
        text = template("That scores {worth}. You took {owed} from the pile, so it must go down this turn.")
    elif not left:
        text = template("That scores {worth} and empties your hand, so nothing can count against you.")
    elif not table.hands[rival].cards:
        text = template("That scores {worth} while there is time: {who} [are|is] floating.")
    elif len(table.hands[rival]) <= FEW_CARDS:
        text = template("That scores {worth} while there is time: {who} hold[s] {held:# card|# cards}.")
    elif len(table.stock) < table.players:
        text = template("That scores {worth}. The stock is running out, so this may be your last turn.")
    elif len(table.hands[now.seat]) - size_of(now.playable(now.held)) <= 1:
        text = template("That scores {worth}, on the way to emptying your hand this turn.")
    else:
        text = template("That makes sure of {worth}, which would count against you in your hand.")
    return Phrase(text, worth=worth, owed=table.owed, seat=rival, held=len(table.hands[rival]))
