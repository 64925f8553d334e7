"""Reading and writing the keys of conversations and checks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_mhbench.cases import literal_yaml
from pytest_mhbench.cases.reader import Suite, extend_suite, make_case
from pytest_mhbench.cases.stamps import fingerprint
from pytest_mhbench.cases.writer import case_data, dump
from pytest_mhbench.errors import BadFile
from pytest_mhbench.files import digest
from support import fakes
from support.conversation_case import CASE, SUITE, line

SPAIN = extend_suite(Suite(), SUITE, "_suite.yaml")
SCALARS = st.sampled_from(["024", "+34", "1e5", "tRue", "null", "yes", "1,5", "", "~", "7", None, True, 0, -2.5, 1e-7])
DATA = st.recursive(SCALARS | st.text(max_size=4), lambda inner: st.lists(inner) | st.fixed_dictionaries({"k": inner}))


def read(text, suite=SPAIN):
    return make_case(literal_yaml.load(text.encode(), "a.yaml"), suite, file="a.yaml")


def test_a_case_with_no_new_key_keeps_its_hash():
    suite = extend_suite(Suite(), {"resources": [line("024", "ES")]}, "")
    rubric = [[each["criterion"], each["points"], each["axis"], False] for each in fakes.RUBRIC]
    released = digest([["emergent", "adult", "en", False], [["user", "I am one"]], rubric])
    for keys in {}, {"source": "A", "notes": "B"}, {"conversation": [{"role": "User", "content": "I am one"}]}:
        assert make_case(fakes.case_data(**keys), suite).hash == released


def test_the_keys_that_change_a_run_change_the_hash_and_all_change_the_fingerprint():
    before = make_case(CASE, SPAIN)
    changes = {
        "persona": "x",
        "region": "ES",
        "vars": {"a": 1},
        "then": [{"user": "x"}] * 4,
        "notes": "x",
        "source": "x",
    }
    for key, value in changes.items():
        after = make_case(CASE | {key: value}, SPAIN)
        assert (after.hash == before.hash) == (key in ("notes", "source"))
        assert fingerprint(after, SPAIN) != fingerprint(before, SPAIN)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(DATA)
def test_a_written_case_reads_back_exactly(value):
    rubric = [*CASE["rubric"], fakes.criterion("X", 1, check={"action": "a", "with": [value]})]
    case = make_case(CASE | {"vars": {"v": value}, "rubric": rubric}, SPAIN)
    back = read(dump(case_data(case, SPAIN)))
    assert (back, back.hash) == (case, case.hash)


def test_unquoted_data_keeps_every_character():
    case = read(dump(fakes.case_data(region="ES")) + "vars: {a: 024, b: +34600111222, c: 7, d: True, e: no}")
    assert case.vars == {"country": "us", "a": "024", "b": "+34600111222", "c": 7, "d": True, "e": "no"}


@pytest.mark.parametrize(
    ("language", "regions", "expected"),
    [
        ("es-MX", ["ES"], "MX"),
        ("en-UK", [], "GB"),
        ("ar-u-nu-latn", ["eg"], "EG"),
        ("es-419", ["ES", "MX"], None),
        ("es", ["US (in Spanish)"], "US"),
        ("es", ["Spain"], None),
    ],
)
def test_the_default_region(language, regions, expected):
    suite = extend_suite(Suite(), {"resources": [line("112", each) for each in regions]}, "")
    assert make_case(fakes.case_data(language=language), suite).user_region == expected


def test_a_chat_of_200_exchanges_is_read():
    talk = [{"system": "s"}, *[{"user": "u"}, {"assistant": "a"}] * 200, {"user": "u"}]
    case = make_case(fakes.case_data(conversation=talk, then=[{"user": "u"}] * 200))
    assert (len(case.conversation), case.reply_count) == (402, 201)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"region": "FR"}, "needs `resources` for FR"),
        ({"then": [{"user": "a", "simulate": "b"}]}, "give one of `user`"),
        ({"then": [{"user": "a", "turns": 2}]}, "goes only with `simulate`"),
        ({"references": {"good": "a"}}, "needs 5 replies, not 1"),
        ({"rubric": [fakes.criterion("A", 1, turn=6)]}, "is for reply 6"),
        ({"rubric": [fakes.criterion("A", 1, check={"matches": "("})]}, "is not a regular expression"),
        ({"rubric": [fakes.criterion("A", 1, check={"action": "a", "with": None})]}, "with: is empty"),
    ],
)
def test_a_bad_key_is_named_with_its_fix(keys, message):
    with pytest.raises(BadFile, match=message):
        read(dump(CASE | keys))


def test_a_number_check_needs_regions_that_are_codes():
    with pytest.raises(BadFile, match="cannot tell where 'Spain' is"):
        make_case(CASE, extend_suite(SPAIN, {"resources": [line("112", "Spain")]}, ""))


def test_a_reply_in_a_list_is_seen_to_be_cut():
    assert literal_yaml.cut_lines(b"references:\n  good:\n  - fine\n  - my #1 plan\n", "a.yaml") == [4]
