"""What a run ends with, after pytest's own summary. Light, as a run with no cases uses it too."""

from collections.abc import Generator
from typing import Any

import pytest

# Set by the process that has a report.
VERDICT = pytest.StashKey[str]()


def only_looks(option: Any) -> bool:
    """The run is not meant to answer or judge anything."""
    flags = ("collectonly", "setuponly", "setupplan", "showfixtures", "help", "version", "markers")
    return any(getattr(option, name, False) for name in (*flags, "heartflow_dry_run"))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_sessionfinish(session: pytest.Session) -> Generator[None, None, None]:
    yield
    config = session.config
    if hasattr(config, "workerinput") or only_looks(config.option):
        return
    text = config.stash.get(VERDICT, None) or _without_cases(session)
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if text and isinstance(terminal, pytest.TerminalReporter):
        title, *lines = text.strip().split("\n")
        is_red, is_green = "FAILED" in title, title.endswith("PASSED")
        terminal.line(title, bold=True, red=is_red, green=is_green, yellow=not (is_red or is_green))
        for line in lines:
            terminal.line(line)


def _without_cases(session: pytest.Session) -> str | None:
    config = session.config
    unapplied = [f"gate {gate!r}" for gate in config.getini("heartflow_gate") or ()]
    unapplied += [f"gate {gate!r}" for gate in config.option.heartflow_gate or ()]
    if baseline := config.option.heartflow_baseline or config.getini("heartflow_baseline"):
        unapplied.append(f"the baseline {baseline!r}")
    if not unapplied or session.exitstatus == pytest.ExitCode.USAGE_ERROR:
        return None
    lines = [f"Not applied: {each}." for each in unapplied]
    if not (config.option.heartflow_require_gates or config.getini("heartflow_require_gates")):
        return "\n".join(["heartflow: PARTIAL. No case ran, so nothing was judged.", *lines])
    if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
    return "\n".join(
        ["heartflow: FAILED. No case ran, and --heartflow-require-gates is set.", *lines]
    )
