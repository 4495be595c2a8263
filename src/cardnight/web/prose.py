"""A rules page as HTML. Cards or dice between backticks, such as `7♥ 8♥` or `[1] [5]`, become a picture."""

from typing import Final, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from cardnight.engine.cards.cards import DECK, RANK_LABELS, RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, SUIT_SYMBOLS

#: Without it, phones draw a suit as an emoji, in a colour of their own.
_AS_TEXT: Final = "\ufe0e"
_PIPS: Final = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


class _Piece(NamedTuple):
    name: str
    html: str


def _card(rank: int, suit: int) -> _Piece:
    face = f"{RANK_LABELS[rank]}<i>{SUIT_SYMBOLS[suit]}{_AS_TEXT}</i>"
    name = f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}"
    return _Piece(name, f'<b class="art-of-{SUIT_LETTERS[suit]}">{face}</b>')


def _die(face: int) -> _Piece:
    """The pips are places in a square of nine, counted row by row from 0."""
    pips = "".join(f'<circle cx="{int(at) % 3}" cy="{int(at) // 3}" r=".38"/>' for at in _PIPS[face])
    return _Piece(str(face), f'<svg viewBox="-1 -1 4 4">{pips}</svg>')


_PIECES: Final = {
    **{RANK_LABELS[card.rank] + SUIT_SYMBOLS[card.suit]: _card(card.rank, card.suit) for card in DECK},
    "Joker": _Piece("joker", '<b class="art-of-joker">JK<i>★</i></b>'),
    "??": _Piece("face-down card", '<b class="down"></b>'),
    **{f"[{face}]": _die(face) for face in _PIPS},
}


def _picture(text: str) -> str | None:
    """None unless every word is a card or a die, so nothing of `text` itself is ever copied into the HTML."""
    words = [row.split() for row in text.split("/")]
    if not all(row and all(word in _PIECES for word in row) for row in words):
        return None
    rows = [[_PIECES[word] for word in row] for row in words]
    label = ", above ".join(", ".join(piece.name for piece in row) for row in rows)
    drawn = "".join(f"<span>{''.join(piece.html for piece in row)}</span>" for row in rows)
    return f'<span class="pieces" role="img" aria-label="{label}">{drawn}</span>'


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def _draw_pictures(state: StateCore) -> None:
    """A picture that opens a paragraph is drawn large, with the rest of the paragraph as its caption."""
    for opening, line in zip(state.tokens, state.tokens[1:], strict=False):
        parts = line.children or []
        for at, part in enumerate(parts):
            if part.type == "code_inline" and (picture := _picture(part.content)):
                parts[at] = _html(picture)
        is_paragraph = opening.type == "paragraph_open" and not opening.hidden
        if is_paragraph and parts and parts[0].type == "html_inline":
            opening.attrSet("class", "example")
            line.children = [parts[0], _html("<span>"), *parts[1:], _html("</span>")]


_MARKDOWN: Final = MarkdownIt("commonmark", {"html": False}).enable("table")
_MARKDOWN.core.ruler.push("pictures", _draw_pictures)


def as_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))
