"""Large numbers, as people type them."""

import re
from decimal import Decimal
from typing import Final

from cardnight.engine.errors import quoted

_COUNT: Final = re.compile(r"(\d{1,15}(?:\.\d{1,9})?(?:e\d{1,2})?)([km]?)")
_GROUPING: Final = re.compile(r"[\s_]|\.(?=\d{3}(?:\.|$))")
_DECIMAL_COMMA: Final = re.compile(r",(?=\d{1,2}[km]?$)")
_MULTIPLES: Final = {"": 1, "k": 1000, "m": 1_000_000}


def read_count(flag: str, text: str) -> int:
    """Reads a count written as 10000, 10,000, 10.000, 10_000, 10k, 1,5k or 1e4."""
    digits = _DECIMAL_COMMA.sub(".", _GROUPING.sub("", text.lower())).replace(",", "")
    found = _COUNT.fullmatch(digits)
    count = Decimal(found[1]) * _MULTIPLES[found[2]] if found else Decimal(0)
    if count < 1 or count != count.to_integral_value():
        raise ValueError(f"{flag} takes a whole number above 0, such as 10,000, not {quoted(text)}.")
    return int(count)
