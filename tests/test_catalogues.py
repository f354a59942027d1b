import re
from string import Formatter

import pytest

from core.messages import CATALOGUES, LANGUAGES, catalogue

AREAS = sorted(path.stem for path in CATALOGUES.glob("*.yaml"))


def fields(template):
    forms = template.values() if isinstance(template, dict) else [template]
    return {name.split(".")[0] for form in forms for _, name, _, _ in Formatter().parse(form) if name} - {
        "count"
    }


@pytest.mark.parametrize("area", AREAS)
def test_every_message_takes_the_same_values_in_each_language(area):
    for name, message in catalogue(area).items():
        assert set(message) == set(LANGUAGES), name
        assert fields(message["en"]) == fields(message["zh"]), name


def test_every_message_that_the_code_names_exists():
    used = re.compile(
        rf"""(?:words|say|Error|Refused|NotFound|Unclear|Unavailable)\((?:[\w."]+, )?"({"|".join(AREAS)})\.(\w+)\""""
    )
    root = CATALOGUES.parents[1]
    sources = [path for package in root.glob("*/__init__.py") for path in package.parent.rglob("*.py")]
    named = {key for path in sources for key in used.findall(path.read_text("utf-8"))}
    assert len(named) > 100
    assert [key for key in named if key[1] not in catalogue(key[0])] == []
