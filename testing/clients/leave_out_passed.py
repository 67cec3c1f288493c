"""A pytest plug-in that leaves out the tests which an earlier run with -rp reported as passed."""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--passed-in", type=Path, help="that run's output")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    report = set(config.getoption("passed_in").read_text().splitlines())
    items[:] = [item for item in items if f"PASSED {config.cwd_relative_nodeid(item.nodeid)}" not in report]
