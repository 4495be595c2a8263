"""Strategies that take something sound and spoil it a little, since random text gets past no reader."""

import json
from copy import deepcopy

from hypothesis import strategies as st

from cardnight.engine.cards.cards import DECK_WITH_JOKERS

CARDS = [card.text for card in DECK_WITH_JOKERS]

#: What databases, encoders, templates and `int` are known to choke on.
_AWKWARD_TEXT = [
    *("", " ", "\x00", "\ud800", "\r\n", "\x1c", "\u2028", "\u202e", "\ufeff", "\ufdfa", "İ", "é", "🂡", "♥"),
    *("²", "٣", "-", "-0", "--1", "1e9", "1_0", "nan", "9" * 30, "9" * 5000, "x" * 3000),
    *("{0}", "{", "<9>", "<AS>", "[s]", "%s", "%00", "\\", '"', "'", "/", "..", ";", ":", "=", "#", "[", "]"),
]
_AWKWARD_NUMBERS = [-1, 0, 1, 2, 3, 9, 100, 2**31, 2**63, -(2**63) - 1, 10**30, 0.5, 1e308, float("nan")]

odd_text = st.sampled_from(_AWKWARD_TEXT) | st.text(max_size=6)
odd_numbers = st.sampled_from(_AWKWARD_NUMBERS) | st.integers(-2, 9) | st.integers()
_scalars = st.sampled_from([None, True, False]) | odd_numbers | odd_text | st.sampled_from(CARDS)
_flat = _scalars | st.lists(_scalars, max_size=3)
junk = _scalars | st.lists(_flat, max_size=3) | st.dictionaries(odd_text, _flat, max_size=2)


@st.composite
def mostly(draw, usual, unusual):
    return draw(unusual if draw(st.integers(0, 3)) == 3 else usual)


@st.composite
def spliced(draw, whole, pieces=odd_text):
    """Text or bytes, with a stretch cut out, said twice or replaced."""
    start = draw(st.integers(0, len(whole)))
    end = start + draw(st.sampled_from([0, 1, 2, 8, len(whole)]))
    middle = draw(pieces | st.sampled_from([whole[:0], whole[start:end] * 2]))
    return whole[:start] + middle + whole[end:]


def corrupted(content):
    return spliced(content, odd_text.map(as_bytes) | st.binary(max_size=3))


@st.composite
def damaged(draw, data):
    """A copy of some JSON data with one part, at any depth, spoilt, repeated or taken out."""
    holder = whole = deepcopy(data)
    while True:
        key = draw(st.sampled_from(list(holder)[::-1] if isinstance(holder, dict) else range(len(holder))))
        part = holder[key]
        if not (part and isinstance(part, dict | list) and draw(st.integers(0, 5)) < 5):
            break
        holder = part
    match draw(st.sampled_from(["tweak", "tweak", "replace", "remove", "add"])):
        case "tweak" if isinstance(part, str):
            holder[key] = draw(spliced(part))
        case "tweak" if isinstance(part, int):
            holder[key] = draw(odd_numbers)
        case "remove":
            del holder[key]
        case "add" if isinstance(holder, list):
            holder.insert(draw(st.integers(0, len(holder))), part)
        case "add":
            holder[draw(odd_text)] = part
        case _:
            holder[key] = draw(junk)
    return whole


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def as_json(data):
    return json.dumps(data).encode()


def sent_as_json(data):
    """As it is, or damaged before or after it is encoded."""
    sound = st.just(as_json(data))
    return mostly(sound | damaged(data).map(as_json), corrupted(as_json(data)))
