"""The file that `heartflow-eval tune` writes."""

import json
import math
from os import PathLike
from pathlib import Path

FORMAT = 1

# By tier. None leaves the tier out.
Thresholds = dict[str, float | None]


def read_thresholds(path: str | PathLike[str]) -> Thresholds:
    """Raises OSError, or ValueError naming the file."""
    try:
        content = json.loads(Path(path).read_bytes())
    except json.JSONDecodeError as error:
        raise ValueError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path}: not JSON: {error}") from None
    if not isinstance(content, dict) or not isinstance(content.get("thresholds"), dict):
        raise ValueError(f'{path}: expected {{"format": {FORMAT}, "thresholds": {{TIER: 0.9}}}}')
    if content.get("format", FORMAT) != FORMAT:
        raise ValueError(f"{path}: not format {FORMAT}; upgrade pytest-heartflow")
    for tier, value in content["thresholds"].items():
        if value is not None and (type(value) not in (int, float) or math.isnan(value)):
            raise ValueError(
                f"{path}: the threshold of {tier!r} is {value!r}, not a number or null"
            )
    return dict(content["thresholds"])
