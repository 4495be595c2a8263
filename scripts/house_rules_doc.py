"""Rewrite the list of options in docs/house-rules.md from the games' own declarations."""

from pathlib import Path

import cardnight
from cardnight.engine.options import spelling

PAGE = Path(__file__).parent.parent / "docs" / "house-rules.md"
HEADING = "## Every option\n"


def up_to_date_page() -> str:
    lines = [HEADING, "The first value is the default. `scripts/house_rules_doc.py` writes this section."]
    for info in cardnight.games():
        if info.options:
            lines += [
                "",
                f"### {info.name} (`{info.id}`)",
                "",
                "| Option | Values | Meaning |",
                "|---|---|---|",
            ]
            for option in info.options:
                values = ", ".join(f"`{spelling(choice)}`" for choice in option.choices)
                lines.append(f"| `{option.name}` | {values} | {option.label} |")
            for name, options in info.presets.items():
                settings = ", ".join(f"`{key}={spelling(value)}`" for key, value in options.items())
                lines += ["", f"Preset `{name}`: {settings}."]
    return PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(up_to_date_page(), encoding="utf-8")
