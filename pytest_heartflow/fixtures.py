"""A tier's or a check's further parameters -> the fixtures of the case's own test."""

from contextlib import suppress
from typing import Any

import pytest

from heartflow.cascade import Tier, TierError
from heartflow_evals.kinds.checklist import BoundCheck


def fixtures_for(request: pytest.FixtureRequest, user: Tier | BoundCheck) -> dict[str, Any]:
    values, undecided = {}, user.signature.undecided
    if undecided:
        with suppress(_NoSuchFixture):
            values[undecided] = _value(request, undecided)
    return values | {name: _value(request, name) for name in user.signature.required}


class _NoSuchFixture(TierError):
    pass


def _value(request: pytest.FixtureRequest, name: str) -> Any:
    # The test's own parameter holds the expected answer.
    if name != "job":
        try:
            return request.getfixturevalue(name)
        except pytest.FixtureLookupError as error:
            if error.argname != name:
                raise TierError(f"its fixture {name!r} needs {error.argname!r}") from None
        except pytest.fail.Exception as error:
            if "has no parameter defined" not in str(error):
                raise
            raise TierError(
                f"its fixture {name!r} is parametrized, or needs one that is, and a case runs only "
                "once. To compare variants, make a cascade for each"
            ) from None
    raise _NoSuchFixture(
        f"it takes {name!r}, and there is no fixture of that name. A named dataset's cases see "
        "those of plugins and of the root conftest.py"
    )
