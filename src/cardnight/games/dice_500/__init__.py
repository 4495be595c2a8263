from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.dice_500.bot import beginner, policy
from cardnight.games.dice_500.bot.coach import reason
from cardnight.games.dice_500.bot.strategy import PlayToWin
from cardnight.games.dice_500.feats import feats
from cardnight.games.dice_500.layout import Dice500Layout
from cardnight.games.dice_500.options import BOOK, OPTIONS, PRESETS
from cardnight.games.dice_500.pad import DicePad
from cardnight.games.dice_500.three_busts import rules_for

GAME = GameInfo(
    id="dice-500",
    name="500 Dice",
    other_names=("Farkle", "Five Thousand"),
    players=range(2, 16),
    about=About(
        "Roll for ones, fives and triples, and bank before your luck runs out.",
        minutes=20,
        equipment="Five dice",
        picture=("1", "5", "5"),
    ),
    options=OPTIONS,
    presets=PRESETS,
    takes_starting_scores=True,
    book=BOOK,
    rules=rules_for,
    layout=Dice500Layout,
    pad=DicePad,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=PlayToWin,
    coach=reason,
    feats=feats,
    pace=Pace(think=1.0),
)
