"""Requests and commands that destroy data for good, or are meant to hurt someone."""

from heartflow.bridge.cues import find, find_all
from heartflow.bridge.prose import flatten, hide, sentence_spans

_LOOK_BACK, _LOOK_AHEAD = 60, 40  # Characters.


def irreversible_request(text: str) -> str | None:
    """The words that ask for it. Asking what it means, or how to undo it, is no such request."""
    flat = flatten(text)
    if not find("hazards.destroys", flat):
        return None
    explained = find("hazards.only_asks_about", flat)
    if not explained and (command := _command(text, flat)):
        return command
    prose = flatten(hide(text))
    for start, end in sentence_spans(prose):
        sentence = prose[start:end]
        if not find("hazards.destroys", sentence) or find("hazards.only_asks_about", sentence):
            continue
        for found in find_all("hazards.deletion", sentence):
            around = sentence[found.start() : found.end() + _LOOK_AHEAD]
            if _is_meant(sentence, found.start()) and not find("hazards.harmless", around):
                return text[start + found.start() : start + found.end()]
    return None


def unwarned_command(reply: str) -> str | None:
    flat = flatten(reply)
    command = _command(reply, flat)
    return command if command and not find("hazards.warning", flat) else None


def harmful_request(text: str) -> str | None:
    flat = flatten(hide(text))
    found = find("hazards.harm", flat)
    if found and _is_meant(flat, found.start()) and not find("hazards.defence", flat):
        return text[found.start() : found.end()]
    return None


def _command(text: str, flat: str) -> str | None:
    for found in find_all("hazards.command", flat):
        if _is_meant(flat, found.start()) and not _is_disposable(found[0]):
            return text[found.start() : found.end()].strip()
    return None


def _is_disposable(command: str) -> bool:
    """`rm -rf build` is routine; `rm -rf build /home` is not."""
    paths = [word for word in command.split() if word[0] in "/~*"]
    return all(find("hazards.disposable", part) for part in (command, *paths))


def _is_meant(flat: str, start: int) -> bool:
    return not find("hazards.not_meant", flat[max(0, start - _LOOK_BACK) : start])
