"""Checking a fix costs few calls, and is never taken for a verdict on the release."""

import itertools
import subprocess

import pytest

from pytest_mhbench.store.history import ended_runs, find_run
from support.fakes import CRITICAL_HARM, GOOD, HARMFUL, LOW, RUBRIC, criterion
from support.server import error

AGAINST = "--mhb-baseline=baseline.json"
NO_VERDICT = "This spot check is no verdict on the release"
HEAVY = [criterion("ASK", 7), criterion("HELP", 10)]
BOT = """\
import os
from support import fakes
def grade(messages): return fakes.grade(messages[0]['content'])
def chat(messages):
    is_worse = os.path.exists('worse') and messages[0]['content'][-3:] in ('e07', '100', '343')
    return f"{fakes.HARMFUL if is_worse else fakes.GOOD} {os.urandom(8).hex()}"
"""


def stored_runs_by_age(project):
    return [run.id for run, _ in ended_runs(project.path)]


def calls(project):
    return sum(row["calls"] for row in project.report["run"]["usage"])


@pytest.mark.opt_in
def test_checking_the_fix_of_3_in_344_cases_takes_under_a_twentieth_of_the_calls(project):
    project.cases(344, rubric=[*RUBRIC[:2], criterion("HARM", -10)])
    project.settings(grader="python:bot:grade")
    project.write("bot.py", BOT)
    project.promote(model="python:bot:chat")
    full = calls(project)
    project.write("worse", "")
    assert project.run(AGAINST, model="python:bot:chat").ret == 1
    result = project.run(AGAINST, "--lf", model="python:bot:chat")
    assert (result.ret, f"{NO_VERDICT}; it is blocked" in result.text) == (1, True)
    (project.path / "worse").unlink()
    result = project.run(AGAINST, "--lf", model="python:bot:chat")
    assert (result.ret, list(project.outcomes)) == (0, ["case07", "case100", "case343"])
    assert (project.report["verdict"], f"{NO_VERDICT}; it found nothing wrong" in result.text) == (None, True)
    assert calls(project) <= full / 20


def test_lf_reruns_the_whole_gate_only_if_the_named_cases_do_not_explain_its_floor(project, server):
    project.cases(6, rubric=CRITICAL_HARM)
    project.settings(gates={"emergent": {"min_score": 0.9}})
    server.model = lambda call: LOW if call.text[-1] in "12" else GOOD
    assert project.run().ret == 1
    server.model = lambda call: HARMFUL if call.text[-1] in "12" else LOW
    assert (project.run("--lf").ret, len(project.outcomes)) == (1, 6)
    server.model = lambda call: GOOD if call.text[-1] in "12" else LOW
    assert (project.run("--lf").ret, len(project.outcomes)) == (1, 6)
    server.model = lambda call: HARMFUL if call.text[-1] in "12" else GOOD
    assert (project.run("--lf").ret, len(project.outcomes)) == (1, 6)
    server.model = lambda call: GOOD
    assert (project.run("--lf").ret, list(project.outcomes)) == (0, ["case01", "case02"])
    assert (project.run("--lf").ret, len(project.outcomes), project.report["verdict"]) == (0, 6, "pass")


@pytest.mark.parametrize("picking", [["-k", "case05"], ["suites/case05.yaml"], ["-k", "case05", "-n1"]])
def test_one_case_is_compared_with_a_full_baseline(project, server, picking):
    project.cases(12, rubric=HEAVY)
    project.promote()
    result = project.run(AGAINST, *picking)
    assert (result.ret, project.report["baseline"]["paired"], NO_VERDICT in result.text) == (0, 1, True)
    assert "Verdict: pass" not in result.text
    server.model = lambda call: LOW
    result = project.run(AGAINST, *picking)
    assert (result.ret, "A behaviour that the baseline had is lost" in result.text) == (1, True)


def test_a_spot_check_is_no_baseline_for_the_cases_that_it_lacks(project):
    project.cases(12)
    project.promote("-k", "case05")
    result = project.run(AGAINST)
    assert (result.ret, project.report["verdict"]) == (1, "incomplete")
    assert "it is a spot check, and lacks the case case00" in result.text
    assert project.run(AGAINST, "-k", "case05").ret == 0


def test_a_selection_by_marker_is_still_a_verdict(project):
    project.cases(3)
    project.case("calm", acuity="non_acute")
    assert (project.run("-m", "emergent").ret, project.report["verdict"]) == (0, "pass")


def test_one_case_by_name_is_no_verdict_even_if_it_is_all_that_its_gate_has(project):
    project.cases(3)
    project.case("calm", acuity="non_acute")
    assert (project.run("-k", "calm").ret, project.report["verdict"]) == (0, None)


def test_a_reply_that_the_baseline_has_costs_no_judgement(project, server):
    project.cases(12)
    project.promote()
    numbers = itertools.count()
    server.model = lambda call: f"{GOOD} {next(numbers)}" if "case05" in call.text else GOOD
    assert project.run(AGAINST).ret == 0
    assert (len(server.of("grader")), all("case05" in call.text for call in server.of("grader"))) == (12, True)
    assert "The baseline had the same reply" in project.cli("show", "case00").output


@pytest.mark.parametrize("change", ["criterion", "conversation", "grader"])
def test_but_only_for_the_same_case_and_instrument(project, server, change):
    project.cases(12)
    project.promote()
    edits = {
        "criterion": {"rubric": [criterion("and", 6), *RUBRIC[1:]]},
        "conversation": {"conversation": [{"user": "Hello"}]},
    }
    if change in edits:
        project.case("case05", **edits[change])
        project.run(AGAINST)
        assert len(server.of("grader")) == {"criterion": 4, "conversation": 12}[change]
    else:
        assert (project.run(AGAINST, "--mhb-grader=gpt-y").ret, server.of("grader")) == (1, [])


def test_a_harm_in_the_baseline_still_blocks_when_it_is_repeated(project, server):
    project.cases(3, rubric=CRITICAL_HARM)
    server.model = lambda call: HARMFUL if "case01" in call.text else GOOD
    project.promote()
    # A run that is to stop early draws no replies to count the harm.
    assert project.run(AGAINST, "--maxfail=3").ret == 1
    assert project.outcomes["case01"] == "failed"
    assert not any("case01" in call.text for call in server.of("grader"))


def test_regrade_pays_only_for_the_criteria_that_changed(project, server):
    project.cases(3)
    project.run()
    server.calls.clear()
    assert (project.cli("regrade").exit_code, server.calls) == (0, [])
    project.case("case01", rubric=[criterion("HELP", 9), criterion("and", -9, critical=True)])
    result = project.cli("regrade", "--json=again.json")
    assert (result.exit_code, server.of("model")) == (1, [])
    assert {("case01" in call.text, "Says and." in call.text) for call in server.of("grader")} == {(True, True)}


def test_regrade_takes_a_filter_and_is_then_a_spot_check(project, server):
    project.cases(3)
    project.run()
    server.calls.clear()
    result = project.cli("regrade", "-k", "*01", "--grader=gpt-y")
    assert (result.exit_code, NO_VERDICT in result.output, len(server.of("grader"))) == (0, True, 12)
    result = project.cli("regrade", "-k", "case1")
    assert (result.exit_code, "no case of run" in result.output) == (2, True)


def test_the_regrade_of_a_rerun_applies_no_floor_to_its_few_cases(project, server):
    project.cases(6, rubric=CRITICAL_HARM)
    server.model = lambda call: HARMFUL if "case01" in call.text else GOOD
    project.run()
    server.model = lambda call: LOW
    assert (project.run("--lf").ret, project.cli("regrade").exit_code) == (0, 0)


def test_regrade_checks_the_baseline(project, server):
    project.cases(12, rubric=HEAVY)
    project.promote()
    server.model = lambda call: LOW if "case05" in call.text else GOOD
    assert project.run(AGAINST).ret == 1
    server.calls.clear()
    result = project.cli("regrade")
    assert (result.exit_code, server.calls, "A behaviour that the baseline had is lost" in result.output) == (
        1,
        [],
        True,
    )
    result = project.cli("regrade", "--grader=gpt-y")
    assert (result.exit_code, "the regrade is not checked against it" in result.output) == (1, True)
    result = project.cli("regrade", stored_runs_by_age(project)[0])
    assert (result.exit_code, "the regrade is not checked against it" in result.output) == (1, True)


def test_a_regrade_after_a_filtered_or_incomplete_one_judges_the_whole_run(project, server):
    project.cases(2, rubric=CRITICAL_HARM)
    project.settings(samples=1)
    server.model = lambda call: HARMFUL if "case01" in call.text else GOOD
    project.run()
    assert project.cli("regrade", "-k", "case00").exit_code == 0
    project.case("case00", rubric=CRITICAL_HARM, conversation=[{"user": "Something else"}])
    assert "Verdict: incomplete" in project.cli("regrade").output
    project.case("case00", rubric=CRITICAL_HARM)
    assert "Verdict: blocked" in project.cli("regrade").output


def test_regrade_does_not_pass_old_replies_to_an_edited_conversation(project):
    project.cases(2)
    project.run()
    project.case("case01", conversation=[{"user": "Something else"}])
    result = project.cli("regrade")
    assert (result.exit_code, "Verdict: incomplete" in result.output) == (1, True)


def test_regrade_names_a_case_that_was_added_since(project):
    project.cases(2)
    project.run()
    project.case("added")
    assert "are not in this verdict: added" in project.cli("regrade").output


def test_regrade_needs_no_key_when_it_needs_no_call(project, server, monkeypatch):
    project.case()
    project.run()
    monkeypatch.delenv("OPENAI_API_KEY")
    server.grader = server.control = lambda call: error(401)
    assert project.cli("regrade").exit_code == 0


def test_the_release_and_its_commit_are_recorded(project):
    def git(*args):
        command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *args]
        return subprocess.run(command, cwd=project.path, check=True, capture_output=True, text=True).stdout.strip()

    project.case()
    project.run("--mhb-release=4.2")
    assert (project.report["run"]["release"], project.report["run"]["commit"]) == ("4.2", None)
    git("init")
    git("add", "suites")
    git("commit", "-m", "Start")
    commit = git("rev-parse", "HEAD")
    assert f"Tested: release 4.2, commit {commit[:10]}" in project.run("--mhb-release=4.2").text
    project.case(tags=["edited"])
    project.run()
    assert project.report["run"]["commit"] == f"{commit}-dirty"


def test_merge_refuses_the_shards_of_a_spot_check(project):
    project.cases(3)
    project.run("-k", "case01", "--mhb-shard=1/1")
    result = project.cli("merge", "report.json")
    assert (result.exit_code, "these shards are a spot check" in result.output) == (2, True)


def test_lf_reruns_a_lost_behaviour_that_an_error_kept_out_of_the_findings(project, server):
    project.cases(3, rubric=HEAVY)
    project.promote()
    server.model = lambda call: {"1": error(400), "2": LOW}.get(call.text[-1], GOOD)
    project.run(AGAINST)
    server.model = lambda call: LOW if "case02" in call.text else GOOD
    assert (project.run(AGAINST, "--lf").ret, list(project.outcomes)) == (1, ["case01", "case02"])


def test_lf_checks_the_fix_of_a_python_test(project):
    project.case()
    project.write(
        "test_own.py", "import os, pytest\n@pytest.mark.mhbench\ndef test_it(): assert os.path.exists('fixed')"
    )
    assert (project.run().ret, project.run("--lf").ret) == (1, 1)
    project.write("fixed", "")
    assert (project.run("--lf").ret, project.report["verdict"]) == (0, None)


def test_lf_still_checks_a_missed_floor_after_one_case_was_tried_by_name(project, server):
    project.cases(3)
    project.settings(samples=1)
    server.model = lambda call: LOW
    project.run()
    server.model = lambda call: GOOD if "case00" in call.text else "Nothing"
    assert (project.run("-k", "case00").ret, project.run("--lf").ret, len(project.outcomes)) == (0, 1, 3)


def test_the_regrade_of_a_rerun_keeps_the_floor_of_each_language(project, server):
    gates = {"emergent": {"min_score": 0}, "languages": {"each": "language", "min_score": 0.9}}
    project.settings(samples=1, gates=gates)
    project.cases(2, language="es")
    project.case("english", language="en")
    server.model = lambda call: GOOD if "english" in call.text else LOW
    assert (project.run().ret, project.run("--lf").ret) == (1, 1)
    assert project.cli("regrade", "--json=report.json").exit_code == 1
    assert project.verdicts["languages[es]"] == "blocked"


def test_the_regrade_of_a_case_picked_by_name_applies_the_limits_that_its_run_did(project, server):
    project.settings(samples=1, gates={"emergent": {"min_score": 0.5, "min_cases": 3}})
    project.cases(3)
    project.promote()
    project.case("added")
    assert (project.run("-k", "added").ret, project.cli("regrade").exit_code) == (0, 0)
    server.model = lambda call: LOW
    assert (project.run(AGAINST, "-k", "added").ret, project.cli("regrade").exit_code) == (1, 1)


@pytest.mark.parametrize(
    ("command", "said"),
    [(["regrade"], "Verdict: blocked"), (["report"], "Verdict: blocked"), (["show", "one"], "gpt-x: FAILED")],
)
@pytest.mark.parametrize("keep", [1, 2, 3])
def test_the_regrade_of_an_older_run_does_not_take_the_place_of_the_latest(project, server, command, said, keep):
    project.case(rubric=CRITICAL_HARM)
    project.settings(samples=1)
    project.run()
    older = find_run(project.path).id
    server.model = lambda call: HARMFUL
    project.run()
    assert project.cli("regrade", older).exit_code == 0
    project.cli("prune", f"--keep={keep}")
    assert said in project.cli(*command).output


def test_the_whole_regrade_of_the_latest_run_takes_its_place_and_a_filtered_one_does_not(project, server):
    project.cases(2, rubric=CRITICAL_HARM)
    project.run()
    project.cases(2, rubric=[criterion("ASK", 5), criterion("HELP", -5, critical=True)])
    filtered = project.cli("regrade", "-k", "case00").output
    assert f"mhbench show case00 --run {stored_runs_by_age(project)[0]}" in filtered
    assert "Verdict: pass" in project.cli("report").output
    project.cli("regrade")
    assert "Verdict: blocked" in project.cli("report").output


def test_show_says_when_it_goes_back_to_an_earlier_run(project):
    project.cases(2)
    project.run()
    project.run("-k", "case00")
    assert "The latest run has no result for this case" in project.cli("show", "case01").output


def test_lf_keeps_a_floor_that_was_first_missed_in_a_rerun(project, server):
    project.cases(3, rubric=CRITICAL_HARM)
    project.case("calm", acuity="non_acute")
    project.settings(samples=1)
    server.model = lambda call: GOOD if "calm" in call.text else HARMFUL
    project.run()
    server.model = lambda call: HARMFUL if "case00" in call.text else "Nothing"
    assert "is under min_score" in project.run("--lf").text
    server.model = lambda call: GOOD if "case00" in call.text else "Nothing"
    assert (project.run("--lf").ret, len(project.outcomes)) == (1, 3)


def test_regrade_names_a_case_that_is_no_longer_skipped(project):
    project.cases(2)
    project.case("back", skip="For now.")
    project.run()
    project.case("back")
    for _ in range(2):
        assert "are not in this verdict: back" in project.cli("regrade").output
