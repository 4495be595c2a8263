"""What there is to read: the list of games, a game's rules, and help at the table."""

import re
from collections.abc import Mapping, Sequence
from textwrap import fill
from typing import Final

from cardnight.engine.errors import listing
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.charts import Chart
from cardnight.engine.rules.options import Option, Value, spelling
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.scene.drawing import WIDTH

_PICTURE_BEFORE_A_SENTENCE: Final = re.compile(r"(?<=\n\n)`([^`]+)` (?=[A-Z])")


def games_list(games: Sequence[GameInfo]) -> str:
    margin = max(len(info.id) for info in games) + 2
    lines = []
    for info in sorted(games, key=lambda info: info.id):
        lines.append(f"{info.id:<{margin}}{info.name} ({info.player_range()}, {info.about.minutes} min)")
        lines.append(_paragraph(info.about.summary, " " * margin, WIDTH - 1))
    return "\n".join([*lines, "", "Next: cardnight rules GAME, or cardnight play GAME"])


def rules_in_markdown(
    info: GameInfo, setup: Setup | None = None, options: Mapping[str, Value] | None = None
) -> str:
    """The rules page for one table's `setup`, or else for any number of players under `options`."""
    from cardnight.rulebook import rules_page, rules_under  # Jinja is slow to import

    page = rules_page(info, setup) if setup else rules_under(info, options or {})
    also = f" Also called {listing(info.other_names)}." if info.other_names else ""
    parts = [
        f"## {info.name}",
        f"For {info.player_range(setup.options if setup else options)}.{also}",
        _PICTURE_BEFORE_A_SENTENCE.sub(_on_its_own_lines, page),
        "## Moves",
    ]
    verbs = info.rules(setup or info.setup(None, options, None)).VERBS
    parts.append("\n".join(f"- **{verb.usage}**: {verb.does}" for verb in verbs))
    if info.options and setup is None:
        parts += ["## Options", "The first value of each is the usual one."]
        for option in info.options:
            parts += _about_option(option)
        for name, preset in info.presets.items():
            settings = listing([f"{key}={spelling(value)}" for key, value in preset.items()], "and")
            parts.append(f"**--preset {name}** sets {settings}.")
    return "\n\n".join(parts)


def _on_its_own_lines(picture: re.Match[str]) -> str:
    """Without colour, cards would run into the sentence that follows them."""
    return "".join(f"`{row.strip()}`\\\n" for row in picture[1].split("/"))


def _about_option(option: Option) -> list[str]:
    if option.is_switch:
        return [f"**--option {option.name}=on**: {option.sentence(True)}"]
    if not isinstance(option, Chart):
        settings = [
            f"- **--option {option.name}={spelling(choice)}**: {caption}"
            for choice, caption in option.captions.items()
        ]
        return [f"{option.label}:", "\n".join(settings)]
    groups = [
        f"- {', '.join(row.name for row in rows)}: "
        + listing([f"**{spelling(choice)}**" for choice in rows[0].choices])
        for rows in option.rows_alike()
    ]
    opening = f'{option.label}, as in **--option {option.name}="{option.choices[1]}"**:'
    return [opening, "\n".join(groups).replace("_", " ")]


def help_page(table: Rules, commands: Mapping[str, str], width: int) -> list[str]:
    moves = [(verb.usage, verb.does) for verb in table.VERBS]
    margin = max(len(term) for term, _ in [*moves, *commands.items()]) + 4

    def entries(pairs: Sequence[tuple[str, str]]) -> list[str]:
        return [_paragraph(meaning, f"  {term}".ljust(margin), width) for term, meaning in pairs]

    advice = (
        "Write a card as 10h, th or ten of hearts. A move's first word can be shortened, or left out if "
        "only one move fits. Join moves with a semicolon. Tab completes."
    )
    parts = [
        "Moves",
        *entries(moves),
        "Commands",
        *entries(list(commands.items())),
        _paragraph(advice, "", width),
    ]
    return "\n".join(parts).splitlines()


def _paragraph(text: str, lead: str, width: int) -> str:
    return fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead))
