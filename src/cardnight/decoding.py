"""The text in a file that someone saved, in whatever encoding their editor chose."""

import chardet

#: A file's only clue may be one name, so each encoding added here is one more way to misread the others.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def text_in(content: bytes) -> str:
    found = chardet.detect(content, include_encodings=_ENCODINGS, compat_names=False)
    # What looks like no text at all has no encoding, and is left for its reader to refuse.
    return content.decode(found["encoding"] or "utf-8", errors="replace")
