"""Fitting what each character shows of itself, and what it keeps, from hands among all of them."""

from collections import Counter
from itertools import product

import numpy as np
from scipy.sparse import csr_array, eye_array, kron
from sklearn.linear_model import LogisticRegression

from cardnight.engine.ai.characters import Signs
from cardnight.engine.ai.opponent_model import lately_thrown
from cardnight.games.canasta.bot.opponent_model import CanastaOpponent
from cardnight.games.rummy_500.bot.opponent_model import RummyOpponent
from scripts.fit_melds.judgement import whole
from scripts.fit_melds.self_play import SelfPlay, hands_to_play
from scripts.weights_file import save_weights

OPPONENT_MODELS = {"canasta": CanastaOpponent, "rummy-500": RummyOpponent}
#: People do not play just as any character does, so no sign and no kind of card is ruled out.
RATES = (0.02, 0.98)
LIKELIHOODS = (5, 2000)


class Acquaintance:
    """What was seen of each character."""

    def __init__(self, play: SelfPlay) -> None:
        self._habits = play.module("habits")
        self._kinds = play.module("opponent_model").KINDS
        self._signs = [Signs() for _ in self._habits.WEIGHTS]
        #: How often a character held a card of one kind, while one of another kind was in the stock.
        self._kept: Counter[tuple[int, int, int]] = Counter()

    def add_hand(self, play: SelfPlay) -> None:
        table = play.table
        characters = play.random.choices(range(len(self._signs)), k=table.players)
        table.journal.begin_hand()
        play.deal(play.new_deal())
        result, start = table.result, table.journal.hand_start
        while table.result is result:
            seat = play.random.choice(table.round_from(table.seat)[1:])
            self._compare_kinds(play, seat, characters[seat])
            play.play([self._habits.WEIGHTS[character] for character in characters], 1)
        signs = [self._signs[character] for character in characters]
        self._habits.note_signs(table.journal.events.since(start), signs)

    def _compare_kinds(self, play: SelfPlay, seat: int, character: int) -> None:
        table = play.table
        if table.stock.cards and (thrown := lately_thrown(table.events(), seat)):
            model = OPPONENT_MODELS[play.game](table, seat, [], thrown)
            for card in table.hands[seat].cards:
                other = play.random.choice(table.stock.cards)
                if not card.bit & play.shown[seat] and model.could_hold(other):
                    self._kept[character, *model.kinds(card, other)] += 1

    def rates(self) -> dict[str, list[float]]:
        names = sorted({name for signs in self._signs for name in signs.could})
        return {name: [rate_of(name, signs) for signs in self._signs] for name in names}

    def likelihoods(self) -> np.ndarray:
        """The Bradley-Terry strength of each kind, in which being in the hand is a win.

        Its logarithm is a sum with a term for each habit, so characters that share one share its evidence.
        """
        terms = kron(self._habits_of_each(), eye_array(self._kinds), format="csr")
        characters, held, other = np.array(list(self._kept)).T
        wins = terms[characters * self._kinds + held] - terms[characters * self._kinds + other]
        # Every other win is turned round into a loss, as the regression needs some of each.
        sides = np.resize([1, -1], len(self._kept))
        regression = LogisticRegression(fit_intercept=False, max_iter=500)
        regression.fit(csr_array(wins.multiply(sides[:, None])), sides, list(self._kept.values()))
        return np.clip(100 * np.exp(terms @ regression.coef_[0]), *LIKELIHOODS).reshape(-1, self._kinds)

    def _habits_of_each(self) -> np.ndarray:
        """A row for each character, with a 1 for each habit that it has."""
        choices = [np.eye(len(habits)) for habits in self._habits.HABITS]
        return np.array([np.concatenate(character) for character in product(*choices)])


def rate_of(name: str, signs: Signs) -> float:
    return round(float(np.clip((signs.did.get(name, 0) + 1) / (signs.could.get(name, 0) + 2), *RATES)), 3)


def fit_characters(game: str, hands: int, seed: int, command: str) -> None:
    plays = hands_to_play(game, hands, seed)
    with_two, with_more = Acquaintance(plays[0]), Acquaintance(plays[0])
    for play in plays:
        (with_two if play.table.players == 2 else with_more).add_hand(play)
    for name, seen in (("characters_with_two", with_two), ("characters_with_more", with_more)):
        save_weights(game, name, {"rates": seen.rates(), "likelihoods": whole(seen.likelihoods())}, command)
