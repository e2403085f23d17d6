"""The tools. Their docstrings and field descriptions are what an agent reads."""

from collections.abc import Mapping
from dataclasses import asdict
from importlib.metadata import version
from inspect import cleandoc
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from heartflow.bridge import user_to_llm
from heartflow.reasoning import reason
from heartflow.server.conversations import Conversations
from heartflow.session.session import MAX_MESSAGE
from heartflow.skills import Skill, SkillPlanner
from heartflow.skills.plans import MAX_NAMES

Text = Annotated[
    str, Field(max_length=MAX_MESSAGE, description="The user's message, in Chinese or English.")
]
SessionId = Annotated[
    str | None,
    Field(
        max_length=200,
        description="Any name for the conversation; use the same one for each of its messages. "
        "Without it the message stands alone.",
    ),
]
Draft = Annotated[
    str | None,
    Field(max_length=MAX_MESSAGE, description="Your own reply, to be checked. No model is asked."),
]
Task = Annotated[str, Field(min_length=1, description="The task, in Chinese or English.")]
Json = dict[str, Any]

_READ_ONLY = {"read_only_hint": True, "destructive_hint": False, "idempotent_hint": True}
# It adds to a conversation, and "forget that" erases from the memory for good.
_WRITES = {"read_only_hint": False, "destructive_hint": True, "idempotent_hint": False}


def build_server(
    conversations: Conversations, planner: SkillPlanner | None, about: Mapping[str, Any]
) -> MCPServer:
    release = version("pytest-heartflow")

    def heartflow_translate(text: Text) -> Json:
        """Read a message without answering it: its intent, tone, entities, constraints and
        implicit needs, and `llmInstruction`, a prompt that holds the message whole.
        Asks no model and remembers nothing.
        """
        return user_to_llm(text).to_dict()

    def heartflow_agent_think(
        text: Text, session_id: SessionId = None, draft: Draft = None
    ) -> Json:
        """Answer a message through the bridge, and show the user `finalResponse`.
        What can be proved is answered with its proof; the rest goes to the server's model, if it
        has one. Wrong calculations are corrected, irreversible actions get a caution, and a
        draft loses sentences that give away private facts. `agentResult.findings` lists all that
        was noticed; `errors`, if present, names the steps that failed.
        """
        return conversations.get(session_id).think_as_bridge(text, draft=draft).to_dict()

    def heartflow_bridge_status() -> Json:
        """How this server is set up: its version, model, memory, skills and conversations."""
        counts = {"sessions": len(conversations), "maxSessions": conversations.limit}
        return {"version": release, **about, "skills": planner is not None, **counts}

    def heartflow_reason(
        question: Annotated[str, Field(description="The whole question, with all its facts.")],
        choices: Annotated[list[str] | None, Field(description="Its options, if any.")] = None,
    ) -> Json:
        """Prove the answer to a question of arithmetic, equations, dates, ordering, logic and the
        like. Gives `answer` and `proof`, or a null `answer` and the `reason`. It never guesses.
        """
        return asdict(reason(question, choices))

    def heartflow_plan(
        task: Task,
        max_skills: Annotated[
            int, Field(ge=1, le=MAX_NAMES, description="The most skills to use.")
        ] = 5,
        skills: Annotated[
            dict[str, str] | None,
            Field(
                max_length=1000,
                description="Your installed skills, name to description, in place of the server's.",
            ),
        ] = None,
    ) -> Json:
        """Choose the skills for a task: `stages` in order, and the needs that are `missing`.
        Nothing is installed or run.
        """
        try:
            chosen = planner
            if skills or not chosen:
                chosen = SkillPlanner(Skill(name, text) for name, text in (skills or {}).items())
            return chosen.plan(task, max_skills).to_dict()
        except ValueError as error:
            raise ToolError(str(error)) from error

    server = MCPServer("heartflow", version=release, log_level="WARNING")
    for tool, title in (
        (heartflow_translate, "Read a message"),
        (heartflow_agent_think, "Answer a message, or check a draft"),
        (heartflow_bridge_status, "Show the server's setup"),
        (heartflow_reason, "Prove an answer"),
        (heartflow_plan, "Choose skills for a task"),
    ):
        converses = tool is heartflow_agent_think
        hints = ToolAnnotations(
            title=title,
            open_world_hint=converses and bool(about["model"]),
            **(_WRITES if converses else _READ_ONLY),
        )
        description = cleandoc(tool.__doc__ or "")
        server.add_tool(tool, title=title, description=description, annotations=hints)
    return server
