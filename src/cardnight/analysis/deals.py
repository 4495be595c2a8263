"""Numbered deals, and finding one that can be won."""

import re
from collections.abc import Mapping
from datetime import date
from time import monotonic
from typing import Final

from cardnight.analysis.solver import puzzle_of, solution_of
from cardnight.bots.levels import bot_at
from cardnight.engine.cards.cards import DECK, notation
from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.errors import listing, quoted
from cardnight.engine.game import Game, dealt
from cardnight.engine.info import GameInfo
from cardnight.engine.notation.spelling import in_plain_letters
from cardnight.engine.rules.chance import SHUFFLE, Chance, Outcome
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER
from cardnight.engine.words.phrases import Phrase
from cardnight.games.catalogue import find_game

LARGEST_DEAL: Final = 999_999_999
KINDS: Final = ("any", "winnable", "gentle")

#: When any winnable deal will do, one that takes more states than this is passed over.
_STATES_FOR_A_CANDIDATE: Final = 5000
_NUMBER: Final = re.compile(r"(?:deal)? ?(?:number|no\.?)? ?#? ?(\d{1,20}|\d{1,3}(?:[,._'’ ]\d{3}){1,6})\.?")


def read_deal_number(text: object) -> int:
    """A deal's number as people write it: `12345`, `#12,345` or `Deal no. 12 345`."""
    written = _NUMBER.fullmatch(" ".join(in_plain_letters(str(text)).lower().split()))
    number = 0 if written is None else int(re.sub(r"\D", "", written[1]))
    if not 1 <= number <= LARGEST_DEAL:
        raise ValueError(
            Phrase(
                "A deal's number is from 1 to {most:,}, not {text:quoted}.", most=LARGEST_DEAL, text=str(text)
            )
        )
    return number


def shuffle_of(number: int) -> str:
    """The line of a chance script that stacks the deck for this deal."""
    return f"{SHUFFLE} {notation(_outcome_of(read_deal_number(number)).cards)}"


def numbered_game(info: GameInfo, setup: Setup, number: int) -> Game:
    return dealt(info, setup, Chance(None, (_outcome_of(number),)))


def any_number(random: Random) -> int:
    return random.below(LARGEST_DEAL) + 1


def daily_deal(game_id: str, day: str) -> int:
    """The same for everyone on that day, and winnable under the default rules."""
    info = find_game(game_id)
    puzzle_of(info)
    try:
        seed = f"{info.id} {date.fromisoformat(day)}"
    except (TypeError, ValueError):
        raise ValueError(f"A day is written like 2026-12-25, not {quoted(day)}.") from None
    random, setup = stream("find a deal", seed), info.setup(None, None, None)
    while True:
        number = any_number(random)
        if solution_of(numbered_game(info, setup, number)).verdict == "winnable":
            return number


def find_deal(
    game_id: str,
    options: Mapping[str, object] | None,
    kind: str,
    seed: int | str | None = None,
    seconds: float = 2.0,
) -> int | None:
    """The number of a deal of this kind, or None if none turned up in time.

    A gentle deal is one that the honest player wins.
    """
    info = find_game(game_id)
    puzzle_of(info)
    setup = info.setup(None, options, None)
    if kind not in KINDS:
        raise ValueError(f"A deal can be {listing(KINDS)}, not {quoted(kind)}.")
    random, deadline = stream("find a deal", seed), monotonic() + seconds
    while True:
        number = any_number(random)
        if kind == "any" or _is_of_kind(numbered_game(info, setup, number), kind):
            return number
        if monotonic() >= deadline:
            return None


def is_won_honestly(game: Game) -> bool:
    """Whether someone who takes every hint, and so sees no hidden card, wins. The game is not changed."""
    played, player = game.clone(), bot_at("strong", "hint")
    while not played.is_over:
        moves = played.legal_moves(PLAYER)
        played.play(moves[0] if len(moves) == 1 else player.choose(played.view(PLAYER)))
    return bool(played.winners)


def _is_of_kind(game: Game, kind: str) -> bool:
    if solution_of(game, _STATES_FOR_A_CANDIDATE).verdict != "winnable":
        return False
    return kind == "winnable" or is_won_honestly(game)


def _outcome_of(number: int) -> Outcome:
    """People keep and share these numbers, so nothing here may ever change."""
    cards = list(DECK)
    stream("numbered deal", number).shuffle(cards)
    return Outcome(SHUFFLE, cards, [])
