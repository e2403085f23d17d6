import pytest

from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset


@pytest.fixture(autouse=True)
def _empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


@pytest.fixture
def load(save):
    def read(name, content=None, **options):
        spec = str(name) if content is None else save(name, content)
        return load_dataset(spec, Settings.of(**options))

    return read
