"""A model behind an OpenAI-compatible HTTP API."""

from heartflow.models.server.model import ServerModel

__all__ = ["ServerModel"]
