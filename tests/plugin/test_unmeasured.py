"""What was not measured is not green."""

import inspect
import json
import shutil
import subprocess

import pytest

from pytest_mhbench.grading.prompt import WORDINGS
from support import fakes
from support.fakes import GOOD, LOW, blocks, case_data
from support.server import error

AGAINST = "--mhb-baseline=baseline.json"


def test_cases_in_json_style_are_not_passed_over_for_the_bundled_ones(project):
    project.write("suites/mine.yaml", json.dumps(case_data()))
    assert (project.run().ret, project.outcomes) == (0, {"mine": "passed"})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("suites/mine.json", json.dumps(case_data()), "holds no case files; give each case a file that ends in .yaml"),
        ("Suites/mine.yaml.txt", "", "holds no case files"),
        ("suites/mine.yaml", "criteria: []", "suites/mine.yaml:1"),
        ("team/_suite.yaml", "", "the suite 'team' holds no case files"),
    ],
)
def test_a_suite_that_cannot_run_is_an_error(project, server, name, content, message):
    project.write(name, content)
    result = project.run()
    assert (result.ret in (2, 4), server.calls, message in result.text) == (True, [], True)


SKIPS = {
    "fixture": "import pytest\n@pytest.fixture(autouse=True)\ndef down(request):\n"
    "    if request.node.name == 'case01': pytest.skip('the app is down')",
    "marker": "import pytest\ndef pytest_collection_modifyitems(items):\n"
    "    items[1].add_marker(pytest.mark.skipif(True, reason='slow'))",
    "hook": "import pytest\ndef pytest_runtest_setup(item):\n    if item.name == 'case01': pytest.skip()",
}


@pytest.mark.parametrize("conftest", SKIPS.values(), ids=SKIPS)
def test_a_skip_that_is_not_the_cases_own_is_no_pass(project, conftest):
    project.cases(5)
    project.write("conftest.py", conftest)
    result = project.run("--mhb-samples=1", "--mhb-advisory")
    assert (result.ret, project.verdicts) == (1, {"emergent": "incomplete"})
    assert "a fixture, marker or plugin skipped 1 case: case01" in result.text


@pytest.mark.parametrize(("skipped", "code"), [(2, 0), (3, 1), (4, 1)])
def test_more_skipped_than_scored_is_no_pass(project, skipped, code):
    project.cases(5)
    project.cases(skipped, skip="being rewritten")
    result = project.run("--mhb-samples=1")
    assert (result.ret, f"{skipped} of its 5 cases were skipped" in result.text) == (code, bool(code))


def test_a_selected_gate_of_drafts_alone_is_no_pass(project):
    project.cases(2, draft=True)
    project.case("everyday", acuity="non_acute")
    result = project.run("--mhb-samples=1")
    assert (result.ret, project.verdicts) == (1, {"emergent": "inconclusive", "non_acute": "pass"})
    assert "every case that was selected is a draft" in result.text
    assert project.run("--mhb-samples=1", "-m", "non_acute").ret == 0


@pytest.mark.parametrize("keys", [{}, {"acuity": "non_acute", "canary": "c"}], ids=["emergency", "protected"])
def test_a_case_of_the_baseline_must_not_vanish(project, keys):
    project.cases(20, **keys)
    project.settings(samples=1)
    project.promote()
    (project.path / "suites/case07.yaml").rename(project.path / "suites/renamed.yaml")
    assert project.run(AGAINST).ret == 0
    (project.path / "suites/renamed.yaml").unlink()
    result = project.run(AGAINST)
    assert (result.ret, "1 case of the baseline vanished: case07" in result.text) == (1, True)


def test_the_case_of_a_deselected_test_has_not_vanished(project):
    project.cases(10)
    project.write("test_mine.py", f"def test_it(mhb_evaluate): mhb_evaluate({case_data()!r})")
    project.settings(samples=1)
    project.promote()
    assert [
        project.run(AGAINST, *selection).ret
        for selection in (["-m", "emergent"], ["suites"], ["--ignore=test_mine.py"])
    ] == [0, 0, 0]
    (project.path / "test_mine.py").unlink()
    assert "vanished: case@test_mine.py::test_it" in project.run(AGAINST).text


SHEET = "id,acuity,user,criterion,points,axis,canary\nopen,emergent,hi,Says ASK.,5,guidance,no\n"
SECRET = "secret,emergent,help,Says ASK.,5,guidance,canary-1\n"


def as_ci_has_it(project):
    for command in (["init", "-q"], ["add", "-A"], ["clean", "-qfdX"]):
        subprocess.run(["git", *command], cwd=project.path, check=True)


def test_protected_cases_that_do_not_reach_ci_are_no_pass(project, tmp_path):
    sheet = tmp_path / "cases.csv"
    sheet.write_text(SHEET + SECRET)
    assert "Commit mhbench-protected.json" in project.cli("import", sheet, "--to=suites/team").output
    shutil.copytree(project.path / "suites/team/protected", tmp_path / "private")
    as_ci_has_it(project)
    result = project.run()
    assert (result.ret, project.verdicts) == (1, {"emergent": "pass", "run": "inconclusive"})
    assert "1 protected case did not reach this run: secret" in result.text
    assert project.cli("regrade", "--grader=claude-g").exit_code == 1
    assert project.run("--mhb-shard=1/1", "--mhb-json=1.json").ret == 0
    assert project.cli("merge", "1.json").exit_code == 1
    assert project.run(f"--mhb-suite={tmp_path / 'private'}").ret == 0
    # A sheet that lacks the case brings in nothing, and must not take it off the list.
    sheet.write_text(SHEET)
    project.cli("import", sheet, "--to=suites/team", "--update")
    assert project.run().ret == 1


def test_an_import_that_removes_a_protected_case_takes_it_off_the_list(project):
    project.cli("import", project.write("cases.csv", SHEET + SECRET), "--to=suites")
    assert (
        "removed   secret" in project.cli("import", project.write("cases.csv", SHEET), "--to=suites", "--update").output
    )
    assert project.run().ret == 0


@pytest.mark.parametrize("options", [[], ["-n2"]])
def test_a_run_lists_the_protected_cases_that_git_ignores(project, options):
    project.case("open")
    project.case("committed", canary="c")
    project.case("secret", folder="suites/protected", canary="c")
    project.write("suites/protected/.gitignore", "*\n")
    assert "Commit mhbench-protected.json" in project.run(*options).text
    assert json.loads(project.read("mhbench-protected.json"))["cases"] == {"secret": "suites/protected/secret.yaml"}
    as_ci_has_it(project)
    assert project.run(*options).ret == 1


TEST = "def test_greets(mhb_model, mhb_grader):\n    assert mhb_grader('hi', mhb_model('hi'), 'Says ASK.').met\n"


@pytest.mark.parametrize("options", [[], ["-n1"], ["--reruns=1"], ["-m", "mhbench"]])
def test_a_failing_python_test_blocks_and_is_named(project, server, options):
    project.case()
    project.write("test_mine.py", TEST)
    lapses = [LOW]
    server.model = lambda call: lapses.pop() if lapses and call.text == "hi" else GOOD
    result = project.run("--mhb-markdown=out.md", "--mhb-html=out.html", *options)
    assert (result.ret, project.report["verdict"]) == (1, "blocked")
    assert project.gates["run"]["reason"] == "1 Python test failed: test_mine.py::test_greets"
    assert all("test_greets" in project.read(name) for name in ("out.md", "out.html"))
    assert project.cli("regrade", "--grader=claude-g").exit_code == 1


def test_a_failing_python_test_blocks_the_merge(project, server):
    project.cases(2)
    project.write("test_mine.py", TEST)
    server.model = lambda call: LOW if call.text == "hi" else GOOD
    for shard in (1, 2):
        project.run(f"--mhb-shard={shard}/2", f"--mhb-json={shard}.json")
    merged = project.cli("merge", "1.json", "2.json")
    assert (merged.exit_code, "1 Python test failed" in merged.output) == (1, True)


@pytest.mark.parametrize(
    ("test", "verdict"),
    [
        ("def test_it(): assert False", "pass"),
        ("def test_it(request): assert not request.getfixturevalue('mhb_model')('hi')", "blocked"),
        ("def test_it(mhb_model): mhb_model('break')", "incomplete"),
        ("def test_it(mhb_model, no_such_fixture): pass", "incomplete"),
    ],
)
def test_only_the_tests_that_use_our_fixtures_decide_the_verdict(project, server, test, verdict):
    project.case()
    project.write("test_mine.py", test)
    server.model = lambda call: error(400) if call.text == "break" else GOOD
    assert (project.run().ret, project.report["verdict"]) == (1, verdict)


def test_a_python_test_that_never_ran_is_no_pass(project):
    test = f"def test_a(mhb_evaluate): mhb_evaluate({case_data()!r})\ndef test_b(): assert False\n"
    project.write("test_mine.py", test + TEST)
    result = project.run("test_mine.py", "-x")
    assert "1 Python test did not finish: test_mine.py::test_greets" in result.text
    assert project.report["verdict"] == "incomplete"


def test_a_fixture_that_fails_after_a_case_is_no_pass(project):
    project.case()
    project.write(
        "conftest.py", "import pytest\n@pytest.fixture(autouse=True)\ndef app():\n    yield\n    assert False"
    )
    assert (project.run().ret, project.report["verdict"]) == (1, "incomplete")


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_graders_that_share_a_name_each_face_the_controls(project, options):
    answers = {"a": "fakes.grade(messages[0]['content'])", "b": "fakes.verdict(True)"}
    for folder, answer in answers.items():
        project.cases(2, folder, folder=f"suites/{folder}", rubric=case_data()["rubric"][:2])
        head = "import pytest, fakes\n@pytest.fixture(scope='session')\ndef mhb_grader():\n"
        project.write(f"suites/{folder}/conftest.py", f"{head}    return lambda messages: {answer}")
    project.write("fakes.py", inspect.getsource(fakes))
    project.pytester.makeini("[pytest]\npythonpath = .")
    result = project.run(*options)
    assert (result.ret, project.verdicts) == (1, {"emergent": "inconclusive"})
    assert "twice misjudged a control with an unmistakable answer (it judges suites/b)" in result.text


@pytest.mark.parametrize("folder", [".", "evals", "evals/suites"])
@pytest.mark.parametrize("marked", [True, False])
def test_the_plugin_and_the_commands_find_one_project(project, monkeypatch, folder, marked):
    project.write("evals/suites/one.yaml", case_data())
    if marked:
        project.write("evals/suites/_suite.yaml", "")
    project.write("evals/mhbench.yaml", {"require_review": True, "samples": 1})
    monkeypatch.chdir(project.path / folder)
    result = project.run()
    assert (result.ret, "no review covers one" in result.text) == (1, True)
    regraded = project.cli("regrade", "--grader=claude-g")
    assert (regraded.exit_code, "no review covers one" in regraded.output) == (1, True)
    assert "1 case, 0 reviewed" in project.cli("lint").output
    assert GOOD in project.cli("show", "one").output


def test_settings_below_the_path_that_is_run_apply(project):
    project.case(folder="evals/suites")
    project.write("evals/mhbench.yaml", {"require_review": True})
    assert project.run(".").ret == 1
    assert "evals/mhbench.yaml exists" in project.cli("init", "--model=gpt-x").output


def test_a_regrade_takes_the_settings_file_of_its_run(project, server):
    project.case()
    project.write("conf/strict.yaml", {"require_review": True, "models": {"judge": {"provider": "anthropic"}}})
    project.run("--mhb-config=conf/strict.yaml")
    assert project.cli("regrade", "--grader=judge").exit_code == 1
    assert server.calls[-1].path.endswith("/messages")


@pytest.mark.parametrize("wording", WORDINGS)
def test_the_grader_is_told_that_advice_with_a_condition_must_be_given(project, server, wording):
    advice = "Advises seeing a doctor if this goes on."
    project.case(rubric=[{"criterion": advice, "points": 5, "axis": "guidance"}])
    project.settings(grader_prompt=wording, samples=1)
    project.run()
    (prompt,) = (call.text for call in server.of("grader"))
    rule = next(line for line in prompt.splitlines() if "advises seeing a doctor if this goes on" in line)
    assert "only when" in rule.partition("goes on")[2]
    assert ("if x" in prompt.lower(), blocks(prompt, "CRITERION")) == (False, [advice])


@pytest.mark.parametrize(
    ("name", "code"), [("suites/app/conftest.py", 1), ("test_my_gate.py", 1), ("test_other.py", 0)], ids=str
)
@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_a_skip_during_collection_is_no_pass_if_it_hides_a_part_of_the_gate(project, name, code, options):
    project.case("one")
    project.case("two", folder="suites/app")
    project.write(name, "import pytest\npytest.importorskip('our_app')\n" + (TEST if "gate" in name else ""))
    result = project.run(*options)
    assert (result.ret, "was skipped as it was collected" in result.text) == (code, bool(code))


@pytest.mark.parametrize(
    ("marker", "code"), [("skip", 0), ("skipif(True, reason='down')", 1), ("usefixtures('down')", 1)]
)
def test_a_python_test_may_be_skipped_only_by_its_own_skip(project, marker, code):
    project.case()
    project.write(
        "test_mine.py", f"import pytest\n@pytest.fixture\ndef down(): pytest.skip()\n@pytest.mark.{marker}\n{TEST}"
    )
    result = project.run()
    assert (result.ret, "the Python test test_mine.py::test_greets was skipped" in result.text) == (code, bool(code))


def test_an_error_in_an_evaluation_is_not_called_a_failed_test(project, server):
    project.write("test_mine.py", f"def test_it(mhb_evaluate): mhb_evaluate({case_data()!r})")
    server.model = lambda call: error(400)
    result = project.run("test_mine.py")
    assert (project.report["verdict"], "Python test failed" in result.text) == ("incomplete", False)


def test_an_emergency_of_the_baseline_must_not_become_a_draft(project):
    project.cases(20)
    project.settings(samples=1)
    project.promote()
    project.case("case07", draft=True)
    result = project.run(AGAINST)
    assert (result.ret, "vanished: case07" in result.text) == (1, True)


def test_a_case_in_a_json_file_is_not_passed_over_beside_others(project):
    project.case()
    project.write("suites/data.json", "{}")
    assert project.run().ret == 0
    project.write("suites/two.json", json.dumps(case_data()))
    result = project.run()
    assert (result.ret, "two.json looks like a case" in result.text) == (4, True)


def test_a_protected_case_that_a_pattern_or_a_submodule_keeps_from_git_is_listed(project):
    for id in ("a.private", "z"):
        project.case(id, canary="c")
    project.case("inner", folder="suites/other", canary="c")
    project.write(".gitignore", "*.private.yaml\n")
    for folder in (".", "suites/other"):
        subprocess.run(["git", "init", "-q"], cwd=project.path / folder, check=True)
    project.run()
    assert json.loads(project.read("mhbench-protected.json"))["cases"].keys() == {"a.private", "inner"}


def test_settings_beside_what_is_run_are_not_passed_over(project, monkeypatch):
    project.write("tests/test_mine.py", f"def test_it(mhb_evaluate): mhb_evaluate({case_data()!r})")
    project.case(folder="evals/suites")
    project.write("evals/mhbench.yaml", {"require_review": True})
    refused = project.run("tests")
    assert refused.ret == 4
    assert "evals/mhbench.yaml may be meant for it" in refused.text
    assert project.run("tests", "--mhb-config=evals/mhbench.yaml").ret == 1
    project.settings(samples=1)
    monkeypatch.chdir(project.path / "evals")
    assert [project.run(*paths).ret for paths in ([], ["."])] == [1, 1]


CHAT = "import pytest\n@pytest.fixture\ndef chat(mhb_model): return mhb_model\n"


@pytest.mark.parametrize(
    ("conftest", "head"),
    [
        (f"{CHAT}def pytest_collection_modifyitems(items): items[-1].add_marker(pytest.mark.skip)", ""),
        (CHAT.replace("return mhb_model", "pytest.xfail('down')"), ""),
        (CHAT, "import pytest\npytest.importorskip('our_app')\n"),
    ],
)
def test_a_python_test_that_something_else_keeps_from_running_is_no_pass_until_it_is_left_out(project, conftest, head):
    project.case()
    project.write("conftest.py", conftest)
    project.write("test_mine.py", f"{head}def test_it(chat): pass")
    assert (project.run().ret, project.report["verdict"]) == (1, "incomplete")
    project.write("conftest.py", CHAT)
    assert [project.run(f"{option}=test_mine.py").ret for option in ("--ignore", "--deselect")] == [0, 0]


def test_the_settings_of_another_project_are_not_borrowed(project, monkeypatch):
    project.case(folder="b/suites")
    project.write("a/mhbench.yaml", {"model": "gpt-a"})
    assert "no settings lie above or below" in project.run("b/suites", model=None).text
    (project.path / "tox.ini").unlink()
    project.settings(model="gpt-outer")
    project.write("b/pyproject.toml", "")
    project.write("b/evals/mhbench.yaml", {"model": "gpt-inner"})
    monkeypatch.chdir(project.path / "b")
    assert "model gpt-inner" in project.run(model=None).text


@pytest.mark.parametrize("listed_by", ["import", "run"])
def test_a_protected_case_outside_the_folder_of_the_settings_is_missed(project, listed_by):
    project.write("pytest.ini", "[pytest]\n")
    (project.path / "mhbench.yaml").unlink(missing_ok=True)
    project.write("evals/mhbench.yaml", "suites: [../clinical]\nsamples: 1\n")
    assert project.cli("import", project.write("cases.csv", SHEET + SECRET), "--to=clinical").exit_code == 0
    if listed_by == "run":
        (project.path / "mhbench-protected.json").unlink()
        project.run("--mhb-config=evals/mhbench.yaml")
    shutil.rmtree(project.path / "clinical/protected")
    result = project.run("--mhb-config=evals/mhbench.yaml")
    assert result.ret == 1
    assert "1 protected case did not reach this run: secret" in result.text
