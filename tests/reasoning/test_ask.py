"""`heartflow ask`."""

import os
import subprocess
import sys


def test_chinese_reaches_a_pipe_that_is_set_to_cp1252():
    command = [sys.executable, "-c", "from heartflow.cli import main; main()", "ask"]
    printed = subprocess.check_output(
        [*command, "甲比乙高，乙比丙高。谁最高？"], env={**os.environ, "PYTHONIOENCODING": "cp1252"}
    )
    assert printed.decode().startswith("甲")
