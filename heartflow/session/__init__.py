"""Conversation context: isolated topics, a response mode and a privacy boundary."""

from heartflow.session.decision import Action, Context, Decision, MessageKind, Move
from heartflow.session.errors import SessionError
from heartflow.session.facts import Fact
from heartflow.session.intent import Intent, IntentClassification, classify_intent
from heartflow.session.leaks import Leak, PrivacyCheck
from heartflow.session.memory import Memory
from heartflow.session.modes import ResponseMode, get_response_mode
from heartflow.session.scope import TopicScope
from heartflow.session.session import Session
from heartflow.session.topics import TopicMatch, detect_topic, load_topics

__all__ = [
    "Action",
    "Context",
    "Decision",
    "Fact",
    "Intent",
    "IntentClassification",
    "Leak",
    "Memory",
    "MessageKind",
    "Move",
    "PrivacyCheck",
    "ResponseMode",
    "Session",
    "SessionError",
    "TopicMatch",
    "TopicScope",
    "classify_intent",
    "detect_topic",
    "get_response_mode",
    "load_topics",
]
