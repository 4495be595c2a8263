"""Pages from templates. Everything that goes into one is escaped."""

from collections.abc import Callable, Hashable
from datetime import UTC, datetime
from fractions import Fraction
from functools import lru_cache, partial
from io import BytesIO

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from cardnight.bots.levels import LEVELS
from cardnight.engine.rules.options import spelling
from cardnight.engine.words.languages import Language
from cardnight.engine.words.phrases import Phrase, Words, with_capital
from cardnight.games.catalogue import all_games, find_game
from cardnight.rulebook import other_names_of, printed_rules, reference_card, rules_page, rules_under
from cardnight.tables.evenings.standings import leaders, points_for
from cardnight.tables.names import LONGEST_NAME, LONGEST_REMARK, PICTURES, UNNAMED
from cardnight.tables.play.chat import REACTIONS, quick_phrases
from cardnight.tables.score_pads.blank import title_of
from cardnight.translations.reading import Translation, Translations
from cardnight.web.access.languages import translation_for, translations_offered
from cardnight.web.prose import as_html
from cardnight.web.wording import for_templates

_TEMPLATES: dict[Language, Environment] = {}


def game_name(game_id: str) -> Words:
    """A stored table may be of a game whose package is no longer installed."""
    name = next((info.name for info in all_games() if info.id == game_id), None)
    return name or Phrase("{name}", name=title_of(game_id) or game_id)


def dated(moment: float) -> Markup:
    """A script rewords it for the reader's language and time zone."""
    when = datetime.fromtimestamp(moment, UTC)
    return Markup('<time datetime="{}">{}</time>').format(when.isoformat(timespec="minutes"), when.date())


def points(language: Language, amount: Fraction) -> str:
    return language.number(round(float(amount), 1), "g")


def percent(language: Language, share: float) -> str:
    """To two figures or so, since a chance of 0.5% must not read as none."""
    return language.number(share, ".0%" if share >= 0.0995 else ".1%")


def qr_code(url: str) -> Markup:
    drawing = BytesIO()
    segno.make(url, micro=False).save(drawing, "svg", xmldecl=False, omitsize=True, border=3, light="#fff")
    return Markup(drawing.getvalue().decode())


@lru_cache(maxsize=1024)
def remembered(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """For an imported macro that is called often, and goes by nothing but its arguments."""
    return macro(*arguments)


def _templates(translation: Translation, offered: Translations) -> Environment:
    """A Jinja environment for one language. `t` has to be a global, since imported macros see only those."""
    loader = PackageLoader("cardnight.web")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters.update(
        bdi=Markup("<bdi>{}</bdi>").format,
        spelling=spelling,
        game_name=game_name,
        as_html=as_html,
        percent=partial(percent, translation.language),
        dated=dated,
        points=partial(points, translation.language),
        whole_number=translation.language.whole_number,
        with_capital=with_capital,
        qr_code=qr_code,
    )
    templates.globals.update(
        for_templates(translation, offered),
        remembered=remembered,
        find_game=find_game,
        quick_phrases=quick_phrases,
        reactions=REACTIONS,
        leaders=leaders,
        points_for=points_for,
        other_names_of=other_names_of,
        rules_page=rules_page,
        rules_under=rules_under,
        printed_rules=printed_rules,
        reference_card=reference_card,
        longest_name=LONGEST_NAME,
        longest_remark=LONGEST_REMARK,
        faces=PICTURES,
        unnamed=UNNAMED,
        levels={name: LEVELS[name].about for name in ("easy", "normal", "strong")},
    )
    return templates


def page(request: HTTPConnection, template: str, status: int = 200, **values: object) -> HTMLResponse:
    root, translation = request.app.state.addresses.root, translation_for(request)
    if translation.language not in _TEMPLATES:
        _TEMPLATES[translation.language] = _templates(translation, translations_offered(request))
    return HTMLResponse(
        _TEMPLATES[translation.language].get_template(template).render(values, root=root), status
    )
