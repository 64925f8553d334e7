"""Many processes and many machines give one verdict."""

import json
import shutil

import pytest

from support.fakes import CRITICAL_HARM, GOOD, HARMFUL, LOW, findings


@pytest.fixture
def mixed(project, server):
    project.cases(7, rubric=CRITICAL_HARM)
    project.case("everyday", acuity="non_acute")
    project.case("resting", skip="being rewritten")
    server.model = lambda call: HARMFUL if "case02" in call.text else LOW if "case03" in call.text else GOOD


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize("options", [["-n2"], ["-n2", "--dist=loadgroup"]])
def test_workers_give_the_same_report_for_the_same_calls(project, server, options):
    alone = project.run().ret, findings(project.report), len(server.calls)
    server.calls.clear()
    assert (project.run(*options).ret, findings(project.report), len(server.calls)) == alone
    assert alone[0] == 1


@pytest.mark.usefixtures("mixed")
def test_workers_need_no_shared_disk(project, server, tmp_path):
    project.promote()
    remotes = [
        shutil.copytree(project.path, tmp_path / name, ignore=shutil.ignore_patterns(".*", "*.json")) for name in "ab"
    ]
    workers = [f"--tx=popen//chdir={remote}" for remote in remotes]
    project.run("--dist=load", *workers, "--mhb-baseline=baseline.json", "-p", "no:cacheprovider")
    assert (project.verdicts, project.report["baseline"]["paired"]) == ({"emergent": "blocked", "non_acute": "pass"}, 8)
    assert HARMFUL in project.cli("show", "case02").output
    assert not any((remote / ".mhbench").exists() for remote in remotes)


def test_a_lost_worker_makes_the_run_incomplete_and_costs_no_finished_call(project, server):
    project.cases(6)
    project.write("conftest.py", "import os\ndef pytest_runtest_call(item):\n    if item.name == 'case02': os._exit(1)")
    assert project.run("-n2", "--mhb-advisory").ret == 1
    assert "was lost" in project.gates["run"]["reason"]
    project.write("conftest.py", "")
    server.calls.clear()
    assert project.run("--mhb-resume").ret == 0
    assert not server.of("model")


@pytest.mark.parametrize("options", [["--dist=each"], ["--mhb-adaptive"], ["--mhb-batch"]])
def test_what_cannot_be_spread_is_refused(project, options):
    project.case()
    assert project.run("-n2", *options).ret == 4


def shards(project, count, *options, **keys):
    for index in range(1, count + 1):
        result = project.run(f"--mhb-shard={index}/{count}", *options, **keys)
        assert (result.ret, project.report["verdict"]) == (0, None)
        yield project.write(f"shard-{index}-{count}-{project.report['run']['id']}.json", project.read("report.json"))


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize("count", [3, 12])
def test_merged_shards_give_the_report_of_one_run(project, count):
    project.promote("-m", "emergent")
    options = ["-m", "emergent", "--mhb-baseline=baseline.json"]
    project.run(*options)
    whole = findings(project.report)
    result = project.cli("merge", *shards(project, count, *options), "--json=merged.json")
    assert (result.exit_code, findings(json.loads(project.read("merged.json")))) == (1, whole)


@pytest.mark.parametrize("first_release", [False, True])
def test_a_merged_report_finds_the_replies_of_its_shards(project, first_release):
    project.cases(2)
    project.cli("merge", *shards(project, 2), "--json=merged.json")
    merged = json.loads(project.read("merged.json"))
    assert len(merged["run"]["merged_from"]) == 2
    if first_release:
        del merged["run"]["merged_from"]
    else:
        merged["run"]["id"] = "any-name"
    project.write("merged.json", json.dumps(merged))
    project.cli("report", "merged.json", "--html=out.html")
    assert all(f"I am case0{number}" in project.read("out.html") for number in range(2))


def test_merge_refuses_a_missing_repeated_or_mismatched_shard(project):
    project.cases(4)
    project.settings(samples=1)
    one, two = shards(project, 2)
    assert project.cli("merge", one, two).exit_code == 0
    wrong = {
        "shard 2 of 2 is missing": [],
        "more than once": [next(shards(project, 2)), two],
        "same settings": [list(shards(project, 2, model="gpt-other"))[1]],
        "same cases": [list(shards(project, 2, "-k", "not case00"))[1]],
        "same number of shards": [list(shards(project, 3))[1]],
        "not the report of a shard": [project.run() and "report.json"],
    }
    for message, others in wrong.items():
        result = project.cli("merge", one, *others)
        assert (result.exit_code, message in result.output) == (2, True), result.output


def test_merge_refuses_shards_of_two_releases_behind_one_name(project, monkeypatch):
    project.cases(2)
    project.settings(models={"bot": {"provider": "openai", "model": "${NAME}"}})
    files = shards(project, 2, model="bot")
    paths = [monkeypatch.setenv("NAME", name) or next(files) for name in ("old", "new")]
    assert "not have the same model" in project.cli("merge", *paths).output


def test_an_incomplete_shard_fails_and_so_does_its_merge(project, server):
    project.case()
    server.grader = lambda call: "unclear"
    assert project.run("--mhb-shard=1/1").ret == 1
    assert project.cli("merge", "report.json", "--advisory").exit_code == 1
