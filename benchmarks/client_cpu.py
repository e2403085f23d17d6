"""The CPU time that the client spends on a request and on starting, beside plain httpx's.

python benchmarks/client_cpu.py ../shared/data
"""

import argparse
import gzip
import json
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from heartflow.models import ModelSettings, open_model

THREADS = 64
OPEN = "m.open_model(m.ModelSettings('replay', 'http://127.0.0.1/v1'))"


def milliseconds_a_request(ask, chats):
    started = time.process_time()
    with ThreadPoolExecutor(THREADS) as pool:
        assert all(pool.map(ask, chats))
    return 1000 * (time.process_time() - started) / len(chats)


def milliseconds_to_run(statement):
    code = "import time, heartflow.models as m; t = time.process_time(); {}; "
    code += "print(time.process_time() - t)"
    command = [sys.executable, "-P", "-c", code.format(statement)]
    return 1000 * min(float(subprocess.check_output(command)) for _ in range(5))


def with_httpx(url):
    own, tls = threading.local(), httpx.create_ssl_context()

    def ask(chat):
        if not hasattr(own, "client"):
            own.client = httpx.Client(verify=tls, trust_env=False, timeout=60)
        fields = {"model": "replay", "messages": chat}
        return own.client.post(f"{url}/chat/completions", json=fields).json()["choices"]

    return ask


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with gzip.open(data / "bbh-codex" / "direct.jsonl.gz", "rt", encoding="utf-8") as lines:
        chats = [[{"role": "user", "content": json.loads(line)["question"]}] for line in lines]
    chats = random.Random(0).sample(chats, 2000)
    command = [sys.executable, data.parent / "tools" / "replay_server.py"]
    command += ["--style=direct", "--latency=0.05"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            ours = milliseconds_a_request(open_model(ModelSettings("replay", url)).chat, chats)
            theirs = milliseconds_a_request(with_httpx(url), chats)
        finally:
            server.kill()
    print(f"A request: {ours:.2f} ms, {ours / theirs:.2f} times plain httpx's {theirs:.2f} ms")
    ours, theirs = milliseconds_to_run(OPEN), milliseconds_to_run("import httpx; httpx.Client()")
    print(f"Opening a model: {ours:.0f} ms, {ours / theirs:.2f} times httpx's {theirs:.0f} ms")


if __name__ == "__main__":
    main()
