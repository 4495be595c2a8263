"""Write what goes between the server and a browser as JSDoc types: `python -m scripts.wire_types`."""

import dataclasses
import json
import textwrap
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct
from pydantic import BaseModel

import cardnight
from cardnight.engine.scene.scene import Face, Item, Offer
from cardnight.engine.words.phrases import Phrase
from cardnight.web.live.incoming import Message
from cardnight.web.live.outgoing import Extras, Outgoing
from cardnight.web.pages.pad_shapes import Objection, Preview

FILE = Path(cardnight.__file__).parent / "web" / "static" / "js" / "wire.js"

_HEADING = """Made by `python -m scripts.wire_types`; do not edit. The fields are explained in
web/live/outgoing.py, web/live/incoming.py, web/pages/pad_shapes.py and engine/scene/scene.py."""
_ABOUT_DEFAULTS = "/** The fields that the server leaves out when they have these values. */"
#: Every phrase has been worded by the time that it is sent.
_PLAIN: dict[object, str] = {str: "string", Phrase: "string", bool: "boolean", NoneType: "null", Any: "any"}
_PLAIN |= {int: "number", float: "number"}


class _Typedefs:
    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}

    def type_of(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is None:
            return _PLAIN.get(kind) or self._named(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.type_of, parts)))
        if origin is dict:
            return f"Record<string, {self.type_of(parts[1])}>"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(map(self.type_of, parts))}]"
        each = self.type_of(parts[0])
        return f"({each})[]" if "|" in each else f"{each}[]"

    def _named(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self.by_name:
            self.by_name[name] = ""  # a group holds groups
            self.by_name[name] = f"{{{', '.join(self._fields(kind))}}}"
        return name

    def _fields(self, kind: Any) -> list[str]:
        """A browser may leave out a field that has a default. The server sends them all."""
        types = get_type_hints(kind)
        if issubclass(kind, BaseModel):
            marks = {name: "" if field.is_required() else "?" for name, field in kind.model_fields.items()}
            return [f"{name}{mark}: {self.type_of(types[name])}" for name, mark in marks.items()]
        if issubclass(kind, Struct):
            names, tag = kind.__struct_fields__, kind.__struct_config__.tag
        else:
            names, tag = tuple(field.name for field in dataclasses.fields(kind)), None
        return [f'type: "{tag}"'] * bool(tag) + [f"{name}: {self.type_of(types[name])}" for name in names]


def as_jsdoc() -> str:
    types = _Typedefs()
    outgoing = types.type_of(Outgoing)
    unions = {"Item": types.type_of(Item), "Outgoing": outgoing, "Incoming": types.type_of(Message)}
    types.type_of(Objection | Preview)
    typedefs = [
        f"@typedef {{{body}}} {name}".replace(": ", ":\0") for name, body in (types.by_name | unions).items()
    ]
    wrapped = [
        line
        for each in typedefs
        for line in textwrap.wrap(each, 107, subsequent_indent="  ", break_on_hyphens=False)
    ]
    comment = "".join(f" * {line}\n" for line in [*_HEADING.splitlines(), *wrapped]).replace("\0", " ")
    defaults = "".join(f"  {kind.__name__}: {_defaults_of(kind)},\n" for kind in (Extras, Face, Offer))
    return f"/**\n{comment} */\n\n{_ABOUT_DEFAULTS}\nexport const DEFAULTS = {{\n{defaults}}};\n"


def _defaults_of(kind: type[Struct]) -> str:
    defaults = {
        each.name: each.default_factory() if callable(each.default_factory) else each.default
        for each in msgspec.structs.fields(kind)
        if not each.required
    }
    lines = "".join(f"    {name}: {json.dumps(value)},\n" for name, value in defaults.items())
    return f"{{\n{lines}  }}"


if __name__ == "__main__":
    FILE.write_text(as_jsdoc(), "utf-8")
