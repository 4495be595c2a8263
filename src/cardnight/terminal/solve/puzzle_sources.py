"""What `cardnight solve` was given: a deal's number, a deck or a record, as words, a file or input."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from cardnight.analysis.deals import read_deal_number, shuffle_of
from cardnight.decoding import text_in
from cardnight.engine.cards.cards import DECK, notation
from cardnight.engine.errors import quoted
from cardnight.engine.info import GameInfo
from cardnight.engine.replaying import decoded_record
from cardnight.engine.rules.chance import SHUFFLE
from cardnight.games.catalogue import find_game
from cardnight.terminal.saves import located, naming
from cardnight.terminal.solve.typed_decks import cards_in, read_deck

_LARGEST_INPUT: Final = 2_000_000
_PROMPT: Final = (
    "Type a deal's number, or all 52 cards from the top of the deck down, which is\n"
    "the order in which they are dealt: AS 10H QD ... Use as many lines as you like."
)


def split_off_game(words: list[str], saves: Path) -> tuple[GameInfo | None, list[str]]:
    """The game, whose name may be several words, and the remaining words. A lone file has no game."""
    for count in range(min(len(words), 5), 0, -1):
        with suppress(ValueError):
            if words[count - 1] != "-":
                return find_game(" ".join(words[:count])), words[count:]
    if len(words) == 1 and (words == ["-"] or _file_named(words[0], saves) or _is_like_a_path(words[0])):
        return None, words
    return find_game(words[0]), words[1:]


def read_source(words: list[str], saves: Path) -> str | dict[str, Any]:
    """Reads what is to be solved. Returns a scripted shuffle, or a record."""
    text = " ".join(words)
    if text in ("", "-"):
        return _deck_or_record(_typed() if sys.stdin.isatty() else sys.stdin.buffer.read(_LARGEST_INPUT + 1))
    # A number is a deal even if a file has that name.
    file = None if text.isdecimal() else _file_named(text, saves)
    if file is None:
        if _is_like_a_path(text):
            raise ValueError(f"There is no file {quoted(text)}.")
        return _shuffle_in(text)
    with file.open("rb") as opened:
        content = opened.read(_LARGEST_INPUT + 1)
    with naming(file):
        return _deck_or_record(content)


def _file_named(text: str, saves: Path) -> Path | None:
    # A deck may be too long for a file's name, and a home folder may not exist.
    with suppress(OSError, RuntimeError, ValueError):
        if (file := located(Path(text), saves)).exists():
            return file
    return None


def _is_like_a_path(text: str) -> bool:
    return len(Path(text).suffix) > 3 and Path(text).suffix[1:].isalpha()


def _deck_or_record(content: bytes) -> str | dict[str, Any]:
    if len(content) > _LARGEST_INPUT:
        raise ValueError("This is too large to be a deck or a solitaire's record.")
    text = text_in(content)
    return decoded_record(content) if re.match(r"[\s\0]*\{", text) else _shuffle_in(text)


def _shuffle_in(text: str) -> str:
    if _is_a_number(text):
        return shuffle_of(read_deal_number(text.strip()))
    return f"{SHUFFLE} {notation(read_deck(text))}"


def _is_a_number(text: str) -> bool:
    """Whether the text is meant as a deal's number, even one that is out of range."""
    letters = "".join([char for char in text.lower() if char.isalpha() or char in "♣♦♥♠♧♢♡♤"])
    return any(char.isdecimal() for char in text) and letters in ("", "deal", "no", "dealno", "dealnumber")


def _typed() -> bytes:
    print(_PROMPT, file=sys.stderr)
    text = ""
    while (line := sys.stdin.readline()).strip():
        if not text and _is_a_number(line):
            return line.encode(errors="replace")
        try:
            count = len(cards_in(text + line))
        except ValueError as error:
            print(f"{error}\nType that line again.", file=sys.stderr)
            continue
        text += line
        if count >= len(DECK):
            break
        print(f"That makes {count}.", file=sys.stderr)
    return text.encode(errors="replace")
