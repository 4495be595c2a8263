"""Words as plain data, for JSON, and back again."""

from typing import Any, Final

from cardnight.engine.cards.cards import Card, card_named
from cardnight.engine.words.phrases import Phrase, Words

#: A phrase that comes from outside could repeat its blanks, inside one another, to fill the memory.
_LONGEST_WHEN_WORDED: Final = 1_000_000


def words_to_plain(value: object) -> Any:
    if isinstance(value, Phrase):
        values = {name: words_to_plain(each) for name, each in value.values.items()}
        return {"template": value.template, "values": values}
    if isinstance(value, Card):
        return {"card": value.text}
    return [words_to_plain(each) for each in value] if isinstance(value, list | tuple) else value


def words_from_plain(data: object) -> Words:
    """Raises `ValueError`, `LookupError` or `TypeError` for data that could not be worded."""
    words = _revived(data)
    if not isinstance(words, Phrase | str) or _most_letters(words) > _LONGEST_WHEN_WORDED:
        raise ValueError("These are not words.")
    str(words)
    return words


def _revived(data: Any) -> object:
    if isinstance(data, dict):
        if "card" in data:
            return card_named(data["card"])
        return Phrase(data["template"], **{name: _revived(each) for name, each in data["values"].items()})
    return tuple([_revived(each) for each in data]) if isinstance(data, list) else data


def _most_letters(value: object) -> int:
    if isinstance(value, Phrase):
        longest = max([0, *[_most_letters(each) for each in value.values.values()]])
        return len(value.template) + (value.template.count("{") + value.template.count("#")) * longest
    if isinstance(value, tuple):
        return sum([_most_letters(each) + 1 for each in value])
    return len(str(value))
