"""Concurrent streams from a one-second model, directly and through `heartflow proxy`.

    python benchmarks/proxy_streams.py [--streams 100] [--chunks 50] [--rounds 5]

The clients, the proxy and the model are three processes. Every reply holds a false sum, so the
proxy reads, checks and corrects each one. The two ways take turns, and the medians are compared.
"""

import argparse
import asyncio
import json
import multiprocessing
import re
import socket
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

import aiohttp
from aiohttp import web

TARGET = 1.3  # Times the direct time.
REPLY = (
    "The hotel is the largest cost, at 4 × 135 = 520 dollars. Meals cost less at lunch, when most "
    "places have a dish of the day, and a pass for the trams soon pays for itself. Leave a little "
    "aside for a trip to the coast, and book the museums ahead if you are going in summer."
)


def event(delta: dict[str, str], finish_reason: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    chunk = {"id": "c", "object": "chat.completion.chunk", "model": "m", "choices": [choice]}
    return b"data: %b\n\n" % json.dumps(chunk).encode()


def serve_model(listener: socket.socket, chunks: int) -> None:
    cuts = [len(REPLY) * number // chunks for number in range(chunks + 1)]
    events = [event({"content": REPLY[start:end]}) for start, end in pairwise(cuts)]

    async def reply(request: web.Request) -> web.StreamResponse:
        await request.read()
        began = time.monotonic()
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for number, each in enumerate(events, 1):
            await asyncio.sleep(began + number / chunks - time.monotonic())
            await response.write(each)
        await response.write_eof(event({}, "stop") + b"data: [DONE]\n\n")
        return response

    app = web.Application()
    app.router.add_post("/v1/chat/completions", reply)
    web.run_app(app, sock=listener, print=None, access_log=None, backlog=1024)


async def seconds_for(url: str, streams: int, expected: bytes) -> float:
    async def read(session: aiohttp.ClientSession, number: int) -> None:
        message = f"Plan my budget for trip {number}: four nights in Lisbon, with meals."
        fields = {"model": "m", "stream": True, "messages": [{"role": "user", "content": message}]}
        async with session.post(f"{url}/chat/completions", json=fields) as response:
            assert expected in await response.read()

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        began = time.perf_counter()
        await asyncio.gather(*(read(session, number) for number in range(streams)))
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=100)
    parser.add_argument("--chunks", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    upstream = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
    multiprocessing.Process(
        target=serve_model, args=(listener, options.chunks), daemon=True
    ).start()
    command = [Path(sys.executable).with_name("heartflow"), "proxy", "--port=0"]
    with subprocess.Popen([*command, f"--base-url={upstream}"], stderr=subprocess.PIPE) as proxy:
        try:
            url = re.search(r"http://\S+", proxy.stderr.readline().decode())[0]
            ways = ((upstream, b"[DONE]"), (url, b"Correction"))
            rounds = [
                [asyncio.run(seconds_for(each, options.streams, end)) for each, end in ways]
                for _ in range(options.rounds)
            ]
        finally:
            proxy.terminate()
    direct, proxied = map(median, zip(*rounds, strict=True))
    print("Rounds:", ", ".join(f"{through / alone:.2f}" for alone, through in rounds))
    print(
        f"{options.streams} streams: {direct:.2f} s directly, {proxied:.2f} s through the proxy, "
        f"which is {proxied / direct:.2f} times; target {TARGET}"
    )


if __name__ == "__main__":
    main()
