from typing import ClassVar, Final

from cardnight.engine.scene.layout import Layout, Pick
from cardnight.engine.scene.scene import Group, Item, Offer, Prop
from cardnight.engine.words.phrases import who
from cardnight.games.dice_500.rules import BANK, KEEP, ROLL, Dice500
from cardnight.games.dice_500.scoring import NO_SEAT, NUMBER_WORDS, PATTERN

_DICE: Final = "dice"


class Dice500Layout(Layout[Dice500]):
    PICKING: ClassVar[str] = "many"
    SHOWS_SCORES: ClassVar[bool] = True

    def middle(self) -> list[Item]:
        table = self.table
        rolled: list[Item] = [self._die(at) for at in range(len(table.dice))]
        kept: list[Item] = [
            Prop(f"kept{at}", "die", str(face), faded=True) for at, face in enumerate(table.kept)
        ]
        if not rolled and not table.is_over:
            rolled = [Prop(f"unrolled{at}", "die") for at in range(table.dice_to_roll())]
        rows = [Group("row", rolled, self._roll_label(), id=_DICE), Group("shelf", kept, "Kept")]
        return [
            Prop("goal", "banner", self._goal()),
            Prop("at-stake", "number", str(table.at_stake), "This turn"),
            *[row for row in rows if row.items],
        ]

    def _goal(self) -> str:
        table = self.table
        if table.closer == NO_SEAT or table.is_over:
            return f"Playing to {table.scoring.target}"
        return f"Last turns: {table.scores[table.leader]} to beat"

    def _roll_label(self) -> str:
        table = self.table
        if table.last_roll_was_scoreless():
            return f"{who((table.seat - 1) % table.players)} rolled nothing that scores"
        return ""

    def _die(self, at: int) -> Prop:
        """Its id is new with each roll, and stays the same when other dice are set aside."""
        table = self.table
        face = table.dice[at]
        die = Prop(f"roll{table.rolls}-{face}-{table.dice[:at].count(face)}", "die", str(face))
        if table.must_keep and table.seat == self.me:
            die.pick = self.pick_id(die.id, Pick(None, number=face))
        return die

    def seat_note(self, seat: int) -> str:
        opening = self.table.scoring.opening
        if self.table.scores[seat] or self.table.is_over or not opening:
            return ""
        return f"Your first bank must be {opening} or more" if seat == self.me else f"Needs {opening}"

    def instruction(self) -> str:
        table = self.table
        if table.must_keep:
            return "Choose the scoring dice to keep."
        if not table.at_stake:
            return "Your turn: roll the dice."
        if table.at_stake < table.least_to_bank():
            return f"Roll again: you need {table.least_to_bank()} in one turn before you can bank."
        if table.must_roll_again():
            return "All the dice have scored, so you must roll them again."
        return f"Bank {table.at_stake}, or risk it on another roll."

    def offers(self, picked: list[Pick]) -> list[Offer]:
        table = self.table
        if picked:
            dice = tuple(sorted([pick.number for pick in picked]))
            return [self.offer(f"Keep for {table.scoring.dice.points(dice)}", KEEP.of((), dice))]
        count = table.dice_to_roll()
        roll = self.offer(
            f"Roll {count} {'die' if count == 1 else 'dice'}", ROLL(), None if table.must_keep else _DICE
        )
        return [roll, self.offer(f"Bank {table.at_stake}", BANK())]

    def tip(self) -> str:
        table = self.table
        if table.seat != self.me:
            return ""
        if table.must_keep:
            return self._what_scores()
        if table.all_have_scored() and not table.must_roll_again():
            count = NUMBER_WORDS[len(table.kept)]
            return f"All {count} have scored, so you may roll them all again and keep adding."
        return "If your next roll scores nothing, this turn's points are lost." if table.at_stake else ""

    def _what_scores(self) -> str:
        dice = self.table.scoring.dice
        tip = "A 1 is 100 and a 5 is 50. Three alike are 100 times their face, and three 1s are 1000."
        if dice.doubles:
            tip += " Each one more doubles that."
        if dice.has_straights:
            patterns = "A straight of six, or three pairs," if dice.count == 6 else "A straight of five"
            tip += f" {patterns} is {PATTERN}."
        return tip
