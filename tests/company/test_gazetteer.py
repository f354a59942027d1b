import hashlib
from pathlib import Path

import pytest

from company import place_index
from company.gazetteer import country_of, find_places


@pytest.mark.parametrize(
    ("text", "words", "country"),
    [
        ("hotel cap paris", "paris", "FR"),
        ("two nights in portland", "portland", "US"),
        ("meals in london ontario", "london ontario", "CA"),
        ("Paris, Texas next week", "Paris, Texas", "US"),
        ("surrey bc", "surrey bc", "CA"),
        ("cambridge ma", "cambridge ma", "US"),
        ("london ky", "london ky", "US"),
        ("perth wa", "perth wa", "AU"),
        ("birmingham uk", "birmingham uk", "GB"),
        ("a week in sao paulo", "sao paulo", "BR"),
        ("staying in mobile", "mobile", "US"),
        ("trip to split", "split", "HR"),
        ("rates for nebraska", "nebraska", "US"),
        ("off to germany", "germany", "DE"),
        ("Lyon's rate", "Lyon", "FR"),
        ("去义乌市三天", "义乌市", "CN"),
        ("库尔勒住宿标准", "库尔勒", "CN"),
        ("到西双版纳出差", "西双版纳", "CN"),
        ("英国剑桥的标准", "英国剑桥", "GB"),
        ("去纽约", "纽约", "US"),
        ("Osaka出差", "Osaka", "JP"),
        ("去来宾", "来宾", "CN"),
        ("甘肃省", "甘肃省", "CN"),
        ("in birmingham", "birmingham", None),
        ("in cambridge", "cambridge", None),
        ("georgia", "georgia", None),
    ],
)
def test_a_place_is_found_with_its_country_if_that_is_sure(text, words, country):
    assert [(text[place.start : place.end], place.country) for place in find_places(text)] == [
        (words, country)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "is my mobile bill covered",
        "it would be nice to split the bill",
        "reading the policy of the firm",
        "spend to date in march",
        "convert to US dollars",
        "how to manage a normal sale",
        "dues at a country club",
        "项目在开发阶段 安全费用怎么报",
        "来宾的餐费",
        "第三条 要等多久",
    ],
)
def test_ordinary_words_are_not_places(text):
    assert find_places(text) == []


def test_a_state_picks_out_a_lesser_namesake():
    assert [place.lesser_namesake for place in find_places("portland, maine or portland, oregon")] == [
        True,
        False,
    ]


def test_a_list_of_cities_is_not_a_city_and_its_state():
    assert [place.country for place in find_places("madrid, new york, portland or oslo")] == [
        "ES",
        "US",
        "US",
        "NO",
    ]


@pytest.mark.parametrize(
    ("name", "country"),
    [
        ("Nice", "FR"),
        ("London, Ontario", "CA"),
        ("东京", "JP"),
        ("Cambridge", None),
        ("Nowhereville", None),
        ("", None),
    ],
)
def test_country_of(name, country):
    assert country_of(name) == country


def test_the_shipped_index_was_built_from_these_lists_and_credits_geonames():
    divisions = Path(__file__).parents[2] / "scripts" / "china_divisions.yaml"
    lists = hashlib.sha256(place_index.WORD_FILE.read_bytes() + divisions.read_bytes()).hexdigest()
    assert place_index.built()["lists_sha256"] == lists, "run `make places`"
    assert "GeoNames" in place_index.built()["credit"]
