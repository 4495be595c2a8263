"""Each game's rules page and reference card, worded for one set of options."""

import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase


def _with_commas(value: object) -> object:
    """Numbers read as they do in the options' captions: 10,000."""
    return f"{value:,}" if type(value) is int else value


_MARKDOWN = Environment(
    undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_with_commas
)


def rules_page(info: GameInfo, setup: Setup | None = None) -> str:
    """Markdown for one table, or with no set-up, for the default rules at any number of players."""
    return rules_under(info, {}) if setup is None else rules_under(info, setup.options, setup.players)


def rules_under(info: GameInfo, options: Mapping[str, Value], players: int | None = None) -> str:
    page = _rendered(info, "rules.md", options, players, on_screen=True)
    house_rules = info.differences(options)
    return page + _section("House rules at this table", "", house_rules) + _about_books(info, not house_rules)


def printed_rules(info: GameInfo, options: Mapping[str, Value]) -> str:
    """For playing with real cards, when nothing is done for you."""
    page = _rendered(info, "rules.md", options, None, on_screen=False)
    return page + _section("Our house rules", "", info.differences(options))


def reference_card(info: GameInfo, options: Mapping[str, Value]) -> str:
    return _rendered(info, "card.md", options, None, on_screen=False)


def _about_books(info: GameInfo, lists_classic: bool) -> str:
    if not (lists_classic and "classic" in info.presets):
        return _section("In the books", info.book, [])
    opening = f"{info.book} Classic differs from the rules above like this:".strip()
    return _section("In the books", opening, info.differences(info.presets["classic"]))


def _section(heading: str, opening: str, items: Sequence[Phrase]) -> str:
    parts = [part for part in (opening, "".join(f"- {item}\n" for item in items)) if part]
    return "\n\n".join(["", f"## {heading}", *parts]) if parts else ""


def _rendered(
    info: GameInfo, name: str, options: Mapping[str, Value], players: int | None, on_screen: bool
) -> str:
    """The template sees each option by name, and a chart as its rows. With no table, `players` is None."""
    chosen = info.chosen_options(options)
    charts = {chart.name: chart.rows_in(chosen) for chart in info.charts}
    template = _template(package_of(info), name)
    return template.render({**chosen, **charts}, players=players, on_screen=on_screen)


def package_of(info: GameInfo) -> str:
    """Where a game keeps its pages and lessons: beside its rules."""
    module = info.rules.__module__
    return module if hasattr(sys.modules[module], "__path__") else module.rpartition(".")[0]


@cache
def _template(package: str, name: str) -> Template:
    return _MARKDOWN.from_string((files(package) / name).read_text(encoding="utf-8"))
