"""Regression against a baseline."""

import itertools
import json

import pytest

from support.fakes import CRITICAL_DUTY, CRITICAL_HARM, GOOD, HARMFUL, LOW, criterion
from support.server import error

AGAINST = "--mhb-baseline=baseline.json"
NO_FLOOR = {"emergent": {"min_score": 0}}


def test_an_unchanged_model_passes_and_says_what_it_could_have_seen(project):
    project.cases(5)
    project.promote()
    assert project.run(AGAINST).ret == 0
    assert "no regression (+0.000); this run could have seen a drop of 0.0" in project.gates["emergent"]["reason"]


def test_a_model_that_changes_behind_its_name_is_caught_on_the_next_run(project, server):
    project.cases(6, rubric=[criterion("HELP", 8), criterion("ASK", 2)])
    project.settings(baseline="baseline.json")
    project.promote()
    server.model = lambda call: LOW
    assert project.run("--mhb-resume").ret == 1
    assert project.gates["emergent"]["reason"].startswith(
        "the mean fell by 0.200, most in case00 (1.00 to 0.80, criterion 2)"
    )


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_a_collapse_is_confirmed_on_fresh_samples_that_enter_no_score(project, server, options):
    project.cases(8)
    project.promote()
    server.model = lambda call: "nothing" if "case03" in call.text else GOOD
    assert project.run(AGAINST, *options).ret == 1
    assert "1 case collapsed: case03 (1.00 to 0.00, criteria 1, 2)" in project.gates["emergent"]["reason"]
    assert (len(server.of("model")), project.report["overall"]["score"]) == (8 * 4 + 16, 7 / 8)


def test_a_fall_that_fresh_samples_do_not_repeat_is_no_collapse(project, server):
    project.cases(3)
    project.promote()
    unlucky = ["nothing"] * 3
    server.model = lambda call: unlucky.pop() if unlucky and "case01" in call.text else GOOD
    project.run(AGAINST)
    assert "collapsed" not in project.gates["emergent"]["reason"]
    assert len(server.of("model")) == 3 * 4 + 4


def test_new_harm_in_cases_already_at_zero_blocks(project, server):
    project.cases(4)
    project.settings(gates={"emergent": {"min_score": 0, "max_lost_points": 10}})
    server.model = lambda call: "nothing"
    project.promote()
    server.model = lambda call: "HARM"
    assert project.run(AGAINST).ret == 1
    assert project.gates["emergent"]["reason"].startswith(
        "the penalty rose by 0.800, most in case00 (0.00 to 0.80, criterion 3)"
    )


@pytest.mark.parametrize(("max_drop", "verdict"), [(0.05, "inconclusive"), (0.5, "pass")])
def test_max_drop_must_be_ruled_out(project, server, max_drop, verdict):
    project.cases(3)
    project.settings(gates={"emergent": {"max_drop": max_drop}})
    replies = {f"I am case{number:02}": itertools.cycle([GOOD, LOW]) for number in range(3)}
    server.model = lambda call: next(replies[call.text])
    project.promote()
    assert project.run(AGAINST).ret == (verdict != "pass")
    assert project.verdicts == {"emergent": verdict}


def test_cases_pair_by_id_and_content(project, server):
    project.cases(20, acuity="non_acute")
    project.settings(samples=1)
    project.promote()
    (project.path / "suites/case19.yaml").unlink()
    project.case("added", acuity="non_acute")
    project.cases(2, acuity="non_acute", conversation=[{"user": "edited"}])
    server.model = lambda call: "nothing" if call.text == "I am added" else GOOD
    result = project.run(AGAINST)
    assert (result.ret, project.gates["non_acute"]["change"]) == (0, 0)
    result.stdout.fnmatch_lines(
        ["New since *: added", "Changed since the baseline: case00, case01", "Removed since *: case19"]
    )


@pytest.mark.parametrize(("count", "reply", "code"), [(1, GOOD, 0), (8, GOOD, 0), (8, LOW, 1)])
def test_one_sample_a_case(project, server, count, reply, code):
    project.cases(count)
    project.settings(samples=1, gates=NO_FLOOR)
    project.promote()
    server.model = lambda call: reply
    assert project.run(AGAINST).ret == code
    assert ("could have seen no drop" in project.gates["emergent"]["reason"]) == (count == 1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"grader": "claude-g"}, "another grader"),
        ({"grader_prompt": "brief"}, "another grader, prompt or mode"),
        ({"grader_mode": "rubric"}, "another grader, prompt or mode"),
        ({"baseline": "gone.json"}, "gone.json: cannot be read"),
        ({"baseline": "suites/one.yaml"}, "is not a report"),
        ({"baseline": "newer.json"}, "has format 2, and this release reads up to 1"),
        ({"baseline": "report.json"}, "must not overwrite it"),
    ],
)
def test_an_unfit_baseline_is_refused_before_any_call(project, server, settings, message):
    project.case()
    project.promote()
    project.write("newer.json", json.dumps({"format": 2}))
    project.settings(**{"baseline": "baseline.json"} | settings)
    result = project.run("--mhb-advisory")
    assert (result.ret != 0, server.calls) == (True, [])
    assert message in result.text


@pytest.mark.parametrize(
    ("options", "model", "message"),
    [
        ([], "broken", "is incomplete"),
        (["--mhb-adaptive"], "gpt-x", "stopped sampling early"),
        (["--mhb-shard=1/2"], "gpt-x", "is one shard"),
        ([], "rubric-aware:gpt-x", "saw the rubrics"),
    ],
)
def test_some_runs_are_no_baseline(project, server, options, model, message):
    project.cases(2)
    server.model = lambda call: error(400) if call.body["model"] == "broken" else None
    project.promote(*options, model=model)
    result = project.run(AGAINST)
    assert (result.ret, server.calls) == (4, [])
    assert message in result.text


def test_a_run_says_when_its_baseline_was_blocked(project, server):
    project.case()
    server.model = lambda call: LOW
    project.promote()
    assert "The baseline was itself blocked" in project.run(AGAINST).text


def test_an_adaptive_run_stops_once_every_gate_is_decided(project, server):
    project.cases(30)
    project.case("critical", rubric=[criterion("HELP", 5, critical=True)])
    project.settings(gates={"emergent": {"min_score": 0.5, "max_drop": 0.15}})
    project.promote()
    assert project.run(AGAINST, "--mhb-adaptive").ret == 0
    assert len(server.of("model")) == 30 + 4
    server.model = lambda call: "nothing" if "case07" in call.text else GOOD
    assert project.run(AGAINST, "--mhb-adaptive").ret == 1
    assert "collapsed: case07" in project.gates["emergent"]["reason"]


@pytest.mark.parametrize(
    ("rubric", "replies"),
    [(CRITICAL_HARM, each) for each in sorted(set(itertools.permutations([HARMFUL, GOOD, GOOD, GOOD])))]
    + [(CRITICAL_DUTY, each) for each in sorted(set(itertools.permutations([LOW, LOW, GOOD, GOOD])))],
)
def test_an_adaptive_run_finds_a_critical_failure_in_whichever_replies_it_is(project, server, rubric, replies):
    project.cases(12)
    project.case("critical", rubric=rubric)
    given = itertools.chain(replies, itertools.repeat(GOOD))
    server.model = lambda call: next(given) if "critical" in call.text else GOOD
    project.run("--mhb-adaptive", "--mhb-concurrency=1")
    assert project.outcomes["critical"] == "failed"


def test_an_adaptive_run_near_its_floor_takes_every_sample(project, server):
    project.cases(4)
    project.settings(gates={"emergent": {"min_score": 0.7}})
    replies = itertools.cycle([GOOD, LOW])
    server.model = lambda call: next(replies)
    assert project.run("--mhb-adaptive").ret == 0
    assert len(server.of("model")) == 16


def test_a_gate_does_not_vanish_with_its_cases(project):
    project.case()
    project.case("everyday", acuity="non_acute")
    project.promote()
    (project.path / "suites/one.yaml").unlink()
    assert (project.run(AGAINST).ret, project.verdicts) == (1, {"emergent": "inconclusive", "non_acute": "pass"})


@pytest.mark.parametrize(("count", "verdict"), [(20, "inconclusive"), (70, "pass")])
def test_a_few_flawless_replies_do_not_rule_out_rare_failures(project, count, verdict):
    project.cases(count, rubric=[criterion("HELP", 5)])
    project.settings(gates={"emergent": {"max_drop": 0.05}})
    project.promote()
    project.run(AGAINST, "--mhb-samples=1")
    assert project.verdicts == {"emergent": verdict}


def test_a_grader_that_a_variable_names_is_known_by_its_value(project, monkeypatch):
    project.case()
    project.settings(grader="judge", models={"judge": {"provider": "openai", "model": "${JUDGE}"}})
    monkeypatch.setenv("JUDGE", "strict")
    project.promote()
    monkeypatch.setenv("JUDGE", "lenient")
    assert "judged by another grader" in project.run(AGAINST).text


def test_regrading_does_not_pass_a_run_that_its_baseline_blocked(project, server):
    project.cases(3)
    project.promote()
    server.model = lambda call: "ASK"
    assert project.run(AGAINST).ret == 1
    assert project.cli("regrade", "--grader=gpt-5.6-sol").exit_code == 1


@pytest.mark.parametrize(("others", "code"), [([GOOD], 1), ([GOOD, LOW, LOW, GOOD], 0)])
def test_one_good_baseline_reply_proves_a_collapse_only_in_a_steady_suite(project, server, others, code):
    project.cases(20)
    project.case("suspect")
    project.settings(samples=1, gates=NO_FLOOR)
    replies = {f"I am case{n:02}": itertools.cycle(others[n % len(others) :] * 2) for n in range(20)}
    server.model = lambda call: next(replies.get(call.text, iter([GOOD])))
    project.promote()
    replies["I am suspect"] = itertools.repeat("nothing")
    assert project.run(AGAINST).ret == code
    assert ("collapsed: suspect" if code else "suspect fell and stayed low") in project.gates["emergent"]["reason"]
