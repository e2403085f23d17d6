import asyncio
import os
import re
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from click.testing import CliRunner

from heartflow import HeartFlow
from heartflow.cli import main
from heartflow.server.conversations import Conversations
from tests.bridge.test_chat import HEARTFLOW
from tests.support.fake_server import FakeServer

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list", "params": {}}
SKILLS = {"pdf-reader": "Extract text from PDF files", "mailer": "Send email"}
CALLS = {
    "heartflow_translate": {"text": "用一句话介绍长江"},
    "heartflow_agent_think": {"text": "Plan my budget.", "draft": "It is 4 × 135 = 520."},
    "heartflow_bridge_status": {},
    "heartflow_reason": {"question": "What is 6 * 7?", "choices": ["41", "42"]},
    "heartflow_plan": {"task": "Extract the text of this PDF", "skills": SKILLS},
}


@pytest.fixture(scope="module")
def mcp(require_module):
    return require_module("mcp")


@contextmanager
def serving(*arguments, **environment):
    inherited = {name: value for name, value in os.environ.items() if "HEARTFLOW_" not in name}
    command = [HEARTFLOW, "serve", "--port=0", *arguments]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=inherited | environment
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def model():
    with FakeServer(
        lambda request: f"Seen: {' '.join(re.findall('job_[0-9]+', request.prompt))}"
    ) as server:
        yield server


@pytest.fixture(scope="module")
def url(mcp, model):
    with serving("--model=m", f"--base-url={model.url}", "--allow-host=bridge.test") as address:
        yield address


@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_the_sdks_client_calls_every_tool(mcp, url, transport):
    stdio = mcp.StdioServerParameters(command=str(HEARTFLOW), args=["serve", "--stdio"])

    async def call_all():
        async with mcp.Client(url if transport == "http" else stdio) as client:
            tools = (await client.list_tools()).tools
            refused = await client.call_tool("heartflow_translate", {})
            return tools, refused, [await client.call_tool(*call) for call in CALLS.items()]

    tools, refused, results = asyncio.run(call_all())
    translated, thought, status, verdict, plan = (each.structured_content for each in results)
    assert [tool.name for tool in tools] == list(CALLS)
    assert all(
        "description" in field
        for tool in tools
        for field in tool.input_schema["properties"].values()
    )
    assert all(tool.annotations.title for tool in tools)
    assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == [tools[1].name]
    assert tools[1].annotations.destructive_hint
    assert tools[1].annotations.open_world_hint is (transport == "http")
    assert refused.is_error
    assert translated["constraints"][0]["kind"] == "max_sentences"
    assert "4 × 135 = 540" in thought["finalResponse"]
    assert status["model"] == ("m" if transport == "http" else None)
    assert verdict["choice"] == 1
    assert plan["stages"][0]["skills"][0]["name"] == "pdf-reader"


def test_a_bare_post_lists_the_tools(url):
    tools = httpx.post(url, json=LIST).json()["result"]["tools"]
    assert [tool["name"] for tool in tools] == list(CALLS)


def test_fifty_concurrent_conversations_do_not_mix(mcp, url):
    async def converse(client, number):
        for text in (f"My Python function job_{number} throws a KeyError.", "Why?"):
            arguments = {"text": text, "session_id": str(number)}
            result = await client.call_tool("heartflow_agent_think", arguments)
        return set(re.findall(r"job_\d+", result.structured_content["finalResponse"]))

    async def all_at_once():
        async with mcp.Client(url) as client:
            return await asyncio.gather(*(converse(client, number) for number in range(50)))

    assert asyncio.run(all_at_once()) == [{f"job_{number}"} for number in range(50)]


def test_conversations_are_bounded_and_unnamed_ones_are_not_kept():
    conversations = Conversations(HeartFlow, limit=2)
    first, second = conversations.get("a"), conversations.get("b")
    conversations.get("a")
    conversations.get("c")
    assert conversations.get(None) is not conversations.get(None)
    assert len(conversations) == 2
    assert conversations.get("a") is first
    assert conversations.get("b") is not second


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.test"}, 421),
        ({"Origin": "https://other.test"}, 403),
        ({"Host": "bridge.test:8099"}, 200),
        ({"Origin": "http://localhost:3000"}, 200),
    ],
)
def test_host_and_origin_are_checked(url, headers, status):
    assert httpx.post(url, json=LIST, headers=headers).status_code == status


def test_the_body_is_limited(url):
    assert httpx.post(url, json={**LIST, "params": {"x": "x" * 2**22}}).status_code == 413


def test_a_token_is_required_once_set(mcp):
    with serving(HEARTFLOW_MCP_TOKEN="open-sesame") as address:
        statuses = [
            httpx.post(address, json=LIST, headers=headers).status_code
            for headers in (
                {},
                {"Authorization": "Bearer no"},
                {"Authorization": "Bearer open-sesame"},
            )
        ]
    assert statuses == [401, 401, 200]


def test_any_address_but_loopback_needs_a_token(mcp, monkeypatch):
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it went on to bind"))
    run = CliRunner().invoke(main, ["serve", "--host=0.0.0.0"])
    assert run.exit_code == 1
    assert "HEARTFLOW_MCP_TOKEN" in run.stderr


def test_a_port_in_use_gives_a_message(url):
    run = CliRunner().invoke(main, ["serve", f"--port={httpx.URL(url).port}"])
    assert run.exit_code == 1
    assert "Can't listen" in run.stderr
