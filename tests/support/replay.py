"""The server beside the data folder that replays a real model on BIG-Bench Hard."""

import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def replay(data, style):
    """Yields the base URL."""
    command = [sys.executable, data.parent / "tools" / "replay_server.py", f"--style={style}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()
