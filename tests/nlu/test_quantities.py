import unicodedata
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise

import cn2an
import pytest
from babel.numbers import format_decimal
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from core.fiscal import FiscalCalendar
from graph.nlu.mentions import Amount, Currency, Dates, Distance, Duration, Percent
from graph.nlu.quantities import Setting, find_quantities
from graph.nlu.quantities.lexicon import phrases

US = Setting(date(2026, 11, 10), FiscalCalendar(1), "US", "USD", "en")  # A Tuesday.
CN = replace(US, country="CN", currency="CNY", language="zh")
UK = replace(US, country="GB", currency="GBP", fiscal=FiscalCalendar(4))
CA = replace(US, country="CA", currency="CAD")
DE = replace(US, country="DE", currency="EUR")


def describe(mention):
    match mention:
        case Amount(values=values, currencies=currencies):
            return f"{'|'.join(map(str, values))} {'|'.join(currencies)}".strip()
        case Currency(currencies=currencies):
            return "|".join(currencies)
        case Percent(value=value):
            return f"{value}%"
        case Duration(count=value, unit=unit) | Distance(value=value, unit=unit):
            return f"{value} {unit}"
    spans = (
        f"{span.first}" if span.first == span.last else f"{span.first}..{span.last}"
        for span in mention.readings
    )
    return "|".join(spans) or "no such date"


def read(text, setting=None):
    setting = setting or (CN if max(text) > "\u3400" else US)
    return "; ".join(map(describe, find_quantities(unicodedata.normalize("NFKC", text), setting)))


def table(rows):
    return pytest.mark.parametrize(("text", "expected"), rows.items())


@table(
    {
        "2.5k": "2500",
        "CHF 1'250'000.50": "1250000.50 CHF",
        "$3.4m": "3400000 USD",
        "75 MEUR": "75000000 EUR",
        "2k5": "2500",
        "two grand": "2000",
        "a thousand bucks": "1000 USD",
        "50 quid": "50 GBP",
        "3 lakh rupees": "300000 INR",
        "1.234,56 eur": "1234.56 EUR",
        "12,50 €": "12.50 EUR",
        "€ 1 200,50": "1200.50 EUR",
        "1.234": "1.234|1234",
        "¥500": "500 CNY|JPY",
        "-12.50": "-12.50",
        "one and a half million dollars": "1500000 USD",
        "two million three hundred thousand and five": "2300005",
        "9 dollars and 15 cents": "9.15 USD",
        "two fifty": "250|2.5",
        "$5-10k": "5000|10000 USD",
        "$100 CAD": "100 CAD",
        "100 usd to eur": "100 USD; EUR",
        "100 usd 200 eur": "100 USD; 200 EUR",
        "A$20": "20 AUD",
        "a $20 fee": "20 USD",
        "try 500": "500",
        "500 TRY": "500 TRY",
        "500 w/ tax": "500",
        "business class 4500": "4500",
        "who approves 2025": "2025",
        "paid $12 march 3": "12 USD; 2027-03-03",
        "nov 3 usd 200": "2026-11-03; 200 USD",
        "nov 3 200": "2026-11-03; 200",
        "２.５万": "25000",
        "四万二": "42000",
        "两千五": "2500",
        "一万零五": "10005",
        "3万5": "35000",
        "1亿2000万": "120000000",
        "三块五": "3.5 CNY",
        "三块五毛二": "3.52 CNY",
        "壹万贰仟元整": "12000 CNY",
        "人民币500元": "500 CNY",
        "200美金": "200 USD",
        "八百一晚": "800",
        "3万3天": "30000; 3 day",
        "折人民币": "CNY",
        "多少刀": "USD",
    }
)
def test_amounts(text, expected):
    assert read(text) == expected


@table(
    {
        "7.25%": "7.25%",
        "six per cent": "6%",
        ".5%": "0.5%",
        "3个点": "3%",
        "百分之六点五": "6.5%",
        "42 mi": "42 mile",
        "120.5公里": "120.5 km",
        "a 4-day trip": "4 day",
        "4 day trip": "4 day",
        "day trip": "1 day",
        "overnight": "1 night",
        "for a week": "7 day",
        "a fortnight": "14 day",
        "三天两晚": "3 day; 2 night",
        "当天往返": "1 day",
        "住一晚": "1 night",
        "200 a night": "200",
        "500元一天": "500 CNY",
        "下周三天": "2026-11-16..2026-11-22; 3 day",
    }
)
def test_measures(text, expected):
    assert read(text) == expected


@table(
    {
        "tmrw": "2026-11-11",
        "a week from today": "2026-11-17",
        "2025 q3 2026 q1": "2025-07-01..2025-09-30; 2026-01-01..2026-03-31",
        "前天": "2026-11-08",
        "30 days ago": "2026-10-11",
        "oct 20": "2026-10-20",
        "03-Mar-26": "2026-03-03",
        "jan 5-8": "2027-01-05..2027-01-08",
        "nov 16-19, 2025": "2025-11-16..2025-11-19",
        "dec 30 - jan 2": "2026-12-30..2027-01-02",
        "dec 28 to jan 3 2026": "2025-12-28..2026-01-03",
        "2 to 5 april last year": "2025-04-02..2025-04-05",
        "checking in nov 27, out dec 2": "2026-11-27..2026-12-02",
        "tue thru fri next week": "2026-11-17..2026-11-20",
        "mon 16 nov - thu 19 nov": "2026-11-16..2026-11-19",
        "11/3-6": "2026-11-03..2026-11-06",
        "in may 2021": "2021-05-01..2021-05-31",
        "3号到6号": "2026-11-03..2026-11-06",
        "11.3-11.6去": "2026-11-03..2026-11-06",
        "下周一到周四": "2026-11-16..2026-11-19",
        "3Q25": "2025-07-01..2025-09-30",
        "q1": "2026-01-01..2026-03-31",
        "last year's Q3": "2025-07-01..2025-09-30",
        "查下三季度": "2026-07-01..2026-09-30",
        "下一季度": "2027-01-01..2027-03-31",
        "前三季度": "2026-01-01..2026-09-30",
        "上半年": "2026-01-01..2026-06-30",
        "去年全年": "2025-01-01..2025-12-31",
        "2025年1-3月": "2025-01-01..2025-03-31",
        "ytd": "2026-01-01..2026-11-10",
        "since march": "2026-03-01..2026-11-10",
        "in 2008": "2008-01-01..2008-12-31",
        "compare q2 to q3": "2026-04-01..2026-06-30; 2026-07-01..2026-09-30",
        "q3 vs same quarter last year": "2026-07-01..2026-09-30",
        "next friday": "2026-11-13|2026-11-20",
        "wed nov 17": "2026-11-17|2026-11-18",
        "feb 30": "no such date",
        "2月30日": "no such date",
        "dec 10 to dec 7": "no such date",
        "feb 27-30": "no such date",
    }
)
def test_periods(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "line 4",
        "box 2",
        "clause 4.2",
        "Tier 1",
        "EX-1 and W-9",
        "Z2023-018",
        "at 3pm or 10:30",
        "the 3rd night",
        "9 hrs",
        "one of my team",
        "may i claim",
        "i sat in the sun",
        "per night",
        "within 30 days",
        "leaving in 3 days",
        "提前3天",
        "2/3 nights",
        "3-4 days",
        "1/2 day",
        "2 people",
        "第三条",
        "看一下 一共 一起 一般",
        "一线 一类 两项 十分 千万别",
        "每天",
        "住宿一天多少",
        "两三天",
        "一万多",
        "十几万",
        "保存30年",
        "比上年同期",
        "二号窑",
        "哪几块",
    ],
)
def test_what_is_no_quantity_gives_nothing(text):
    assert read(text) == ""


@pytest.mark.parametrize(
    ("setting", "text", "expected"),
    [
        (US, "3/4/2026", "2026-03-04"),
        (UK, "3/4/2026", "2026-04-03"),
        (CA, "3/4/2026", "2026-03-04|2026-04-03"),
        (US, "14/10/2026", "2026-10-14"),
        (CN, "26/3/4", "2026-03-04"),
        (DE, "3.4.2026", "2026-04-03"),
        (DE, "1.234", "1234"),
        (DE, "1,234", "1.234|1234"),
        (CA, "send us $20", "20 CAD"),
        (UK, "$20", "20 USD"),
        (CN, "¥500", "500 CNY"),
        (US, "500块", "500 CNY|USD"),
        (UK, "Q1", "2026-04-01..2026-06-30"),
        (UK, "FY25/26", "2025-04-01..2026-03-31"),
        (UK, "H2 FY25", "2024-10-01..2025-03-31"),
        (UK, "last year", "2025-01-01..2025-12-31"),
        (UK, "last fiscal year", "2025-04-01..2026-03-31"),
        (UK, "q1 last year", "2025-04-01..2025-06-30"),
        (UK, "june FY26", "2025-06-01..2025-06-30"),
        (replace(UK, fiscal_years=True), "last year", "2025-04-01..2026-03-31"),
        (replace(UK, fiscal_years=True), "february last year", "2025-02-01..2025-02-28"),
        (replace(US, lean="past"), "jan 5", "2026-01-05"),
        (replace(US, lean="future"), "oct 20", "2027-10-20"),
    ],
)
def test_the_company_decides_what_is_meant(setting, text, expected):
    assert read(text, setting) == expected


@seed(1)
@given(st.integers(1, 10**11), st.sampled_from(["en_US", "de_DE", "fr_FR", "en_IN"]))
def test_a_sum_reads_back_however_it_is_grouped(cents, locale):
    value = Decimal(cents).scaleb(-2)
    figures = format_decimal(value, "#,##,##0.00" if locale == "en_IN" else "#,##0.00", locale)
    assert read(f"pay {figures} eur please") == f"{value} EUR"


@seed(1)
@given(st.integers(1, 10**11), st.sampled_from(["low", "up"]))
def test_chinese_numerals_read_back(value, style):
    assert read(f"付了{cn2an.an2cn(value, style)}元") == f"{value} CNY"


@seed(1)
@given(
    st.dates(date(2001, 1, 1), date(2035, 1, 1)),
    st.integers(1, 60),
    st.sampled_from(
        [
            "{a} to {b}",
            "{a:%b} {a.day} - {b:%b} {b.day}, {b.year}",
            "from {a.day} {a:%B %Y} until {b.day} {b:%B}",
            "{a:%m/%d}-{b:%m/%d/%Y}",
            "{a.year}年{a.month}月{a.day}日至{b.month}月{b.day}号",
        ]
    ),
)
def test_a_range_reads_back_in_any_spelling(first, days, spelling):
    last = first + timedelta(days)
    [period] = find_quantities(spelling.format(a=first, b=last), US)
    assert (period.readings, period.grain, period.year_given) == ((Dates(first, last),), "days", True)


PIECES = st.one_of(
    st.sampled_from(
        sorted(phrase.replace(" ", "") for phrase, means in phrases().items() if "currency" not in means)
    ),
    st.sampled_from(
        [*"0123 -/.,:$¥零一两十百万亿点年月号İ²٣", "12", "31", "2026", "usd", " to ", "q", "nov", "last"]
    ),
    st.characters(),
)


@seed(1)
@settings(max_examples=400, deadline=None)
@given(st.lists(PIECES, max_size=12), st.sampled_from(["", " "]), st.sampled_from([US, CN, UK]))
def test_any_text_gives_ordered_mentions_that_do_not_overlap(pieces, space, setting):
    text = space.join(pieces)
    found = find_quantities(text, setting)
    assert all(0 <= mention.start < mention.end <= len(text) for mention in found)
    assert all(left.end <= right.start for left, right in pairwise(found))
