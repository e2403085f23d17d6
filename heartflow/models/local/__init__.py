"""A Hugging Face model that runs in this process. Nothing heavy is imported until it is asked."""

from heartflow.models.local.model import LocalModel

__all__ = ["LocalModel"]
