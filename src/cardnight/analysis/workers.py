"""Where a simulation's batches are played: in this process, in others, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any, Final, NamedTuple

_SECONDS_TO_CONNECT: Final = 10


class WorkersLost(RuntimeError):
    """No more batches can be played."""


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
    # A fork server would go on holding back Ctrl-C, from every process that it starts for anyone.
    method = "spawn" if multiprocessing.get_start_method() == "forkserver" else None
    pool = ProcessPoolExecutor(count, multiprocessing.get_context(method), _begin_work)
    try:
        yield Workers(_holding_back_ctrl_c()(pool.submit), lambda: count)
    except BrokenProcessPool:
        raise WorkersLost(
            "A worker process died: it was killed, a bot ended it, "
            "or a script simulates outside `if __name__ == '__main__':`."
        ) from None
    finally:
        # Shutting down would wait for the batches in hand, and one slow game can take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        # One may have been half way through a result. The pool would wait for the rest of it for as
        # long as its own end of that pipe is open, and it has no public way to close it.
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
        pool.shutdown(cancel_futures=True)


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and so is not interrupted among its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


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
        from distributed import Client, KilledWorker
    except ImportError:
        raise ValueError("A cluster needs Dask: install Card Night with its `dask` extra.") from None
    try:
        client: Any = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ValueError(f"No Dask scheduler answers at {address} ({error}).") from None
    with client:
        try:
            if not client.nthreads():
                logging.getLogger(__name__).warning("Waiting for a worker to join %s.", address)
            # Dask plays a lost worker's batches again elsewhere.
            yield Workers(partial(client.submit, pure=False), lambda: max(sum(client.nthreads().values()), 1))
        except KilledWorker:
            raise WorkersLost("Every worker that tried one of the games died.") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            raise WorkersLost(f"The connection to the Dask scheduler at {address} was lost.") from error
