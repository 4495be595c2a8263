"""The checks that every game must pass, whether it is one of ours or comes from another package."""

from cardnight.testing.whole_game import check_game

__all__ = ["check_game"]
