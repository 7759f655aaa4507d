"""Imported by the process that `forked.py` forks its bots from."""

from tests.harness.chaos.warm import warm_up
from tests.harness.process import quick_start

quick_start.start()
warm_up()
