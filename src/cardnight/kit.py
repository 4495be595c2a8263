"""What a game in another package is made from. docs/own-game.md describes these names."""

from cardnight.engine.cards.cards import DECK, SUIT_NAMES, Card, of_rank, of_suit
from cardnight.engine.cards.randomness import Random
from cardnight.engine.info import About, GameInfo
from cardnight.engine.journal.events import Act, Event
from cardnight.engine.notation.grammar import CARD, CARDS, RANK, SUIT, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.options import Option, switch
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import Phrase, show, who

__all__ = [
    "CARD",
    "CARDS",
    "DECK",
    "RANK",
    "SUIT",
    "SUIT_NAMES",
    "About",
    "Act",
    "Card",
    "Event",
    "GameInfo",
    "Group",
    "Item",
    "Layout",
    "Line",
    "Move",
    "Number",
    "Offer",
    "Option",
    "Phrase",
    "Pick",
    "Prop",
    "Random",
    "Rules",
    "Setup",
    "Tally",
    "Verb",
    "Zone",
    "of_rank",
    "of_suit",
    "show",
    "switch",
    "who",
]
