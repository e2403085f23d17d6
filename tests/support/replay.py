"""The servers beside the data folder that replay real models."""

import subprocess
import sys
from contextlib import contextmanager


def replay(data, style, latency=0):
    """One model on BIG-Bench Hard. Yields the base URL."""
    return _serve(
        data.parent / "tools" / "replay_server.py", f"--style={style}", f"--latency={latency}"
    )


def nine_models(data):
    """Nine models on MMLU. Yields the base URL."""
    return _serve(data.parent / "tools" / "nine_models_server.py")


@contextmanager
def _serve(*command):
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()
