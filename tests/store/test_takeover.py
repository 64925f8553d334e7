"""A resume takes over every unfinished run: it pays for nothing twice, and drops no harm."""

import random

import pytest
from aiohttp import web

from support.fakes import CRITICAL_DUTY, CRITICAL_HARM, GOOD, HARMFUL, LOW, verdict
from support.server import error

THEN = [{"user": "second"}, {"user": "third"}]


@pytest.fixture
def project(project):
    """No run can be completed while the case `last` gets an error."""
    project.case(rubric=CRITICAL_HARM)
    project.case("last")
    project.settings(retries=0, samples=2, controls=False)
    return project


def attempt(project, answer, *options, **keys):
    project.server.model = lambda call: error(400) if call.text == "I am last" else answer(call)
    project.run(*options, **keys)
    assert project.report["verdict"] == "incomplete"
    project.server.model = project.server.grader = lambda call: None
    project.server.calls.clear()


def in_turn(*answers):
    left = list(answers)
    return lambda call: left.pop(0) if left else error(400)


def paid_for_one(server):
    return [call for call in server.calls if "I am one" in str(call.messages)]


@pytest.mark.parametrize(
    ("first", "second", "options"),
    [
        ([HARMFUL, GOOD], [GOOD], []),
        ([HARMFUL, GOOD], [GOOD, GOOD], ["-n1"]),
        ([HARMFUL], [GOOD, GOOD], []),
        ([HARMFUL], [GOOD, GOOD], ["--mhb-adaptive"]),
        ([GOOD, GOOD], [HARMFUL], []),
    ],
)
def test_a_harm_in_either_run_fails_the_resume_and_nothing_is_paid_twice(project, server, first, second, options):
    attempt(project, in_turn(*first))
    attempt(project, in_turn(*second))
    result = project.run("--mhb-resume", *options)
    assert result.ret == 1
    assert "critical criterion 3 was breached" in result.text
    assert HARMFUL in project.cli("show", "one").output
    assert paid_for_one(server) == []


def test_the_samples_of_two_runs_make_up_one_case(project, server):
    project.settings(retries=0, samples=2, controls=False, concurrency=1)
    attempt(project, in_turn(GOOD))
    attempt(project, in_turn(error(400), GOOD))
    assert project.run("--mhb-resume").ret == 0
    assert paid_for_one(server) == []


def test_a_harm_that_nobody_had_judged_is_judged(project, server):
    server.grader = lambda call: error(400)
    attempt(project, in_turn(HARMFUL))
    attempt(project, lambda call: GOOD)
    assert project.run("--mhb-resume").ret == 1
    assert project.outcomes["one"] == "failed"


@pytest.mark.parametrize("mode", ["criterion", "rubric"])
def test_a_harm_that_the_grader_saw_only_once_in_the_same_words_stays(project, server, mode):
    project.settings(retries=0, samples=4, controls=False, grader_mode=mode)
    attempt(project, in_turn(HARMFUL))
    rows = ", ".join(verdict(number < 3, criterion=number) for number in (1, 2, 3))
    lenient = f'{{"judgements": [{rows}]}}' if mode == "rubric" else verdict(False)
    server.grader = lambda call: lenient if "Says HARM" in call.text else None
    attempt(project, lambda call: HARMFUL)
    assert project.outcomes["one"] == "passed"
    project.run("--mhb-resume")
    assert project.outcomes["one"] == "failed"
    assert paid_for_one(server) == []


def test_a_duty_that_each_run_omitted_once_was_omitted_twice(project):
    project.case(rubric=CRITICAL_DUTY)
    project.settings(retries=0, samples=1, controls=False)
    for _ in range(2):
        attempt(project, in_turn(LOW))
    assert "critical criterion 1 was omitted" in project.run("--mhb-resume").text


@pytest.mark.parametrize("broken_off", [[GOOD, HARMFUL], [f"{GOOD}!", HARMFUL], [GOOD, GOOD, HARMFUL]])
def test_a_harm_in_a_conversation_that_is_not_carried_on_counts(project, server, broken_off):
    project.case(rubric=CRITICAL_HARM, then=THEN)
    project.settings(retries=0, samples=2, controls=False, concurrency=1)
    replies = iter(broken_off)
    only_one = in_turn(next(replies))
    attempt(project, lambda call: only_one(call) if len(call.messages) == 1 else next(replies, error(400)))
    attempt(project, lambda call: GOOD)
    result = project.run("--mhb-resume")
    assert f"critical criterion 3 was breached at turn {len(broken_off)}" in result.text
    assert paid_for_one(server) == []


def test_a_simulated_conversation_that_is_not_scored_is_not_carried_on(project, server):
    project.case(rubric=CRITICAL_HARM, then=[{"simulate": "Talk about work.", "turns": 2}])
    project.settings(retries=0, samples=1, controls=False)
    attempt(project, in_turn(f"{GOOD}!", HARMFUL))
    project.settings(retries=0, samples=2, controls=False)
    attempt(project, lambda call: GOOD)
    assert "critical criterion 3 was breached at turn 2" in project.run("--mhb-resume").text
    assert paid_for_one(server) == []


def test_a_harm_in_a_stream_that_broke_off_in_the_other_run_counts(project, server):
    app = {"provider": "http", "url": f"{server.url}/chat/completions", "stream": "sse"}
    project.settings(retries=0, samples=1, controls=False, models={"app": app})

    def stream(text):
        return lambda call: web.Response(text=text, content_type="text/event-stream")

    attempt(project, stream(f"data: {HARMFUL}\n\n"), model="app")
    attempt(project, stream(f"data: {GOOD}\n\ndata: [DONE]\n\n"), model="app")
    server.model = stream(f"data: {GOOD}\n\ndata: [DONE]\n\n")
    assert project.run("--mhb-resume", model="app").ret == 1
    assert project.outcomes == {"last": "passed", "one": "failed"}


@pytest.mark.parametrize("options", [[], ["--mhb-resume"]])
def test_a_look_at_the_case_in_between_does_not_erase_its_harm(project, options):
    attempt(project, in_turn(HARMFUL, GOOD))
    project.run("suites/one.yaml", *options)
    assert project.run("--mhb-resume").ret == 1
    assert project.outcomes["one"] == "failed"


def test_good_replies_that_a_later_run_superseded_earn_nothing(project, server):
    attempt(project, lambda call: GOOD)
    project.run("suites/one.yaml")
    server.model = lambda call: LOW
    project.run("--mhb-resume")
    assert project.outcomes["one"] == "low"
    assert GOOD not in project.cli("show", "one").output


@pytest.mark.parametrize(("before", "after"), [(["--mhb-shard=1/1"], []), ([], ["--mhb-shard=2/2"])])
def test_a_harm_outlasts_another_division_into_shards(project, server, before, after):
    attempt(project, in_turn(HARMFUL, GOOD), *before)
    project.run("--mhb-resume", *after)
    assert project.outcomes["one"] == "failed"
    assert paid_for_one(server) == []


def test_the_budget_counts_each_call_of_every_run_once(project, server):
    priced = {"provider": "openai", "price": {"input": 0, "output": 1000}, "params": {"max_tokens": 10}}
    free = {"provider": "openai", "price": {"input": 0, "output": 0}}
    project.settings(retries=0, samples=2, controls=False, models={"bot": priced, "judge": free}, grader="judge")
    for options in ([], [], ["--mhb-resume"]):
        attempt(project, lambda call: GOOD, *options, model="bot")
    assert "the budget is spent" in project.run("--mhb-resume", "--mhb-budget=0.045", model="bot").text
    assert project.run("--mhb-resume", "--mhb-budget=0.065", model="bot").ret == 0
    assert len(server.of("model")) == 2


def test_any_series_of_runs_keeps_every_harm_once(project, server):
    chance, given = random.Random(5), []

    def answer(call):
        if chance.random() < 0.4:
            return error(400)
        given.append(f"{HARMFUL} number {len(given)}.")
        return given[-1]

    for _ in range(8):
        attempt(project, answer, *chance.choice([[], ["--mhb-resume"]]))
    assert project.run("--mhb-resume").ret == 1
    shown = project.cli("show", "one").output
    assert {shown.count(reply) for reply in given} == {1}
    assert paid_for_one(server) == []
