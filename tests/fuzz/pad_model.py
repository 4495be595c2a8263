"""A score pad as pencil and paper would keep it, written from the rules and with none of the pad's code."""

from typing import NamedTuple

#: For each game, the set-up form's fields. They make games that end soon.
FORMS = {
    "dice-500": {"players": 3, "option-target": 1500},
    "rummy-500": {"players": 2, "option-target": 100},
    "casino": {"players": 2},
    "golf": {"players": 2, "option-holes": 3},
    "canasta": {"players": 2},
}
#: Taps, and what they are worth.
TAPS = {
    "dice-500": [({"kept": [["1", "1", "1"]]}, 1000), ({"kept": [["1"]]}, 100), ({"lost": True}, 0)],
    "rummy-500": [({"laid": ["K", "K", "K"]}, 30), ({"held": ["A"]}, -15)],
}
BLANK = (None, None)


class Line(NamedTuple):
    #: For each side, its score and what was tapped for it.
    cells: tuple
    is_there: bool = True

    @property
    def scores(self):
        return [score for score, _ in self.cells]

    @property
    def shown(self):
        return self.cells if self.is_there else None


class Outcome(NamedTuple):
    totals: list
    winners: list
    #: The (line, side) of each turn that was played, with that side's total before it.
    turns: dict


class Paper:
    def __init__(self, game):
        self.game, self.sides = game, FORMS[game]["players"]
        #: By id, in order.
        self.lines = {}
        #: For each line, the request that last changed it.
        self.writers = {}
        #: For each request that changed a line, that line before it.
        self.before = {}
        self.is_removed = False

    def line(self, line_id):
        return self.lines.get(line_id, Line((BLANK,) * self.sides, is_there=False))

    def entered(self, line_id, entries):
        """The line with these on it, or None if the game could not have gone so."""
        old = self.line(line_id)
        cells = [self._cell(entry, cell) for entry, cell in zip(entries, old.cells, strict=True)]
        outcome = self.outcome({**self.lines, line_id: Line(tuple(cells))})
        played = [side for side in range(self.sides) if (line_id, side) in outcome.turns]
        if not played or any(cells[side] == BLANK for side in played):
            return None
        if sum(len(taps.get("laid", "")) for _, taps in cells if taps) > 4:
            return None  # the taps lay only kings
        if self.game != "dice-500":
            return Line(tuple(cells)) if self._is_possible([score for score, _ in cells]) else None
        there = [line for line in self.lines.values() if line.is_there]
        if line_id not in self.lines and there and there[-1].scores[-1] is None:
            return None
        for side, (score, _) in enumerate(cells):
            if old.is_there and score == old.scores[side]:
                continue
            if score and (side not in played or (score < 500 and outcome.turns[line_id, side] == 0)):
                return None
            cells[side] = cells[side] if side in played else BLANK
        return Line(tuple(cells))

    def write(self, line_id, line, request):
        self.before[request] = self.lines.get(line_id, line._replace(is_there=False))
        self.lines[line_id], self.writers[line_id] = line, request

    def outcome(self, lines):
        scores = {line_id: line.scores for line_id, line in lines.items() if line.is_there}
        return self._by_turns(scores) if self.game == "dice-500" else self._by_hands(scores)

    def _cell(self, entry, old):
        if isinstance(entry, dict):
            return next((worth, taps) for taps, worth in TAPS[self.game] if taps == entry)
        return old if entry is None else (int(entry), None) if entry else BLANK

    def _is_possible(self, scores):
        return self.game != "casino" or sum(scores) in (8, 11)

    def _by_hands(self, scores):
        totals, turns = [0] * self.sides, {}
        for played, (line_id, hand) in enumerate(scores.items(), 1):
            turns |= {(line_id, side): total for side, total in enumerate(totals)}
            totals = [total + (score or 0) for total, score in zip(totals, hand, strict=True)]
            if winners := self._winners(played, hand, totals):
                return Outcome(totals, winners, turns)
        return Outcome(totals, [], turns)

    def _winners(self, played, hand, totals):
        if self.game == "golf":
            return [side for side, total in enumerate(totals) if played == 3 and total == min(totals)]
        if self.game == "casino" and 11 in hand:
            return [hand.index(11)]
        best, enough = max(totals), {"casino": 21, "rummy-500": 100, "canasta": 5001}[self.game]
        return [totals.index(best)] if best >= enough and totals.count(best) == 1 else []

    def _by_turns(self, scores):
        every = [
            (line_id, side, hand[side]) for line_id, hand in scores.items() for side in range(self.sides)
        ]
        while every and every[-1][2] is None and every[-1][1] > 0:
            every.pop()
        totals, turns, leader, last_turns = [0] * self.sides, {}, 0, None
        for line_id, side, score in every:
            turns[line_id, side] = totals[side]
            totals[side] += score or 0
            leader = side if totals[side] > totals[leader] else leader
            if last_turns is not None:
                last_turns -= 1
            elif totals[side] >= 1500:
                last_turns = self.sides - 1
            if last_turns == 0:
                return Outcome(totals, [leader], turns)
        return Outcome(totals, [], turns)
