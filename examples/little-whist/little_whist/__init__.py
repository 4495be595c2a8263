from cardnight.kit import About, GameInfo, Move, Option, Random
from little_whist.layout import LittleWhistLayout
from little_whist.rules import LittleWhist


def choose(table: LittleWhist, seat: int, moves: list[Move], random: Random) -> Move | None:
    """Lead high. Otherwise win as cheaply as possible, or throw the least."""
    moves = sorted(moves, key=lambda move: table.strength(move.card))
    if not table.trick.cards:
        return moves[-1]
    to_beat = max(map(table.strength, table.trick.cards))
    return next((move for move in moves if table.strength(move.card) > to_beat), moves[0])


GAME = GameInfo(
    id="little-whist",
    name="Little Whist",
    players=range(2, 6),
    about=About("Follow suit, and take the most tricks.", 5, "One deck", picture=("AS", "KS", "2H")),
    options=(Option("cards", "Cards each", {7: "Seven", 9: "Nine"}),),
    rules=LittleWhist,
    layout=LittleWhistLayout,
    policy=choose,
)
