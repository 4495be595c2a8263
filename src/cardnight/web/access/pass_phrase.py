"""The phrase that a server may ask of whoever starts a table, a room or a score pad."""

import hmac
from collections.abc import Mapping

from cardnight.engine.notation.spelling import in_plain_letters
from cardnight.engine.words.phrases import Phrase
from cardnight.tables.errors import NotAllowed

FIELD = "pass_phrase"

_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--")


class PhraseNeeded(NotAllowed):
    def __init__(self, was_wrong: bool, form: Mapping[str, str]) -> None:
        super().__init__(
            Phrase("That is not the pass phrase; ask whoever runs this server.")
            if was_wrong
            else Phrase(
                "This server asks for a pass phrase to start a table; send it as '{field}'.", field=FIELD
            )
        )
        self.was_wrong = was_wrong
        #: What was filled in, to be sent again with the phrase.
        self.form = {name: value for name, value in form.items() if name != FIELD}


class PassPhrase:
    def __init__(self, phrase: str) -> None:
        self._phrase = _as_meant(phrase)
        if not self._phrase:
            raise ValueError("The pass phrase is blank; give one, or leave the setting out.")

    def is_given_by(self, typed: str) -> bool:
        return hmac.compare_digest(self._phrase, _as_meant(typed))

    def stamp_for(self, secret: str) -> str:
        """A cookie that proves that this browser has given the phrase. Changing the phrase invalidates it."""
        return hmac.new(secret.encode(), self._phrase, "sha256").hexdigest()

    def has_stamped(self, secret: str, stamp: str) -> bool:
        return hmac.compare_digest(self.stamp_for(secret).encode(), stamp.encode(errors="replace"))


def _as_meant(typed: str) -> bytes:
    """The phrase without the capitals, extra spaces and curly quotes that phones add."""
    text = in_plain_letters(typed).casefold().translate(_PLAIN_MARKS)
    return " ".join(text.split()).encode(errors="replace")
