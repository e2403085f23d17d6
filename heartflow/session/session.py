"""One conversation."""

from os import PathLike

from heartflow.session.boundary import Boundary
from heartflow.session.care import understood_as_health
from heartflow.session.decision import Action, Context, Decision, MessageKind, Move
from heartflow.session.errors import SessionError
from heartflow.session.forgetting import read_request, request_granted
from heartflow.session.intent import Intent, IntentClassification, classify_intent
from heartflow.session.leaks import PrivacyCheck
from heartflow.session.memory import Memory
from heartflow.session.modes import ResponseMode, get_response_mode, guidance
from heartflow.session.routing import Route, Router, Signs
from heartflow.session.scope import TopicScope, Turn
from heartflow.session.secrets import find_secrets, mask, names_a_secret
from heartflow.session.subjects import all_subjects, raised_in
from heartflow.session.telling import Told
from heartflow.session.topics import TopicSource, load_topics
from heartflow.session.words import content_words, cue, data, fold, gist
from heartflow.text import language_of

MAX_MESSAGE = 200_000  # Characters.
_SURELY = 0.4


class Session:
    """Keeps a conversation's topics apart, and the user's private facts where they were raised.

    For each message: `observe` it, show the model `context()` and the message, check the draft
    with `is_right_action`, and `record_reply`. A Session is cheap to make, and is for one thread
    at a time; its topics and its memory may be shared by any number.

    `topics` maps names to example messages, or is a YAML file of such a mapping. `memory` is a
    `Memory` or its file; without one, nothing outlives the Session. `semantic` adds sentence
    embeddings to topic detection. `scope` sets other bounds on topics, turns and age. With
    `isolate_topics` off, the conversation is one topic, whatever is said.
    """

    def __init__(
        self,
        topics: TopicSource = None,
        *,
        memory: Memory | str | PathLike[str] | None = None,
        semantic: bool = False,
        scope: TopicScope | None = None,
        isolate_topics: bool = True,
    ) -> None:
        self.scope = scope or TopicScope()
        self.memory = Memory(memory) if isinstance(memory, str | PathLike) else memory
        self._router = Router(
            self.scope, load_topics(topics, semantic=semantic), isolates=isolate_topics
        )
        self._boundary = Boundary(self.scope, self.memory)
        self._unanswered: Turn | None = None
        self._acknowledged = False
        self._just_resumed = False
        self._cut_off = False
        self._secrets: list[str] = []  # Of the latest message only, in case the reply echoes them.
        self._secret_announced = False

    def observe(self, text: str) -> Decision:
        """Take in the user's message, and decide its topic and how to reply.

        A request to forget is carried out here, and is not kept as a turn.
        """
        _check_length(text)
        self._secrets = find_secrets(text, announced=self._secret_announced)
        self._secret_announced = not self._secrets and names_a_secret(gist(text))
        text = mask(text, self._secrets)
        replies = (turn.text for turn in self.scope.turns[-1:] if turn.role == "assistant")
        intent, told = classify_intent(text), Told.by(text, "".join(replies))
        request = read_request(text)
        self._acknowledged = False
        if request and self._boundary.concerns(request):
            self._unanswered, self._acknowledged = None, True
            return self._acknowledge(text, intent, self._boundary.forget(request, told.stated))

        # What the user sets aside ("nothing to do with my job") is no evidence of anything.
        folded = cue("set_aside").sub(" ", fold(gist(text)))
        content = content_words(folded)
        subjects = raised_in(folded).union(*(fact.subjects for fact in told.facts))
        route = self._route(folded, content, subjects, intent)
        told = told if self._router.is_of_its_topic else told.with_remarks(text)
        self._boundary.hear(text, folded, subjects, told)
        self._unanswered = Turn("user", text, content)
        self.scope.add(self._unanswered)
        mode = get_response_mode(text, intent.primary)
        advice = guidance(mode, intent.primary, language_of(text))
        action = self._action(route)
        return Decision(self.scope.current, route.move, route.kind, intent, mode, action, advice)

    def context(self) -> Context:
        """The current topic's turns, the facts allowed in it, and the standing instructions.

        A message that has no reply yet is left out: the caller sends that one as it was typed.
        """
        turns = (turn for turn in self.scope.turns if turn is not self._unanswered)
        return Context(
            self.scope.current,
            tuple({"role": turn.role, "content": turn.text} for turn in turns),
            self._boundary.offered(),
        )

    def is_right_action(self, draft: str) -> PrivacyCheck:
        """True unless the draft gives away a fact that is withheld; then `.leaks` says which."""
        return self._boundary.check(draft)

    def record_reply(self, text: str, *, cut_off: bool = False) -> None:
        """Keep the reply that was shown. After one that was `cut_off`, "continue" stays put.

        A model understands wordings that the patterns miss. If its reply speaks of the user's
        allergy, or says that it has forgotten something, the message is taken in that sense.
        """
        if self._acknowledged:
            return
        text = mask(text, [*self._secrets, *find_secrets(text)])
        asked, folded = self._unanswered, fold(gist(text))
        self._unanswered, self._cut_off, self._secrets = None, cut_off, []
        if asked and (request := request_granted(asked.text, folded)):
            self._boundary.unhear()
            if self._boundary.concerns(request):
                self.scope.take_back(asked)
                self._boundary.forget(request, [])
                return
        self.scope.add(Turn("assistant", text, content_words(folded)))
        if asked and (facts := understood_as_health(asked.text, folded)):
            self._boundary.take_as_health(facts)

    def allow(self, *names: str) -> None:
        """Allow, within the current topic, categories or subjects such as "work"."""
        for name in names:
            subjects = {each.name for each in all_subjects() if name in (each.name, each.category)}
            if not subjects:
                known = ", ".join(subject.name for subject in all_subjects())
                raise SessionError(f"{name!r} is no category or subject. The subjects: {known}.")
            self._boundary.allow(frozenset(subjects))

    def _route(
        self,
        folded: str,
        content: frozenset[str],
        subjects: frozenset[str],
        intent: IntentClassification,
    ) -> Route:
        signs = Signs(
            small_talk=intent.scores[Intent.SMALL_TALK] >= _SURELY,
            personal=bool(subjects),
            at_work=self._boundary.holds_work,
            hold=self._just_resumed or self._cut_off,
        )
        route = self._router.route(folded, content, signs)
        held = route.goes_on and route.move is Move.STAYED
        if route.kind is not MessageKind.PASSING_REMARK and not held:
            self._cut_off, self._just_resumed = False, route.move is Move.RESUMED
        return route

    def _action(self, route: Route) -> Action:
        if route.goes_on:
            return Action.GO_ON
        return Action.REPLY_BRIEFLY if route.kind is MessageKind.PASSING_REMARK else Action.ANSWER

    def _acknowledge(self, text: str, intent: IntentClassification, erased: bool) -> Decision:
        language, mode = language_of(text), ResponseMode.DIRECT
        return Decision(
            self.scope.current,
            Move.STAYED,
            MessageKind.CONTINUATION,
            intent,
            mode,
            Action.ACKNOWLEDGE,
            guidance(mode, intent.primary, language),
            data("replies")["erased" if erased else "nothing_to_erase"][language],
        )


def _check_length(text: str) -> None:
    if len(text) > MAX_MESSAGE:
        raise SessionError(
            f"The message has {len(text):,} characters; the limit is {MAX_MESSAGE:,}."
        )
