from typing import Final

from cardnight.engine.rules.options import Option, switch

_TARGETS: Final = (500, 100, 150, 200, 250, 300, 400, 750, 1000, 1500, 2000)

OPTIONS: Final = (
    Option("target", "Play to", {target: f"{target:,} points" for target in _TARGETS}),
    switch("low_ace", "An ace that is played below a two scores 1"),
    switch("fives", "Every card from two to nine scores 5"),
    switch("call_layoffs", "You may call Rummy on a discard that fits a meld on the table"),
    switch("meld_out", "You may go out without a discard"),
    switch("thirteen", "Two players are dealt thirteen cards each"),
    switch("two_decks", "Five or more players use two decks"),
)

PRESETS: Final = {
    "classic": dict.fromkeys(("low_ace", "call_layoffs", "meld_out", "thirteen", "two_decks"), True)
}
