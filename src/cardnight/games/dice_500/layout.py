from typing import ClassVar, Final

from cardnight.engine.journal.events import Event
from cardnight.engine.scene.layout import Layout, Pick, Tip
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.dice_500.events import LostStake, RolledNothing
from cardnight.games.dice_500.rules import BANK, KEEP, ROLL, Dice500
from cardnight.games.dice_500.scoring import NO_SEAT

_DICE: Final = "dice"
_KEPT: Final = "kept"


class Dice500Layout(Layout[Dice500]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True
    SHOWS_DEALER: ClassVar[bool] = False

    def middle(self) -> list[Item]:
        table = self.table
        rolled: list[Item] = [self._die(at) for at in range(len(table.dice))]
        if not rolled or (self.sees_moments and self.moment is None and table.last_roll_was_scoreless()):
            rolled = [Prop(f"unrolled{at}", "die") for at in range(table.dice_to_roll())]
        kept: list[Item] = [
            Prop(f"kept{at}", "die", str(face), faded=True) for at, face in enumerate(table.kept)
        ]
        at_stake = Prop("at-stake", "number", Phrase("{points}", points=table.at_stake), Phrase("This turn"))
        return [
            Group("row", [at_stake], self._goal()),
            Group("tray", rolled, self._roll_label(), id=_DICE),
            Group("shelf", kept, Phrase("Kept") if kept else Phrase("Nothing kept yet"), id=_KEPT),
        ]

    def _goal(self) -> Phrase:
        table = self.table
        if table.closer == NO_SEAT or table.is_over:
            return Phrase("Playing to {target}", target=table.scoring.target)
        return Phrase("Last turns: {score} to beat", score=table.scores[table.leader])

    def _roll_label(self) -> Words:
        table = self.table
        if table.last_roll_was_scoreless() and not self.sees_moments and self.moment is None:
            return Phrase("{who} rolled nothing that scores", seat=(table.seat - 1) % table.players)
        return ""

    def caption(self, moment: Event) -> Words:
        if isinstance(moment, LostStake):
            return Phrase("Bust! {who} lose[s] {points}.", seat=moment.seat, points=moment.points)
        return Phrase("Nothing scores.") if isinstance(moment, RolledNothing) else moment.line()

    def _die(self, at: int) -> Prop:
        """Its id is new with each roll, and stays the same when other dice are set aside."""
        table = self.table
        face = table.dice[at]
        die = Prop(f"roll{table.rolls}-{face}-{table.dice[:at].count(face)}", "die", str(face))
        if table.must_keep and self.is_me(table.seat):
            die.pick = self.pick_id(die.id, Pick(None, number=face))
        return die

    def seat_note(self, seat: int) -> Words:
        opening = self.table.scoring.opening
        if (penalty := self.table.at_risk(seat)) and not self.table.is_over:
            return Phrase("A bust costs {points}", points=penalty)
        if self.table.scores[seat] or self.table.is_over or not opening:
            return ""
        return Phrase("Needs {least}", least=opening)

    def instruction(self) -> Phrase:
        table = self.table
        if table.must_keep:
            return Phrase("Choose the scoring dice to keep.")
        if not table.at_stake:
            return Phrase("Your turn: roll the dice.")
        if table.at_stake < (least := table.least_to_bank()):
            return Phrase("Roll again: you need {least} to bank.", least=least)
        if table.must_roll_again():
            return Phrase("All have scored, so roll them again.")
        return Phrase("Bank {points}, or risk another roll.", points=table.at_stake)

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if picked:
            dice = tuple(sorted([pick.number for pick in picked]))
            label = Phrase("Keep for {n}", n=table.scoring.dice.points(dice))
            return [self.offer(label, KEEP.of((), dice), _KEPT if table.kept else "at-stake")]
        roll = Phrase("Roll {n:# die|# dice}", n=table.dice_to_roll())
        bank = Phrase("Bank {points}", points=table.at_stake)
        return [self.offer(roll, ROLL(), None if table.must_keep else _DICE), self.offer(bank, BANK())]

    def tip(self) -> Tip | None:
        table = self.table
        if not self.is_me(table.seat):
            return None
        if table.must_keep:
            return Tip(_DICE, self._what_scores())
        if table.all_have_scored() and not table.must_roll_again():
            again = Phrase("All {n:word} have scored, so you may roll them all again.", n=len(table.kept))
            return Tip(ROLL(), again)
        risk = Phrase("If your next roll scores nothing, these points are lost.")
        return Tip("at-stake", risk) if table.at_stake else None

    def _what_scores(self) -> Phrase:
        """A roll in which more than three dice score is spelt out, since the house rules may come into it."""
        dice = self.table.scoring.dice
        best = max(dice.ways_to_keep(tuple(self.table.dice)), key=dice.points)
        if len(best) > 3:
            parts = [
                Phrase("{points} for {what:lower}", what=line.label, points=line.points)
                for line in dice.kept_lines(best)
            ]
            return Phrase("This roll has {parts:and}.", parts=parts)
        usual = template(
            "A 1 is 100 and a 5 is 50. Three alike are 100 times their face, and three 1s are {ones}."
        )
        return Phrase(usual, ones=dice.points((1, 1, 1)))
