"""Where a simulation's batches are played: in this process, in others, or on a Dask cluster."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any, Final, NamedTuple

_SECONDS_TO_CONNECT: Final = 10


class Workers(NamedTuple):
    #: Takes a function and its arguments, and gives something with `result()`.
    submit: Callable[..., Any]
    how_many: Callable[[], int]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers_at(scheduler: str | None, count: int) -> Iterator[Workers]:
    if scheduler is not None:
        yield from _cluster(scheduler)
    elif count > 1:
        yield from _processes(count)
    else:
        yield Workers(_at_once, lambda: 0)


def _at_once(function: Callable[..., Any], *arguments: object) -> Future[Any]:
    done: Future[Any] = Future()
    done.set_result(function(*arguments))
    return done


def _processes(count: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, initializer=_begin_work)
    try:
        yield Workers(pool.submit, lambda: count)
    except BrokenProcessPool:
        raise RuntimeError(
            "A worker process died. A script that simulates must do so under `if __name__ == '__main__':`."
        ) from None
    finally:
        # Shutting down would wait for the batches in hand, and one slow game can take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _begin_work() -> None:
    """Ctrl-C is for the parent to deal with, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)


def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise ValueError("A cluster needs Dask: install Card Night with its `dask` extra.") from None
    try:
        client: Any = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ValueError(f"No Dask scheduler answers at {address} ({error}).") from None
    with client:
        # Dask plays a lost worker's batches again elsewhere.
        yield Workers(partial(client.submit, pure=False), lambda: max(sum(client.nthreads().values()), 1))
