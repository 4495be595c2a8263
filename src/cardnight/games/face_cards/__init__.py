from cardnight.engine.honest import HonestPlayer
from cardnight.engine.info import About, GameInfo
from cardnight.engine.options import Option
from cardnight.games.face_cards import beginner, policy
from cardnight.games.face_cards.coach import reason
from cardnight.games.face_cards.layout import FaceCardsLayout
from cardnight.games.face_cards.puzzle import FaceCardsPuzzle
from cardnight.games.face_cards.rules import FaceCards

GAME = GameInfo(
    id="face-cards",
    name="Face Cards On The Edge",
    players=range(1, 2),
    about=About(
        "Frame a grid with the face cards, making room by adding to ten.",
        minutes=5,
        equipment="One deck",
        picture=("KH", "QS", "JD"),
    ),
    options=(Option("sets", "Cards that make ten", {"any": "Any number of them", "pairs": "One or two"}),),
    rules=FaceCards,
    layout=FaceCardsLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=HonestPlayer,
    coach=reason,
    puzzle=FaceCardsPuzzle,
)
