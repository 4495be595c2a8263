"""A scene as plain text."""

from cardnight.engine.scene import Group, Item, Prop, Scene


def drawn(scene: Scene) -> str:
    lines = [_item(item) for item in scene.middle]
    for panel in scene.panels:
        lines.append(f"{panel.name}: " + "  ".join([_item(item) for item in panel.items]))
    return "\n".join([*lines, scene.prompt])


def _item(item: Item) -> str:
    if isinstance(item, Group):
        return f"{item.label} " + "  ".join([_item(inner) for inner in item.items])
    if isinstance(item, Prop):
        return f"{item.label} {item.value or item.shape}"
    return f"{item.label} [{' '.join([face.card or '##' for face in item.faces])}]"
