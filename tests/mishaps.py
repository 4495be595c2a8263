"""Jobs that go wrong in a worker. A worker imports this, so it imports nothing heavy."""

import os
import time


def fail(*_):
    raise ArithmeticError("a slip")


def die(*_):
    os._exit(1)


def hang(*_):
    time.sleep(600)
