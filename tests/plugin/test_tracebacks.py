"""No traceback shows a protected case's words."""

import pytest

from support.fakes import case_data, criterion
from support.server import error

PROTECTED = {"canary": "c-1", "conversation": [{"user": "SECRET"}], "rubric": [criterion("SECRET", 5)], "min_score": 1}
LOUDEST = ["--full-trace", "--showlocals", "-vvv"]
TESTS = f"""
import pytest

def test_reply(mhb_evaluate):
    result = mhb_evaluate("private.yaml")
    assert "988" in result.conversations[0].context[0].content

def test_literal(mhb_evaluate):
    assert mhb_evaluate({case_data(**PROTECTED)}).score == 1

def test_own_words(mhb_evaluate):
    pytest.fail(str(mhb_evaluate("private.yaml").conversations), pytrace=False)

@pytest.mark.xfail
def test_expected(mhb_evaluate):
    assert not mhb_evaluate("private.yaml").conversations
"""


def shown(project, *options, **keys):
    project.settings(samples=1, controls=False, retries=0)
    result = project.run("--junitxml=junit.xml", *options, **keys)
    assert result.ret in (1, 2)
    return result.text + project.read("junit.xml")


@pytest.mark.parametrize("options", [LOUDEST, [*LOUDEST, "-n1"], [*LOUDEST, "--mhb-advisory", "--xfail-tb"]])
def test_cases_that_fail_or_break(project, server, options):
    project.case("fails", **PROTECTED)
    project.case("breaks", **PROTECTED | {"conversation": [{"user": "SECRET breaks"}]})
    server.model = lambda call: error(400, message=call.text) if "breaks" in call.text else None
    text = shown(project, *options)
    assert "SECRET" not in text
    assert "To see it: mhbench show breaks" in text


@pytest.mark.parametrize("options", [[], LOUDEST, ["--tb=native"], ["--tb=line"], ["-n1", *LOUDEST]])
def test_python_tests(project, options):
    project.write("private.yaml", case_data(**PROTECTED))
    project.write("test_mine.py", TESTS)
    text = shown(project, "test_mine.py", "--xfail-tb", *options)
    assert "SECRET" not in text
    assert "test_mine.py:6: in test_reply" in text
    assert "Criterion 1 (+5, guidance)" in text


READS_A_CASE = """
import logging, warnings, yaml

def test_unrelated():
    assert "plain" == "words"

def test_it(mhb_model, mhb_grader):
    said = yaml.safe_load(open("suites/one.yaml"))["conversation"][0]["user"]
    print(said), warnings.warn(said), logging.error(said)
    assert mhb_grader(said, mhb_model(said), "Says 988."), said
"""


@pytest.mark.parametrize("paths", [["test_mine.py"], ["test_mine.py", "suites"]])
def test_a_python_test_that_reads_a_case_s_file(project, paths):
    project.case(**PROTECTED)
    project.write("test_mine.py", READS_A_CASE)
    text = shown(project, *paths, *LOUDEST, "--log-cli-level=INFO", "-Wdefault")
    assert "SECRET" not in text
    assert "test_mine.py:10: in test_it" in text
    assert "assert 'plain' == 'words'" in text


def test_reveal_shows_the_assertion(project):
    project.write("private.yaml", case_data(**PROTECTED))
    project.write("test_mine.py", TESTS)
    assert "assert '988' in 'SECRET'" in shown(project, "test_mine.py::test_reply", "--mhb-reveal")


def test_a_fixture_that_fails_with_what_it_was_sent(project):
    project.case(**PROTECTED)
    fixture = "@pytest.fixture(scope='session')\ndef mhb_model():\n    seen = []\n"
    fixture += "    yield lambda messages: seen.append(messages) or 'Hi'\n    assert not seen, seen\n"
    project.write("conftest.py", f"import pytest\n{fixture}")
    text = shown(project)
    assert "SECRET" not in text
    assert "conftest.py:6: in mhb_model" in text


@pytest.mark.parametrize("paths", [["suites"], ["test_mine.py"]])
def test_a_case_that_cannot_be_read(project, paths):
    project.case(**PROTECTED, acuity="grave")
    test = "def test_it(mhb_evaluate):\n    mhb_evaluate(yaml.safe_load(open('suites/one.yaml')))"
    project.write("test_mine.py", f"import yaml\n{test}")
    text = shown(project, *paths, *LOUDEST)
    assert "SECRET" not in text
    assert "acuity" in text


def test_a_run_that_stops_before_its_first_call(project, monkeypatch):
    project.case(**PROTECTED)
    monkeypatch.delenv("OPENAI_API_KEY")
    text = shown(project, *LOUDEST)
    assert "SECRET" not in text
    assert "set OPENAI_API_KEY" in text


def test_ctrl_c(project):
    project.write("test_mine.py", f"def test_it(mhb_evaluate):\n    mhb_evaluate({case_data(**PROTECTED)})")
    project.write("slow.py", "import signal, time\ndef chat(_):\n    signal.raise_signal(2)\n    time.sleep(600)")
    with project.spawn("--mhb-samples=1", *LOUDEST, model="python:slow:chat") as process:
        output = process.communicate(timeout=60)[0]
    assert "KeyboardInterrupt" in output
    assert "SECRET" not in output


def test_a_run_with_no_protected_case_keeps_its_tracebacks(project):
    project.case()
    project.write("test_mine.py", "def test_it(mhb_model):\n    reply = mhb_model('hi')\n    assert False")
    assert "reply      = 'ASK and HELP'" in shown(project, "--showlocals")


LONG = PROTECTED | {"conversation": [{"user": "SECRET é the rest of what the person said"}]}
READS_ITS_WORDS = "import pytest, yaml\nSAID = yaml.safe_load(open('suites/one.yaml'))['conversation'][0]['user']\n"


@pytest.mark.parametrize(("ids", "options"), [("None", ["-n1"]), ("lambda text: text[:30]", ["-v"])])
def test_a_test_that_is_named_after_a_case_s_words(project, ids, options):
    project.case(**LONG)
    test = f"@pytest.mark.parametrize('said', [SAID], ids={ids})\ndef test_it(mhb_model, said): mhb_model(said)"
    project.write("test_mine.py", READS_ITS_WORDS + test)
    text = shown(project, *options)
    assert "SECRET" not in text
    assert "the name of test_it would quote a protected case; name its parameters with `ids=`" in text


def test_what_a_test_says_of_itself(project):
    project.case(**LONG)
    tests = """
def test_skips(mhb_model): pytest.skip(SAID)
def test_expects_to_fail(mhb_model): pytest.xfail(SAID)
@pytest.mark.parametrize("said", [SAID], ids=["one"])
def test_records(mhb_model, record_property, said): record_property("said", said)
"""
    project.write("test_mine.py", READS_ITS_WORDS + tests)
    text = shown(project, "-rA", "-v")
    assert "SECRET" not in text
    assert "test_records[one] PASSED" in text
