"""A hand's result in words, line by line, for one reader."""

from cardnight.engine.rules.results import Result, Tally, has_points, total
from cardnight.engine.scene.scene import ResultColumn, ResultLine, ResultSheet
from cardnight.engine.words.phrases import Phrase, Voice


def result_sheet(result: Result, voice: Voice) -> ResultSheet:
    columns = [_column(result, tally, voice) for tally in result.tallies]
    return ResultSheet(result.number, voice.say(result.headline), columns)


def _column(result: Result, tally: Tally, voice: Voice) -> ResultColumn:
    lines = [
        ResultLine(voice.say(line.label), line.points, [card.text for card in line.cards])
        for line in tally.lines
    ]
    seats, heading = list(tally.seats), voice.say(tally.heading or Phrase("{who}", seat=tally.seats))
    if not has_points(tally.lines):
        return ResultColumn(seats, heading, lines, None, None)
    return ResultColumn(seats, heading, lines, total(tally.lines), result.scores[seats[0]])
