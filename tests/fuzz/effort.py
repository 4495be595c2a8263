"""How hard to try. `FUZZ=20` tries twenty times as many examples, and different ones each time."""

import os

import pytest
from hypothesis import HealthCheck, settings

IS_LONG_RUN = "FUZZ" in os.environ
_TIMES = int(os.environ.get("FUZZ", 1))
#: Hypothesis would blame a strategy for what the server's thread does meanwhile.
_SERVER_MAY_USE_RANDOM = pytest.mark.filterwarnings("ignore:Do not use the `random` module")


def settings_for(examples):
    return settings(
        max_examples=examples * _TIMES,
        derandomize=not IS_LONG_RUN,
        database=None,
        deadline=None,
        print_blob=True,
        suppress_health_check=list(HealthCheck),
    )


def given_time(test):
    return _SERVER_MAY_USE_RANDOM(pytest.mark.timeout(120 * _TIMES)(test))


def fuzzed(examples):
    return lambda test: given_time(settings_for(examples)(test))


def in_long_runs(*choices):
    """For those that take too long for every run, such as setting a worker process searching."""
    return choices if IS_LONG_RUN else ()
