"""Read the options: replies, names of argument forms, and claims."""

import re
from dataclasses import replace

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.logic.argument import Ask, FrontEnd, Offer
from heartflow.reasoning.families.logic.forms import FORMS
from heartflow.reasoning.families.logic.grammar import Grammar
from heartflow.reasoning.families.logic.readings import inclusive
from heartflow.reasoning.options import bare, means_undetermined

_PAUSE = re.compile(r" ?(?:[,:;(]|—+| -+ ) ?")
_BETWEEN_REPLIES = re.compile(r",? or (?:is it )?|,?(?:还是|或者|或)|[,/、]|(?<=^.)(?=[不没].$)")
_COPULA = re.compile("^是(?=[真假对错])")
_NUMERAL = re.compile(r"(?<![a-z])i{1,3}(?![a-z])|[1-3]")
_LONGEST_OPTION = 300


def menu_in(question: str, grammar: Grammar) -> tuple[str, ...]:
    """The replies that a question spells out, as in "true, false or unknown?"."""
    menu = grammar.pattern("whole_menu").search(question)
    replies = _BETWEEN_REPLIES.split(menu[0]) if menu else []
    return tuple(
        _COPULA.sub("", reply.strip()).capitalize() for reply in replies if len(replies) > 1
    )


def verdicts_for(question: str, ask: Ask, grammar: Grammar) -> tuple[str, ...]:
    """The replies that a question implies, as "give its truth value" does."""
    for line in grammar.lines(f"verdicts_{ask}") if ask in ("valid", "truth") else ():
        asking, _, verdicts = line.partition(" => ")
        if re.search(asking, question):
            return tuple(verdicts.split())
    return ()


def strengthened(option: str, grammar: Grammar) -> str:
    """Premises that don't count prove "most" only by proving "all"."""
    many = grammar.pattern("many").match(option.lower())
    return grammar.lines("some_and_all")[1] + option[many.end() :] if many else option


def read_offer(option: str, front: FrontEnd, question: str) -> Offer:
    if means_undetermined(option):
        return Offer(hedged=True)
    text = bare(", ".join(map(bare, front.sentences(option))))
    offer = _read_part(text, front, question) if len(text) <= _LONGEST_OPTION else None
    if offer is None and (pause := _PAUSE.search(text[:_LONGEST_OPTION])):
        head = _read_part(text[: pause.start()], front, question)
        tail = _read_part(text[pause.end() :].rstrip(")"), front, question)
        offer = head and tail and _merge(head, tail)
    if offer is None:
        raise Unreadable(option)
    if offer == Offer(reply=False) and front.grammar.pattern("certainly").match(text):
        return replace(offer, definite=True)
    return offer


def read_selection(option: str, count: int, grammar: Grammar) -> Offer:
    """Read "only II follows", where there are `count` numbered conclusions."""
    text = bare(option)
    if grammar.fits("select_none", text):
        return Offer(selection=frozenset())
    if grammar.fits("select_all", text):
        return Offer(selection=frozenset(range(count)))
    if grammar.fits("select_either", text):
        return Offer(fallback=True)
    if not grammar.fits("select_some", text):
        raise Unreadable(option)
    numerals = _NUMERAL.findall(text)
    return Offer(selection=frozenset(int(n) - 1 if n.isdigit() else len(n) - 1 for n in numerals))


def _merge(head: Offer, tail: Offer) -> Offer | None:
    if head.form and tail.reply is not None and not tail.claim:
        return head
    if head.claim or head.form or head.fallback or tail.fallback:
        return None
    if head.reply is None:
        return tail if tail.hedged else None
    if tail.reply not in (None, head.reply):
        return None
    return tail if tail.hedged and not head.reply else replace(tail, reply=head.reply)


def _read_part(text: str, front: FrontEnd, question: str) -> Offer | None:
    grammar = front.grammar
    for reply, name in ((True, "yes"), (False, "no")):
        if grammar.fits(name, text):
            return Offer(reply)
    if grammar.fits("fallback", text):
        return Offer(fallback=True)
    if grammar.fits("open", text):
        return Offer(hedged=True)
    if (echoed := front.echo(text, question)) is not None:
        return Offer(echoed)
    for name in (text, grammar.pattern("form_padding").sub("", text).strip()):
        for form in (*FORMS, "no_fallacy", "informal"):
            if grammar.fits(form, name):
                return Offer(form=form)
    for found in grammar.matches("hedged", text):
        verb = found.get("verb", "")
        claim = front.statement(found["claim"] + (verb and "will" + verb) + found.get("rest", ""))
        if claim:
            return Offer(claim=claim, hedged=True)
    claim = front.statement(text)
    if claim is None:
        return None
    return Offer(claim=claim if "either" in text else inclusive(claim))
