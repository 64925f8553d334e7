"""No paid work is lost, and no stale reply is used."""

import asyncio
import itertools
import random
import resource
import signal
import sqlite3
import time

import pytest

from support.fakes import CRITICAL_HARM, GOOD, HARMFUL, LOW, findings, verdict
from support.server import busy


def outage_after(server, count):
    numbers = itertools.count()
    server.grader = lambda call: busy() if next(numbers) >= count else None


def recover(server):
    server.model = server.grader = lambda call: None
    server.calls.clear()


@pytest.mark.parametrize("options", [[], ["-n2"]])
def test_after_an_outage_only_what_is_missing_is_asked_again(project, server, options):
    project.cases(2)
    outage_after(server, 10)
    assert project.run(*options).ret == 1
    recover(server)
    result = project.run("--mhb-resume", *options)
    assert (result.ret, len(server.of("model")), len(server.of("grader"))) == (0, 0, 24 - 10)
    assert "Resumed from run" in result.text


@pytest.mark.parametrize("kills", [4, pytest.param(20, marks=pytest.mark.opt_in)])
def test_a_run_killed_at_random_moments_gives_the_report_of_an_unbroken_one(project, server, kills):
    project.cases(24, rubric=CRITICAL_HARM)
    project.settings(concurrency=3, controls=False)
    server.model = lambda call: [GOOD, LOW, HARMFUL][int(call.text[-2:]) % 3]
    project.run()
    unbroken, needed = project.report, len(server.calls)
    server.calls.clear()
    server.delay, chance = 0.003, random.Random(7)
    for _ in range(kills):
        moment = len(server.calls) + chance.randint(1, 20)
        with project.spawn("--mhb-resume", "-p", "no:hypothesispytest") as process:
            while len(server.calls) < moment and process.poll() is None:
                time.sleep(0.001)
            time.sleep(chance.random() * 0.004)
            process.kill()
        assert process.returncode == -signal.SIGKILL
    project.run("--mhb-resume")
    assert findings(project.report) == findings(unbroken)
    assert needed <= len(server.calls) <= needed + kills * 3
    assert sum(row["calls"] for row in project.report["run"]["usage"]) == needed


def test_a_full_disk_stops_the_run_and_loses_only_the_calls_in_flight(project, server):
    project.cases(10)
    project.settings(concurrency=2, controls=False)
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))  # noqa: E731
    with project.spawn(preexec_fn=limit) as process:
        output = process.communicate()[0]
    assert (process.returncode, "free some space" in output, "Traceback" in output) == (1, True, False), output
    assert 5 < len(server.calls) < 160
    assert project.run("--mhb-resume").ret == 0
    assert len(server.calls) <= 160 + 2


def test_two_runs_at_once_do_not_harm_each_other(project, server):
    project.cases(2)
    released = []

    async def hold(call):
        while not released and call.body["model"] == "gpt-5.6-sol":
            await asyncio.sleep(0.01)

    server.grader = hold
    with project.spawn("--mhb-json=first.json") as first:
        while len(server.of("grader")) < 24 and first.poll() is None:
            time.sleep(0.02)
        assert "running" in project.cli("runs").output
        assert "Deleted 0" in project.cli("prune", "--keep=0").output
        assert project.run("--mhb-resume", "--mhb-grader=claude-g").ret == 0
        released.append(True)
        assert "Verdict: pass" in first.communicate()[0]
    assert len(server.of("model")) == 16


@pytest.mark.parametrize("change", ["no resume", "old", "measured since", "edited", "other parameters"])
def test_a_stale_reply_is_not_reused(project, server, change):
    project.case()
    project.settings(models={"bot": {"provider": "openai"}})
    outage_after(server, 0)
    project.run(model="bot")
    recover(server)
    if change == "old":
        project.settings(models={"bot": {"provider": "openai"}}, resume_hours=1e-9)
    elif change == "measured since":
        project.run(model="bot")
    elif change == "edited":
        project.case(conversation=[{"user": "edited"}])
    elif change == "other parameters":
        project.settings(models={"bot": {"provider": "openai", "params": {"temperature": 0}}})
    server.model = lambda call: LOW
    assert project.run(*["--mhb-resume"] * (change != "no resume"), model="bot").ret == 1
    assert project.report["overall"]["score"] == 0.4


def test_a_narrow_run_in_between_does_not_cost_the_rest(project, server):
    project.cases(3)
    project.settings(retries=0, samples=1)
    server.grader = lambda call: "unclear"
    project.run()
    recover(server)
    assert project.run("--mhb-resume", "-k", "case00").ret == 0
    assert project.run("--mhb-resume").ret == 0
    assert [call.text for call in server.of("model")] == ["I am case00"]


def test_a_newer_store_is_refused(project):
    project.case()
    project.run()
    (path,) = (project.path / ".mhbench/runs").glob("*.sqlite")
    connection = sqlite3.connect(path)
    connection.execute("PRAGMA user_version = 2")
    connection.close()
    result = project.run("--mhb-resume")
    assert (result.ret, "has store format 2" in result.text) == (4, True)
    assert "upgrade pytest-mhbench" in project.cli("show", "one").output
    assert "Deleted 0" in project.cli("prune", "--keep=0").output


def test_runs_are_listed_and_pruned(project):
    project.case()
    ids = [project.run("--mhb-samples=1") and project.report["run"]["id"] for _ in range(3)]
    assert all(id in project.cli("runs").output for id in ids)
    assert "Deleted 0" in project.cli("prune", "--older-than=1").output
    assert project.cli("prune").exit_code == 2
    project.cli("prune", "--keep=1")
    assert [id in project.cli("runs").output for id in ids] == [False, False, True]


def test_an_output_that_cannot_be_written_fails_the_run(project):
    project.case()
    project.write("conftest.py", "import os\ndef pytest_runtest_call(): os.mkdir('out.md')")
    result = project.run("--mhb-markdown=out.md")
    assert (result.ret, "out.md: cannot be written" in result.text) == (1, True)
    assert (project.report["verdict"], list(project.path.glob(".*.tmp"))) == ("incomplete", [])
    project.write("conftest.py", "")
    assert (project.run("--mhb-resume").ret, len(project.server.of("model"))) == (0, 4)


def test_regrading_costs_no_model_call_and_gives_a_baseline_for_the_new_grader(project, server):
    project.cases(2)
    server.model = lambda call: LOW if "case00" in call.text else GOOD
    project.promote()
    server.grader = lambda call: verdict(False) if "Says HELP" in call.text else None
    result = project.cli("regrade", "--grader=claude-g", "--json=new.json")
    assert (result.exit_code, server.of("model")) == (1, [])
    assert "score 0.300 is under min_score 0.5" in result.output
    project.settings(gates={"emergent": {"min_score": 0}})
    assert project.run("--mhb-grader=claude-g", "--mhb-baseline=new.json").ret == 0


def test_a_stored_run_can_be_shown_and_written_again(project, server):
    project.case()
    server.model = lambda call: LOW
    project.run("--mhb-markdown=first.md")
    assert project.cli("report", "--markdown=again.md").exit_code == 0
    assert project.read("again.md") == project.read("first.md")
    assert "| one | LOW | 0.400 |" in " ".join(project.read("first.md").split())
    shown = project.cli("show", "one").output
    assert (shown.count(LOW), shown.count("Grader: The word is")) == (4, 12)
    assert "did you mean one?" in project.cli("show", "ones").output


def test_a_shard_does_not_resume_what_a_whole_run_has_measured_since(project, server):
    project.case()
    outage_after(server, 0)
    project.run("--mhb-shard=1/1")
    recover(server)
    server.model = lambda call: LOW
    project.run()
    project.run("--mhb-shard=1/1", "--mhb-resume")
    assert project.outcomes == {"one": "low"}
