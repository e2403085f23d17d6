"""In a run of cases alone, tests and results live to the end, so sweeping them is time lost."""

import gc

import pytest


class RareSweeps:
    def __init__(self, config: pytest.Config) -> None:
        usual = gc.get_threshold()
        gc.unfreeze()  # What an earlier run in this process left.
        gc.set_threshold(100_000)
        config.add_cleanup(lambda: gc.set_threshold(*usual))

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        gc.freeze()  # pytest and Python would sweep it all several times on their way out.
