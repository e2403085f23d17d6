"""A real llama-server on loopback, for the `llama_server` fixture."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

TEMPLATE = Path(__file__).with_name("chat_with_tools.jinja")
STARTUP_SECONDS = 120


def find():
    """The program and the model, or None."""
    program = shutil.which(os.environ.get("LLAMA_SERVER") or "llama-server")
    if not program:
        return None
    model = Path(os.environ.get("LLAMA_MODEL") or Path(program).resolve().parents[1] / "model.gguf")
    return (program, model) if model.is_file() else None


@contextmanager
def serve(program, model, log):
    """Yields the base URL."""
    command = [program, "--model", model, "--host", "127.0.0.1", "--port", "0"]
    command += ["--jinja", "--chat-template-file", TEMPLATE, "--ctx-size", "8192"]
    # Its threads spin while they wait for each other, which is ruinous beside other tests.
    command += ["--threads", "1"]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as server,
    ):
        try:
            yield _address(server, log) + "/v1"
        finally:
            server.kill()


def _address(server, log):
    deadline = time.monotonic() + STARTUP_SECONDS
    while True:
        said = log.read_text(errors="replace")
        if found := re.search(r"listening on (http://127\.0\.0\.1:\d+)\s", said):
            return found[1]
        if server.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"llama-server didn't start:\n{said[-2000:]}")
        time.sleep(0.05)
