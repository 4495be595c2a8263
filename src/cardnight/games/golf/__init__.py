from cardnight.engine.info import About, GameInfo
from cardnight.games.golf.beginner import choose_simply
from cardnight.games.golf.coach import reason
from cardnight.games.golf.forms import layout_for, table_for
from cardnight.games.golf.layout import REMEMBER
from cardnight.games.golf.options import OPTIONS, PRESETS
from cardnight.games.golf.pad import GolfPad
from cardnight.games.golf.policy import choose
from cardnight.games.golf.strategy import GolfStrategy

GAME = GameInfo(
    id="golf",
    name="9 Hole Golf",
    other_names=("Nine Hole Golf", "Four-card Golf"),
    players=range(2, 11),
    about=About(
        "Remember four face-down cards, swap them for lower ones, and knock.",
        minutes=25,
        equipment="Two decks with jokers",
        picture=("AS", "JK", "JH"),
    ),
    options=OPTIONS,
    presets=PRESETS,
    helps=(REMEMBER,),
    rules=table_for,
    layout=layout_for,
    pad=GolfPad,
    policy=choose,
    beginner=choose_simply,
    strategy=GolfStrategy,
    coach=reason,
)
