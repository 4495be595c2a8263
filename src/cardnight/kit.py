"""What a game in another package is made from. docs/own-game.md describes these names."""

from cardnight.engine.cards import DECK, SUIT_NAMES, Card, of_rank, of_suit
from cardnight.engine.grammar import CARD, CARDS, RANK, SUIT, Number
from cardnight.engine.info import About, GameInfo
from cardnight.engine.layout import Layout, Pick
from cardnight.engine.moves import Move, Verb
from cardnight.engine.options import Option, switch
from cardnight.engine.phrases import show, who
from cardnight.engine.randomness import Random
from cardnight.engine.results import Line, Tally
from cardnight.engine.rules import Rules
from cardnight.engine.scene import Group, Item, Offer, Prop
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone

__all__ = [
    "CARD",
    "CARDS",
    "DECK",
    "RANK",
    "SUIT",
    "SUIT_NAMES",
    "About",
    "Card",
    "GameInfo",
    "Group",
    "Item",
    "Layout",
    "Line",
    "Move",
    "Number",
    "Offer",
    "Option",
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
