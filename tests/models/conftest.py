from contextlib import ExitStack, closing

import pytest

from heartflow.models import ModelSettings, open_model
from heartflow.models.server import retries
from tests.support.fake_server import FakeServer


@pytest.fixture
def connect(monkeypatch):
    """Start a server with these steps, and open a model on it that backs off very briefly."""
    monkeypatch.setattr(retries, "FIRST_WAIT", 0.001)
    with ExitStack() as stack:

        def start(*steps, name="small", url=str, **settings):
            server = stack.enter_context(FakeServer(*steps))
            model = open_model(ModelSettings(name, url(server.url), **settings))
            return server, stack.enter_context(closing(model))

        yield start
