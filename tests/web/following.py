"""Following a table from its updates, as a page's scripts do."""

import msgspec

from cardnight.web.live.outgoing import Extras

_NO_EXTRAS = msgspec.structs.asdict(Extras())


def patched(old, patch):
    if isinstance(patch, dict):
        copy = old.copy()
        for key, inner in patch.items():
            at = int(key) if isinstance(old, list) else key
            copy[at] = patched(old[at], inner)
        return copy
    if len(patch) == 1:
        return patch[0]
    skipped, kept, added, tail = patch
    return old[skipped : skipped + kept] + added + old[len(old) - tail :]


class Follower:
    snapshot = None

    def read(self, text):
        """An update becomes the whole table that it stands for. Any other message is as it was sent."""
        message = msgspec.json.decode(text)
        if message["type"] == "table":
            self.snapshot = message["snapshot"]
        elif message["type"] == "changes":
            self.snapshot = patched(self.snapshot, message["patch"])
        else:
            return message
        return {"type": "table", **self.snapshot, **_NO_EXTRAS, **message["extras"]}
