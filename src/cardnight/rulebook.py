"""Each game's rules page and reference card, worded for one set of options."""

import sys
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value
from cardnight.engine.rules.setup import Setup

_MARKDOWN = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def rules_page(info: GameInfo, setup: Setup | None = None) -> str:
    """Markdown for one table, or with no set-up, for the default rules at any number of players."""
    return rules_under(info, {}) if setup is None else rules_under(info, setup.options, setup.players)


def rules_under(info: GameInfo, options: Mapping[str, Value], players: int | None = None) -> str:
    page = _rendered(info, "rules.md", options, players)
    house_rules = "".join(f"- {sentence}\n" for sentence in info.differences(options))
    return f"{page}\n\n## House rules at this table\n\n{house_rules}" if house_rules else page


def reference_card(info: GameInfo, options: Mapping[str, Value]) -> str:
    return _rendered(info, "card.md", options, None)


def _rendered(info: GameInfo, name: str, options: Mapping[str, Value], players: int | None) -> str:
    """The template sees each option by name, and `players`, which is None when no table is meant."""
    return _template(_package_of(info.rules.__module__), name).render(
        info.chosen_options(options), players=players
    )


def _package_of(module: str) -> str:
    return module if hasattr(sys.modules[module], "__path__") else module.rpartition(".")[0]


@cache
def _template(package: str, name: str) -> Template:
    return _MARKDOWN.from_string((files(package) / name).read_text(encoding="utf-8"))
