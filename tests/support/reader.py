"""Follows a page of the manual as its reader would.

A code block with `title="NAME"` is saved as that file or, if it is a `diff`, applied to it. A
`console` block is a command and lines of its output, in order. `...` stands for anything, and
spaces don't count. The command must exit 1 if the block shows a failed verdict, and otherwise 0.
"""

import os
import re
import shlex
import subprocess
import sys

_BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', re.M | re.S)
_PROGRAMS = {
    "python": [],
    "pytest": ["-m", "pytest"],
    "heartflow-eval": ["-c", "from heartflow_evals.cli import main; main()"],
}
_ENVIRONMENT = {
    # Only our plugin, which halves the time that each run takes to start.
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "PYTEST_PLUGINS": "pytest_heartflow.plugin",
    "NO_PROXY": "127.0.0.1",
    "COLUMNS": "100",
}


def follow(page, folder, **variables):
    environment = os.environ | _ENVIRONMENT | {name: str(variables[name]) for name in variables}
    for language, name, text in _BLOCK.findall(page):
        if language == "console":
            _run(text, folder, environment)
        elif language == "diff":
            _edit(folder / name, text)
        elif name:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")


def _edit(path, diff):
    lines, content = diff.splitlines(keepends=True), path.read_text("utf-8")
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    assert content.count(old) == 1, f"{path.name} doesn't hold this once:\n{old}"
    path.write_text(content.replace(old, new), "utf-8")


def _run(block, folder, environment):
    command, *shown = block.replace("\\\n", "").splitlines()
    program, *arguments = shlex.split(command.removeprefix("$ "))
    done = subprocess.run(
        [sys.executable, *_PROGRAMS[program], *arguments],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    said = f"{command}\n{done.stdout}{done.stderr}"
    assert done.returncode == int("heartflow: FAILED" in block), said
    printed = (" ".join(line.split()) for line in done.stdout.splitlines())
    for line in (" ".join(line.split()) for line in shown if line.strip(". -")):
        pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
        assert any(re.fullmatch(pattern, each) for each in printed), f"No {line!r} in: {said}"
