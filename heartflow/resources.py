"""The engine's own word lists and examples, which are YAML files beside their code."""

from importlib.resources import files
from typing import Any

import yaml

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def load_data(package: str | None, name: str) -> Any:
    """Read a data file of `package`. Every scalar stays text, so `no` and `on` are words."""
    return yaml.load(files(package or "heartflow").joinpath(name).read_bytes(), _Loader)
