"""Which build is installed."""

from importlib.metadata import version

from cardnight.engine import game

VERSION = version("cardnight")


def build_name() -> str:
    return "plain Python" if str(game.__file__).endswith((".py", ".pyc")) else "compiled"
