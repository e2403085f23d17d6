"""Two conversations share a memory, and take any steps in any order."""

from collections import defaultdict
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from heartflow.session import Memory, Session

WHO = st.sampled_from([0, 1])
# For each subject: a statement, a message that raises it, and a request to forget it.
SUBJECTS = {
    "work": ("I work at {}", "Where do I work?", "Forget where I work"),
    "children": ("我女儿叫{}", "我女儿适合学什么", "忘掉我女儿的事"),
    "location": ("I live in {}", "Any parks near me?", "Forget my address"),
}
SUBJECT = st.sampled_from(sorted(SUBJECTS))
QUESTIONS = ["Explain Plato's ethics", "写一个排序函数", "How do glaciers carve fjords?", "Who?"]


class Conversations(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.memory = Memory(Path(self.folder.name, "memory"))
        self.sessions = [Session(memory=self.memory) for _ in range(2)]
        self.numbers = count()
        self.homes = {}  # A marker in a turn, and the conversation and topic that it was said in.
        self.values = {}
        self.raised = defaultdict(set)
        self.remembered = {}  # A marker in a fact, and its subject.

    def teardown(self):
        self.memory.close()
        self.folder.cleanup()

    def place(self, who):
        return who, self.sessions[who].scope.key

    def marker(self):
        return f"Zq{next(self.numbers)}x"

    def say(self, who, text):
        marker = self.marker()
        before = self.place(who)
        self.sessions[who].observe(text)
        if before[1] not in [key for key, _, _ in self.sessions[who].scope.histories()]:
            self.merged(before, self.place(who))
        self.sessions[who].record_reply(f"See {marker}.")
        self.homes[marker] = self.place(who)

    def merged(self, old, new):
        self.homes = {mark: new if home == old else home for mark, home in self.homes.items()}
        self.raised[new] |= self.raised[old]
        if old in self.values:
            self.values[new] = self.values[old]

    def raise_subject(self, who, subject):
        self.raised[self.place(who) if subject == "work" else who].add(subject)

    @rule(who=WHO, topic=st.sampled_from(["a", "work", "programming", None]))
    def push(self, who, topic):
        self.sessions[who].scope.push(topic)

    @rule(who=WHO)
    def pop(self, who):
        self.sessions[who].scope.pop()

    @rule(who=WHO, text=st.sampled_from(["继续", "go on", *QUESTIONS]))
    def talk(self, who, text):
        self.say(who, text)

    @rule(who=WHO, value=st.integers())
    def store(self, who, value):
        self.sessions[who].scope.store("key", value)
        self.values[self.place(who)] = value

    @rule(who=WHO, subject=SUBJECT)
    def remember(self, who, subject):
        marker = self.marker()
        self.say(who, SUBJECTS[subject][0].format(marker))
        self.homes[marker] = self.place(who)
        self.remembered[marker] = subject
        self.raise_subject(who, subject)

    @rule(who=WHO, subject=SUBJECT)
    def bring_up(self, who, subject):
        self.say(who, SUBJECTS[subject][1])
        self.raise_subject(who, subject)
        offered = str(self.sessions[who].context().facts)
        assert all(marker in offered for marker, its in self.remembered.items() if its == subject)

    @rule(who=WHO, subject=SUBJECT)
    def forget(self, who, subject):
        session = self.sessions[who]
        assert session.observe(SUBJECTS[subject][2]).acknowledgement
        for marker in [marker for marker, its in self.remembered.items() if its == subject]:
            del self.remembered[marker]
            assert marker.encode() not in self.memory.path.read_bytes()
            assert marker not in str(list(session.scope.histories()))

    @invariant()
    def nothing_crosses(self):
        for who, session in enumerate(self.sessions):
            here, context = self.place(who), session.context()
            assert session.scope.get("key") in (self.values.get(here), None)
            turns, facts = str(context.turns), str(context.facts)
            assert all(home == here for marker, home in self.homes.items() if marker in turns)
            for marker, subject in self.remembered.items():
                if subject not in self.raised[here] | self.raised[who]:
                    assert marker not in facts
                    assert not session.is_right_action(f"You told me about {marker}.")


TestConversations = Conversations.TestCase
TestConversations.settings = settings(stateful_step_count=25)


def test_with_isolation_off_no_turn_is_left_out():
    session = Session(isolate_topics=False)
    for message in ("Our supplier is late again", "New topic: 什么是空", "continue"):
        assert session.observe(message).move == "stayed"
        session.record_reply("Noted.")
    assert len(session.context().turns) == 6
