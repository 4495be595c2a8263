"""The text in a file that someone saved, in whatever encoding their editor chose."""

import webencodings
from rs_chardet import detect_rs_enc_name


def text_in(content: bytes) -> str:
    """As Firefox would read it. Its detector copes when the only clue is one name among lines of ASCII."""
    text: str = webencodings.decode(content, detect_rs_enc_name(content))[0]
    return text
