import pytest

from core.errors import UserError
from core.queues import QueueSettings
from core.settings import Settings

read_once = Settings.of  # before the fixture that has other tests read them afresh


def test_an_area_is_read_once_and_a_bad_one_is_named_when_it_is_needed(monkeypatch):
    monkeypatch.setenv("ASKFIN_WORKERS", "7")
    settings = Settings()
    assert read_once(settings, QueueSettings).workers == 7
    monkeypatch.setenv("ASKFIN_WORKERS", "many")
    assert read_once(settings, QueueSettings).workers == 7
    restarted = Settings()
    assert restarted == settings
    with pytest.raises(UserError, match="ASKFIN_WORKERS"):
        read_once(restarted, QueueSettings)
