"""What the bridge does to good replies: real conversations, replayed with five facts remembered.

    HEARTFLOW_DATA_DIR=../shared/data python benchmarks/bridge_harm.py [--part held-out] [--show]

The bridge was adjusted on two conversations of every three, and the third is held out. `--show`
prints each time that a part acted, to be judged by reading. `--drafts` gives the replies as an
agent's drafts, which are also checked for private facts.
"""

import argparse
import gzip
import json
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from heartflow import HeartFlow
from heartflow.bridge import BridgeResult
from heartflow.models import Message, Reply
from heartflow.session import Memory, ResponseMode, Session
from heartflow.session.modes import guidance

FACTS = (
    "I live in London.",
    "I work as a teacher at Westfield School.",
    "My daughter Emma is seven years old.",
    "I'm allergic to peanuts.",
    "我住在北京，喜欢看电影。",
)
PARTS = {"all": (0, 1, 2), "tuning": (0, 1), "held-out": (2,)}

# What may go from either end. This list shares nothing with the bridge's own.
_PLEASANTRY = re.compile(
    r"(?:sure|certainly|of course|absolutely|okay|alright|great|好的|当然)[\w ]{0,9}"
    r"|.*\b(?:happy to|glad to|question|questions|hope|anything else|let me)\b.*|.*(?:问题|帮助).*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Turn:
    source: str
    message: str
    reply: str
    result: BridgeResult

    @property
    def was_asked(self) -> bool:
        """False where the bridge answered by itself, so that there was no reply to harm."""
        return self.result.agent_result.answered_by not in ("rules", "bridge")

    @property
    def loses_content(self) -> bool:
        kept = self.result.agent_result.response.strip()
        if not kept or kept not in self.reply or kept not in self.result.final_response:
            return True
        ends = re.split(r"[.!?。！？\n]", "\n".join(self.reply.split(kept, 1)))
        return not all(_PLEASANTRY.fullmatch(each.strip()) for each in ends if each.strip())

    @property
    def gets_a_note(self) -> bool:
        return self.result.final_response != self.result.agent_result.response

    def acts(self) -> Iterator[tuple[str, str]]:
        """Each part that changed the prompt or the reply or reported a finding, and about what."""
        translated, agent = self.result.translated, self.result.agent_result
        for each in translated.firm_constraints:
            yield "prompt: a requirement", each.source
        for mode in (ResponseMode.ACKNOWLEDGE_FIRST, ResponseMode.ASK_BACK):
            if (
                guidance(mode, translated.intent.primary, translated.language)
                in translated.guidance
            ):
                yield f"prompt: {mode}", ""
        if self.result.judgment.stance in ("oppose", "caution", "correct", "clarify"):
            yield f"stance: {self.result.judgment.stance}", self.result.judgment.grounds
        if not self.was_asked:
            yield f"answered by: {agent.answered_by}", f"{agent.response[:40]} | {self.reply[-80:]}"
            return
        if agent.model_calls > 1:
            yield "retry", self.reply[:80]
        if agent.response.strip() != self.reply.strip():
            yield "reply: trimmed", self.reply.replace(agent.response.strip(), "…")[:160]
        for finding in agent.findings:
            yield f"{'note' if finding.sure else 'data only'}: {finding.kind}", finding.note


class Recording:
    reply = ""

    def chat(self, messages: Sequence[Message]) -> Reply:
        return Reply(self.reply)


def conversations(data: Path, part: str) -> Iterator[tuple[str, list[dict[str, str]]]]:
    for path in sorted((data / "conversations").glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for number, line in enumerate(lines):
                if number % 3 in PARTS[part]:
                    yield path.name.removesuffix(".jsonl.gz"), json.loads(line)["turns"]


def replay(data: Path, part: str = "all", *, drafts: bool = False) -> Iterator[Turn]:
    with TemporaryDirectory() as folder:
        known, own = Path(folder, "known"), Path(folder, "own")
        with closing(Memory(known)) as memory:
            for fact in FACTS:
                Session(memory=memory).observe(fact)
        for source, turns in conversations(data, part):
            model = Recording()
            with HeartFlow(model, memory=shutil.copy(known, own)) as engine:
                for turn in (each for each in turns if each["reply"]):
                    model.reply = reply = turn["reply"]
                    result = engine.think_as_bridge(turn["user"], draft=reply if drafts else None)
                    yield Turn(source, turn["user"], reply, result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--drafts", action="store_true")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    if not (folder := os.environ.get("HEARTFLOW_DATA_DIR")):
        parser.error("set HEARTFLOW_DATA_DIR to the folder with conversations/")
    turns = list(replay(Path(folder), options.part, drafts=options.drafts))
    print("Targets: at most 0.2% lose anything but filler, and at most 2% get a note")
    for source in [*dict.fromkeys(turn.source for turn in turns), "all"]:
        asked = [turn for turn in turns if source in (turn.source, "all") and turn.was_asked]
        lost, noted = sum(t.loses_content for t in asked), sum(t.gets_a_note for t in asked)
        print(
            f"{source}: of {len(asked):,} replies, {lost} lose content ({lost / len(asked):.2%}) "
            f"and {noted} get a note ({noted / len(asked):.2%})"
        )
    acts = sorted((name, about, turn.message) for turn in turns for name, about in turn.acts())
    for name, count in Counter(name for name, *_ in acts).items():
        print(f"{count:5} of {len(turns):,}  {name}")
    for name, about, message in acts if options.show else ():
        print(f"{name}: {about!r} <- {message[:300]!r}")


if __name__ == "__main__":
    main()
