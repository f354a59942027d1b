from datetime import timedelta

import pytest
from sqlalchemy import select

from permissions.masking.placeholders import (
    Placeholders,
    UnknownPlaceholder,
    expire_placeholders,
    maps,
    recall,
    remember,
)


@pytest.fixture
def remembered(store):
    remember(store, "thread", "E1", Placeholders({"<PERSON_1>": "Ines Varga"}))
    return store


def test_the_conversation_goes_on_with_the_same_placeholders(remembered):
    placeholders = recall(remembered, "thread", "E1")
    assert [placeholders.give("PERSON", name) for name in ("Bo Yu", "Ines Varga")] == [
        "<PERSON_2>",
        "<PERSON_1>",
    ]


@pytest.mark.parametrize(("conversation", "person"), [("thread", "E2"), ("other", "E1")])
def test_nobody_else_can_restore_them(remembered, conversation, person):
    with pytest.raises(UnknownPlaceholder):
        recall(remembered, conversation, person).restore("<PERSON_1>")


def test_the_map_is_sealed_and_expires(remembered):
    with remembered.db.write() as connection:
        assert "Varga" not in str(connection.execute(select(maps)).all())
        assert expire_placeholders(connection, remembered.clock() - timedelta(days=1)) == 0
        assert expire_placeholders(connection, remembered.clock() + timedelta(days=1)) == 1
    assert recall(remembered, "thread", "E1").originals == {}
