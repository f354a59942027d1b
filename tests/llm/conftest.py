import pytest

from tests.support.fake_model import FakeModel


@pytest.fixture
def model(own_home, monkeypatch):
    """A fake model, which the environment names."""
    with FakeModel() as model:
        monkeypatch.setenv("ASKFIN_MODEL", "little")
        monkeypatch.setenv("ASKFIN_MODEL_URL", model.url)
        yield model
