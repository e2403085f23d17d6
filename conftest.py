"""What the project's own tests share. The plugin doesn't depend on this file."""

import importlib
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["pytester"]

SHARED = Path(__file__).resolve().parent.parent / "shared"

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session")
def unavailable():
    """Skip for want of something outside the checkout; in CI, fail instead."""

    def stop(reason):
        if os.environ.get("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)

    return stop


@pytest.fixture(scope="session")
def require_module(unavailable):
    def require(name):
        try:
            return importlib.import_module(name)
        except ImportError:
            return unavailable(f"needs the optional package {name}")

    return require


@pytest.fixture(scope="session")
def shared_data(unavailable):
    if not (SHARED / "data").is_dir():
        unavailable("needs the public data sets in ../shared/data")
    return SHARED / "data"


@pytest.fixture(scope="session")
def llama_server(unavailable, tmp_path_factory):
    """The base URL of a real llama-server with SmolLM2-135M-Instruct. It takes tools.

    The program is LLAMA_SERVER, or is on PATH. The model is LLAMA_MODEL, or model.gguf beside the
    program's folder. A worker that needs one starts its own, which takes under a second.
    """
    from tests.support import llama

    found = llama.find() or unavailable("needs llama-server and its model: run `make setup-llama`")
    with llama.serve(*found, tmp_path_factory.mktemp("llama") / "log.txt") as url:
        yield url


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """A developer's model, key or data folder must not reach a test."""
    for name in list(os.environ):
        if name.startswith("HEARTFLOW_") or name == "GITHUB_STEP_SUMMARY":
            monkeypatch.delenv(name)
