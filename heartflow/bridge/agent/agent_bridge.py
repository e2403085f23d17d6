"""agent_bridge: gets a reply from whoever should give it: the bridge, the rules or a model."""

from dataclasses import dataclass, replace

from heartflow.bridge.agent.context_builder import Prompt, build_context
from heartflow.bridge.agent.interceptor import intercept
from heartflow.bridge.agent.privacy import allowed_context, without_leaks
from heartflow.bridge.agent.quality import Quality, filter_quality
from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.persona.identity import introduce, self_description
from heartflow.bridge.persona.injector import briefing
from heartflow.bridge.persona.personality import manner
from heartflow.bridge.results import AgentResult, Source
from heartflow.bridge.translator.constraints import unmet, wants_short_answer
from heartflow.bridge.translator.llm_to_user import llm_to_user
from heartflow.models import Message, Model, Reply
from heartflow.session import Action, Session

_CUT_OFF = ("length", "max_tokens")


@dataclass(frozen=True, slots=True)
class AgentBridge:
    session: Session
    model: Model | None
    token_budget: int
    intercepts: bool

    def answer(self, exchange: Exchange, draft: str | None) -> AgentResult:
        if own := self._without_a_model(exchange):
            return own
        prompt = self._prompt(exchange)
        if draft is not None:
            result = self._read(exchange, Reply(draft), AgentResult(Source.DRAFT))
        elif self.model:
            result = self._ask(self.model, exchange, prompt)
        else:
            return AgentResult(context=prompt)
        if result.response:
            result = without_leaks(self.session, exchange, result)
        if result.response and self.intercepts:
            with exchange.step("intercept"):
                return _reviewed(exchange, result)
        return result

    def _without_a_model(self, exchange: Exchange) -> AgentResult | None:
        decision, judgment, language = exchange.decision, exchange.judgment, exchange.language
        if decision and decision.acknowledgement:
            return AgentResult(Source.BRIDGE, decision.acknowledgement)
        if not exchange.text.strip():
            return AgentResult(Source.BRIDGE, say("notes.nothing_said", language))
        if judgment and (answer := judgment.verdict.answer) is not None:
            proof = say("notes.proof", language, answer=answer, proof=judgment.verdict.proof)
            return AgentResult(
                Source.RULES, answer if wants_short_answer(exchange.constraints) else proof
            )
        if description := self_description(exchange.text, language, has_model=bool(self.model)):
            return AgentResult(Source.BRIDGE, description)
        return None

    def _prompt(self, exchange: Exchange) -> Prompt:
        language, decision = exchange.language, exchange.decision
        lines = [introduce(language)]
        if translation := exchange.translation:
            lines += [translation.guidance, manner(translation.tone, language)]
        if decision and decision.action in (Action.GO_ON, Action.REPLY_BRIEFLY):
            lines.append(say(f"instructions.{decision.action}", language))
        if exchange.judgment:
            lines.append(briefing(exchange.judgment, language))
        context = allowed_context(self.session, exchange)
        instruction = "\n".join(filter(None, lines))
        return build_context(exchange.text, instruction, context, self.token_budget, language)

    def _ask(self, model: Model, exchange: Exchange, prompt: Prompt) -> AgentResult:
        """A reply that is unusable, or misses a constraint, earns one more attempt."""
        result = AgentResult(model_calls=1, context=prompt)
        with exchange.step("model"):
            asked = replace(result, answered_by=Source.MODEL)
            result = self._read(exchange, model.chat(prompt.messages), asked)
            if complaint := self._complaint(exchange, result):
                result = replace(result, model_calls=2)
                system, *rest = prompt.messages
                retry = say("instructions.retry", exchange.language, value=complaint)
                again = Message(role="system", content=f"{system['content']}\n{retry}")
                reply = model.chat([again, *rest])
                second = self._read(exchange, reply, replace(asked, model_calls=2))
                result = second if second.response or not result.response else result
        return result

    def _read(self, exchange: Exchange, reply: Reply, result: AgentResult) -> AgentResult:
        quality = _quality(exchange, reply.text)
        if not quality.passed:
            return replace(result, answered_by=None, quality=quality)
        text = reply.text
        if self.intercepts:
            with exchange.step("refine"):
                text = llm_to_user(text, keep_wording=exchange.wording_matters)
        return replace(
            result, response=text, quality=quality, cut_off=reply.finish_reason in _CUT_OFF
        )

    def _complaint(self, exchange: Exchange, result: AgentResult) -> str | None:
        language = exchange.language
        if result.quality and result.quality.problem:
            return say(f"notes.{result.quality.problem}", language)
        if self.intercepts and (missed := unmet(result.response, exchange.constraints)):
            return say("instructions.unmet", language, value=missed[0].describe(language))
        return None


def _quality(exchange: Exchange, reply: str) -> Quality:
    with exchange.step("quality"):
        return filter_quality(
            llm_to_user(reply, keep_wording=True),
            exchange.text,
            short_asked=wants_short_answer(exchange.constraints),
            repeats_asked=exchange.wording_matters,
        )
    return Quality(True, 0.0)


def _reviewed(exchange: Exchange, result: AgentResult) -> AgentResult:
    review = intercept(result.response, exchange.text, exchange.language, cut_off=result.cut_off)
    declined = review.handling.action == "decline"
    return replace(result, review=review, response="" if declined else result.response)
