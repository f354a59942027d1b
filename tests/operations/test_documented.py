import re
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import yaml
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

import bot.serve  # noqa: F401  (which brings in every section of settings)
from core.settings import Section

ROOT = Path(__file__).parents[2]


def test_every_setting_is_on_some_page():
    pages = " ".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    settings = {f"ASKFIN_{name.upper()}" for each in Section.__subclasses__() for name in each.model_fields}
    assert settings - set(re.findall(r"ASKFIN_[A-Z_]+", pages)) == set()


def test_the_image_is_given_every_package_of_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert {f"!{name}" for name in packages} <= set((ROOT / ".dockerignore").read_text("utf-8").splitlines())


def test_no_python_is_admitted_that_a_dependency_refuses():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = {
        canonicalize_name(name)
        for name in re.findall(r"(?m)^(\S+)==", (ROOT / "constraints.txt").read_text())
    }
    pythons = [f"3.{minor}.9" for minor in range(9, 20)]
    admitted = list(SpecifierSet(project["requires-python"]).filter(pythons))
    for each in distributions():
        if canonicalize_name(each.name) in pinned:
            assert (
                list(SpecifierSet(each.metadata.get("Requires-Python", "")).filter(admitted)) == admitted
            ), each.name


def test_each_replica_of_the_compose_file_has_a_port_of_its_own():
    replicas = [
        each
        for each in yaml.safe_load((ROOT / "compose.yaml").read_text())["services"].values()
        if "build" in each
    ]
    assert [(each["ports"], each.get("deploy")) for each in replicas] == [
        (["127.0.0.1:8470:8470"], None),
        (["127.0.0.1:8471:8470"], None),
    ]
