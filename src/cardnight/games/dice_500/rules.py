"""500 Dice: set scoring dice aside and roll the rest, or bank before a roll scores nothing."""

from functools import cache
from typing import ClassVar, Final

from cardnight.engine.notation.grammar import Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, who
from cardnight.games.dice_500.scoring import NO_SEAT, Dice, Scoring, first_leader, leader_after, winners

ROLL: Final = Verb("roll", does="throw the dice that are not kept", reveals=True, aliases=("throw",))
KEEP: Final = Verb(
    "keep", Number("die", 1, 6, repeats=True), does="set scoring dice aside", aliases=("hold", "take")
)
BANK: Final = Verb("bank", does="add the turn's points to your score", aliases=("stop", "score"))


@cache
def _keeps(dice: Dice, roll: tuple[int, ...]) -> list[Move]:
    return [KEEP.of((), kept) for kept in dice.ways_to_keep(roll)]


@cache
def _spelt(dice: tuple[int, ...]) -> str:
    return " ".join([str(face) for face in dice])


class Dice500(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (ROLL, KEEP, BANK)
    PUBLIC: ClassVar[tuple[str, ...]] = ("dice", "kept", "must_keep", "at_stake", "rolls", "leader", "closer")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ())
        self.scoring = Scoring(setup)
        self.forces_fresh_roll = setup.flag("must_roll")
        #: What is left of the last roll. One that scored nothing lies there until the next.
        self.dice: list[int] = []
        self.kept: list[int] = []
        self.must_keep = False
        #: The turn's points so far.
        self.at_stake = 0
        self.rolls = 0
        #: Of the seats with the highest score, the one that banked it first.
        self.leader = first_leader(self.scores)
        #: The seat that reached the target, and so gave the others their last turn.
        self.closer = NO_SEAT

    def start(self) -> None:
        self.say("{who} [have|has] the dice.", self.seat)

    def least_to_bank(self) -> int:
        return self.scoring.least_to_bank(self.scores[self.seat])

    def dice_to_roll(self) -> int:
        count = self.scoring.dice.count
        return count - len(self.kept) % count

    def all_have_scored(self) -> bool:
        return len(self.kept) == self.scoring.dice.count

    def must_roll_again(self) -> bool:
        return self.forces_fresh_roll and self.all_have_scored()

    def last_roll_was_scoreless(self) -> bool:
        return bool(self.dice) and not self.must_keep and not self.at_stake

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        if self.must_keep:
            return _keeps(self.scoring.dice, tuple(self.dice)).copy()
        may_bank = self.at_stake >= self.least_to_bank() and not self.must_roll_again()
        return [ROLL(), BANK()] if may_bank else [ROLL()]

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat != self.seat:
            return self.not_your_turn()
        if self.must_keep:
            if move.form is KEEP:
                return self._keep_refusal(move.numbers)
            return f"Keep at least one scoring die before you {move.verb}."
        if move.form is ROLL:
            return None
        if not self.at_stake:
            return "Your turn starts with a roll."
        if move.form is KEEP:
            return "You may keep dice only once from each roll."
        if self.at_stake < (least := self.least_to_bank()):
            return f"Your first score must be {least} or more; this turn has made {self.at_stake}."
        return "All the dice have scored, so you must roll them again." if self.must_roll_again() else None

    def _keep_refusal(self, dice: tuple[int, ...]) -> str | None:
        for face in dice:
            if dice.count(face) > self.dice.count(face):
                lacking = f"that many {face}s" if face in self.dice else f"a {face}"
                return f"This roll does not have {lacking}."
        idle = self.scoring.dice.idle_face(dice)
        if idle is None:
            return None
        alike = "three or more" if self.scoring.dice.doubles else "exactly three"
        otherwise = ", or when all the dice score together" if self.scoring.dice.has_straights else ""
        return f"A {idle} scores only as one of {alike} alike{otherwise}."

    def apply(self, seat: int, move: Move) -> None:
        if move.form is ROLL:
            self._roll(seat)
        elif move.form is KEEP:
            self._keep(seat, move.numbers)
        else:
            self._bank(seat)

    def _roll(self, seat: int) -> None:
        self.dice = sorted(self.roll(self.dice_to_roll()))
        self.rolls += 1
        if self.all_have_scored():
            self.kept = []
        roll = tuple(self.dice)
        if _keeps(self.scoring.dice, roll):
            self.must_keep = True
            self.say("{who} roll[s] {0}.", seat, _spelt(roll))
            return
        if self.at_stake:
            self.say("{who} roll[s] {0}. Nothing scores, so {1} is lost.", seat, _spelt(roll), self.at_stake)
        else:
            self.say("{who} roll[s] {0}. Nothing scores.", seat, _spelt(roll))
        self._end_turn()

    def _keep(self, seat: int, dice: tuple[int, ...]) -> None:
        for face in dice:
            self.dice.remove(face)
            self.kept.append(face)
        self.must_keep = False
        self.at_stake += self.scoring.dice.points(dice)
        self.say("{who} keep[s] {0}, making {1}.", seat, _spelt(dice), self.at_stake)

    def _bank(self, seat: int) -> None:
        self.scores[seat] += self.at_stake
        self.dice = []
        self.say("{who} bank[s] {0}, for a score of {1}.", seat, self.at_stake, self.scores[seat])
        self.leader = leader_after(self.scores, self.leader, seat)
        if self.scoring.closes(self.scores[seat], self.closer):
            self.closer = seat
            self.say(
                "{who} [have|has] reached {0}, so everyone else gets one last turn.",
                seat,
                self.scoring.target,
            )
        self._end_turn()

    def _end_turn(self) -> None:
        self.kept = []
        self.at_stake = 0
        self.pass_turn()
        if winners(self.leader, self.closer, self.seat):
            self._end()

    def _end(self) -> None:
        best = self.scores[self.leader]
        how = "[were|was] first to" if self.scores.count(best) > 1 else "[have|has]"
        ranked = sorted(self.round_from(self.leader), key=lambda seat: -self.scores[seat])
        tallies = [Tally((seat,), [Line("Banked", self.scores[seat])]) for seat in ranked]
        self.report(f"{who(self.leader)} {how} the highest score, {best}.", tallies)
        self.finish([self.leader])
