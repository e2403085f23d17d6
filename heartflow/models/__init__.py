"""Models behind one small interface."""

from heartflow.models.base import (
    LOCAL_PREFIX,
    FatalModelError,
    Likelihoods,
    Message,
    Model,
    ModelError,
    ModelSettings,
    Reply,
    Usage,
    check_settings,
)
from heartflow.models.secrets import without_secrets

__all__ = [
    "FatalModelError",
    "Likelihoods",
    "Message",
    "Model",
    "ModelError",
    "ModelSettings",
    "Reply",
    "Usage",
    "open_model",
    "without_secrets",
]


def open_model(settings: ModelSettings) -> Model:
    """Make a model without contacting or loading it. Raises ValueError for unusable settings."""
    check_settings(settings)
    # Imported here, so that each kind of model pays only for its own libraries.
    if settings.name.startswith(LOCAL_PREFIX):
        from heartflow.models.local import LocalModel

        return LocalModel(settings)
    from heartflow.models.server import ServerModel

    return ServerModel(settings)
