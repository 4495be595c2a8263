"""Which build is installed."""

from cardnight.engine import game


def build_name() -> str:
    return "plain Python" if str(game.__file__).endswith((".py", ".pyc")) else "compiled"
