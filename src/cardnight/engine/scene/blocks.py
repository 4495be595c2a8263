"""Lines of styled text, and ways to set them side by side. A style is a name; the terminal colours it."""

from typing import NamedTuple, TypeAlias

from wcwidth import wcswidth


class Span(NamedTuple):
    text: str
    style: str = ""


TextLine: TypeAlias = list[Span]
Block: TypeAlias = list[TextLine]


def text_width(text: str) -> int:
    """In a terminal's columns."""
    return max(wcswidth(text), 0)


def line_width(line: TextLine) -> int:
    return sum([text_width(span.text) for span in line])


def width_of(block: Block) -> int:
    return max([0, *[line_width(line) for line in block]])


def words(text: str, style: str = "") -> Block:
    """One line, or none if there is nothing to say."""
    return [[Span(text, style)]] if text else []


def padded(line: TextLine, width: int) -> TextLine:
    return [*line, Span(" " * (width - line_width(line)))]


def indented(block: Block, columns: int) -> Block:
    return [[Span(" " * columns), *line] for line in block]


def centred(block: Block, width: int) -> Block:
    return indented(block, (width - width_of(block)) // 2)


def beside(blocks: list[Block], gap: int) -> Block:
    """Side by side, with their tops level."""
    lines: Block = [[] for _ in range(max([0, *[len(block) for block in blocks]]))]
    left = 0
    for block in blocks:
        for at, line in enumerate(block):
            lines[at] = padded(lines[at], left) + line
        if block:
            left += width_of(block) + gap
    return lines


def flowed(blocks: list[Block], width: int, gap: int) -> Block:
    """Side by side, starting a new row whenever the next block would not fit."""
    lines: Block = []
    row: Block = []
    for block in blocks:
        longer = beside([row, block], gap)
        if width_of(longer) > width:
            lines += row
            longer = block
        row = longer
    return lines + row


def tabulated(blocks: list[Block], columns: int, gap: int) -> Block:
    """In rows of so many columns, each as wide as the widest block in it."""
    widths = [max([0, *[width_of(block) for block in blocks[at::columns]]]) for at in range(columns)]
    lines: Block = []
    for start in range(0, len(blocks), columns):
        row = [block or [[]] for block in blocks[start : start + columns]]
        lines += beside([[padded(line, widths[at]) for line in block] for at, block in enumerate(row)], gap)
    return lines


def as_text(block: Block) -> str:
    return "\n".join(["".join([span.text for span in line]).rstrip() for line in block])
