"""Collecting garbage seldom, since every table waits while it is done."""

import gc
import threading
import time

#: More objects than a thousand tables have. So many come between collections only in a flood.
_MOST_NEW_OBJECTS = 5_000_000
_COLLECT_EVERY = 10 * 60


def collect_garbage_seldom() -> None:
    """Moves, tables and sockets leave no cycles. Looking for them took a tenth of a busy server's time."""
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS)
    threading.Thread(target=_collect_now_and_then, name="garbage", daemon=True).start()


def _collect_now_and_then() -> None:
    while True:
        time.sleep(_COLLECT_EVERY)
        gc.collect()
