"""What has changed from one snapshot to the next, in few bytes. The browser's `patches.js` applies it.

A patch for a value is one of:

    [new]                         the value is replaced
    {key: patch}                  these fields of a struct, or places in a list, have patches of their own
    [skipped, kept, added, tail]  a list becomes old[skipped : skipped + kept] + added + its last `tail` items

The third suits a hand, which gains or loses a card in the middle, and the log, which loses its oldest lines.
"""

from typing import Any, Final, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

Patch: TypeAlias = Any

_FIELDS: Final[dict[type, list[str]]] = {}


def patch_between(old: Any, new: Any) -> Patch:
    """For two structs that are equal it is empty."""
    kind = type(new)
    if type(old) is kind:
        if kind is list:
            return _of_lists(old, new) if old and new else [new]
        if names := _patchable_fields(kind):
            return _by_field(names, astuple(old), astuple(new))
    return [new]


def _patchable_fields(kind: Any) -> list[str]:
    """A struct that is sent without its defaults is replaced whole, since a patch cannot remove a field."""
    names = _FIELDS.get(kind)
    if names is None:
        is_patchable = issubclass(kind, Struct) and not kind.__struct_config__.omit_defaults
        names = _FIELDS[kind] = list(kind.__struct_fields__) if is_patchable else []
    return names


def _by_field(names: list[str], old: tuple[object, ...], new: tuple[object, ...]) -> Patch:
    return {names[at]: patch_between(old[at], new[at]) for at in range(len(new)) if _differ(old[at], new[at])}


def _by_place(old: list[object], new: list[object]) -> Patch:
    return {at: patch_between(old[at], new[at]) for at in range(len(new)) if _differ(old[at], new[at])}


def _of_lists(old: list[object], new: list[object]) -> Patch:
    if len(old) == len(new) and _patchable_fields(type(new[0])):
        return _by_place(old, new)
    skipped = kept = 0
    for start in range(len(old)):
        if len(old) - start <= kept:
            break
        run = 0
        while start + run < len(old) and run < len(new) and not _differ(old[start + run], new[run]):
            run += 1
        if run > kept:
            skipped, kept = start, run
    if len(old) == len(new) and not skipped:
        return _by_place(old, new)
    tail = 0
    while tail < min(len(old), len(new) - kept) and not _differ(old[-1 - tail], new[-1 - tail]):
        tail += 1
    return [skipped, kept, new[kept : len(new) - tail], tail]


def _differ(one: object, other: object) -> bool:
    return one is not other and one != other
