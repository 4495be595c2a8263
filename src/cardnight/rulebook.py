"""Each game's rules page, worded for one table's options."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from cardnight.engine.info import GameInfo
from cardnight.engine.setup import Setup

_MARKDOWN = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def rules_page(info: GameInfo, setup: Setup | None = None) -> str:
    """Markdown, from the `rules.md` beside the game's rules.

    The template sees each option by name, and `players`, which is None when no table is meant.
    """
    package = info.rules.__module__.rpartition(".")[0]
    template = _MARKDOWN.from_string((files(package) / "rules.md").read_text(encoding="utf-8"))
    if setup is None:
        return template.render({option.name: option.default for option in info.options}, players=None)
    page = template.render(setup.options, players=setup.players)
    house_rules = "".join(f"- {sentence}\n" for sentence in info.differences(setup.options))
    return f"{page}\n\n## House rules at this table\n\n{house_rules}" if house_rules else page
