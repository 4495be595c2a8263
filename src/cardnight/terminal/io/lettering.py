"""Text that is fit for the output, which may have no Unicode."""

import sys
import unicodedata
from typing import Final

_SAMPLE: Final = "♥╭░▸"
_LOOKALIKES: Final = str.maketrans("♣♦♥♠‘’“”–—−×·•→▌─━│★↻", "CDHS''\"\"---x.*>|--|*@")


def can_show_symbols() -> bool:
    try:
        _SAMPLE.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def in_ascii(text: str) -> str:
    """Accents are dropped, and whatever has no likeness becomes a question mark."""
    parts = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
    return (
        "".join(char for char in parts if not unicodedata.combining(char)).encode("ascii", "replace").decode()
    )


def printable(typed: str) -> str:
    """The text on one line, without the control characters that a terminal could take for a command."""
    composed = unicodedata.normalize("NFC", " ".join(typed.split()))
    return "".join(char for char in composed if char.isprintable()).strip()
