"""Pages from templates. Everything that goes into one is escaped."""

from io import BytesIO

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from cardnight.bots.levels import LEVELS
from cardnight.engine.errors import listing
from cardnight.engine.rules.options import spelling
from cardnight.games.catalogue import all_games
from cardnight.rulebook import reference_card, rules_page, rules_under
from cardnight.tables.names import LONGEST_NAME, LONGEST_REMARK, PICTURES

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def as_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def game_name(game_id: str) -> str:
    """A stored table may be of a game whose package is no longer installed."""
    return next((info.name for info in all_games() if info.id == game_id), game_id)


def percent(share: float) -> str:
    """To two figures or so, since a chance of 0.5% must not read as none."""
    return f"{share:.{0 if share >= 0.0995 else 1}%}"


def qr_code(url: str) -> Markup:
    drawing = BytesIO()
    code = segno.make(url, micro=False)
    code.save(
        drawing, "svg", xmldecl=False, omitsize=True, border=3, light="#fff", title="The link as a QR code"
    )
    return Markup(drawing.getvalue().decode())


def qr_rows(url: str) -> list[str]:
    """A QR code for a script to draw: a row of 0s and 1s for each line."""
    return ["".join(map(str, row)) for row in segno.make(url, micro=False).matrix]


_TEMPLATES = Environment(
    loader=PackageLoader("cardnight.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    listing=listing, spelling=spelling, game_name=game_name, as_html=as_html, percent=percent, qr_code=qr_code
)
_TEMPLATES.globals.update(
    rules_page=rules_page,
    rules_under=rules_under,
    reference_card=reference_card,
    longest_name=LONGEST_NAME,
    longest_remark=LONGEST_REMARK,
    faces=PICTURES,
    levels={name: LEVELS[name].about for name in ("easy", "normal", "strong")},
)


def page(request: HTTPConnection, template: str, status: int = 200, **values: object) -> HTMLResponse:
    root = request.app.state.addresses.root
    return HTMLResponse(_TEMPLATES.get_template(template).render(values, root=root), status)
