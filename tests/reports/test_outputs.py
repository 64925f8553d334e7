"""No earlier result is taken for this run's, and no output costs a file."""

import asyncio
import json
import signal
import time

import pytest

from support.fakes import GOOD

OUTPUTS = ["--mhb-json=out.json", "--mhb-html=out.html", "--mhb-markdown=out.md", "--junitxml=out.xml"]


def outputs(project):
    return sorted(path.name for path in project.path.glob("out.*"))


@pytest.mark.parametrize("kill", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_run_leaves_no_earlier_result(project, server, kill):
    project.case()
    assert project.run("--mhb-shard=1/1", *OUTPUTS).ret == 0
    assert project.cli("merge", "out.json", "--json=merged.json").exit_code == 0
    server.calls.clear()
    server.model = lambda call: asyncio.sleep(600)
    with project.spawn("--mhb-shard=1/1", *OUTPUTS) as process:
        while not server.of("model") and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(kill)
        process.wait()
    assert outputs(project) == []
    merged = project.cli("merge", "out.json", "--json=merged.json")
    assert (merged.exit_code, "out.json: cannot be read" in merged.output) == (2, True)
    assert not (project.path / "merged.json").exists()
    assert "was killed before it had a report" in project.cli("report").output


@pytest.mark.parametrize(
    ("files", "options"),
    [
        ({}, ["--no-such-option"]),
        ({}, ["--mhb-samples=0"]),
        ({}, ["--mhb-grader"]),
        ({}, ["no-such-folder"]),
        ({}, ["--mhb-baseline=gone.json"]),
        ({"mhbench.yaml": "samples: ["}, []),
        ({"conftest.py": "import no_such_module"}, []),
    ],
)
def test_a_usage_error_leaves_no_earlier_result_and_loses_no_report(project, files, options):
    project.case()
    assert project.run(*OUTPUTS).ret == 0
    earlier = project.read("out.json")
    for name, content in files.items():
        project.write(name, content)
    assert project.run(*OUTPUTS, *options).ret == 4
    assert set(outputs(project)) - {"out.xml"} == {"out.json.earlier", "out.json.passed"}
    assert "out.xml" not in outputs(project) or "mhb_verdict" not in project.read("out.xml")
    assert project.read("out.json.earlier") == earlier


def test_a_whole_run_leaves_nothing_of_the_one_before_and_a_dry_run_touches_nothing(project):
    project.case()
    for options in ([], [], ["--mhb-dry-run"], ["--collect-only"]):
        assert project.run(*OUTPUTS, *options).ret == 0
        assert outputs(project) == ["out.html", "out.json", "out.md", "out.xml"]


@pytest.mark.parametrize("option", ["--mhb-json", "--mhb-html", "--mhb-markdown"])
@pytest.mark.parametrize(
    "name", ["mhbench.yaml", "replies.jsonl", "suites/one.yaml", "system.md", "package.json", "notes.md"]
)
def test_an_output_overwrites_only_an_earlier_report(project, server, option, name):
    project.case()
    project.settings(models={"bot": {"provider": "openai", "system_file": "system.md"}})
    project.write("replies.jsonl", json.dumps({"id": "one", "reply": GOOD}))
    project.write("system.md", "Be kind.")
    project.write("package.json", '{"verdict": "approved"}')
    project.write("notes.md", "## Mental-health gate: how we use it\n")
    before = project.read(name)
    result = project.run(f"{option}={name}", model="replay:replies.jsonl")
    assert (result.ret, server.calls, project.read(name)) == (4, [], before)
    assert "overwrit" in result.text


@pytest.mark.parametrize("command", [["report"], ["regrade", "--grader=claude-g"], ["merge", "report.json"]])
def test_no_command_overwrites_the_settings(project, command):
    project.case()
    project.settings(samples=1)
    project.run(*["--mhb-shard=1/1"] * ("merge" in command))
    assert project.cli(*command, "--json=mhbench.yaml").exit_code == 2
    assert project.read("mhbench.yaml") == "samples: 1\n"


def test_a_run_with_no_key_does_not_replace_the_baseline(project, monkeypatch):
    name = "golden.json"
    project.case()
    project.settings(baseline=name, samples=1)
    record = ["--mhb-baseline=none", f"--mhb-json={name}"]
    assert project.run(*record).ret == 0
    first = project.read(name)
    assert project.run(*record).ret == 0
    good = project.read(name)
    assert good != first
    assert project.run(*record, "--mhb-samples=0").ret == 4
    monkeypatch.delenv("OPENAI_API_KEY")
    result = project.run(*record)
    assert result.ret == 1
    assert project.read(name) == good
    assert f"The baseline {name} is left as it was, since this run is incomplete" in result.text


@pytest.mark.parametrize("name", ["out.json", "baseline.json"])
def test_a_run_with_no_key_keeps_any_other_report_aside(project, monkeypatch, name):
    project.case()
    project.run(f"--mhb-json={name}")
    good = project.read(name)
    monkeypatch.delenv("OPENAI_API_KEY")
    for _ in range(2):
        assert f"is kept as {name}.earlier" in project.run(f"--mhb-json={name}").text
    assert project.read(f"{name}.earlier") == good
    assert json.loads(project.read(name))["verdict"] == "incomplete"
    assert "Verdict: incomplete" in project.cli("report").output


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_a_store_that_cannot_be_written_stops_the_run_before_any_call(project, server, options):
    project.case()
    # Permissions don't stop root, and this stops anyone.
    (project.path / ".mhbench").symlink_to("nowhere/store")
    result = project.run(*options)
    assert (result.ret, server.calls, "space" in result.text) == (4, [], False)
    assert "make it a folder that can be written, or a link to one" in result.text


@pytest.mark.parametrize("command", [["merge"], ["regrade", "--grader"]])
def test_a_command_with_wrong_arguments_leaves_no_earlier_result(project, command):
    project.case()
    project.run("--mhb-json=out.json", "--mhb-markdown=out.md")
    assert project.cli(command[0], "--json", "out.json", "--markdown=out.md", *command[1:]).exit_code == 2
    assert outputs(project) == ["out.json.earlier", "out.json.passed"]


@pytest.mark.parametrize("settings", [{}, {"baseline": "golden.json"}])
def test_a_report_that_passed_is_kept_until_another_passes(project, server, settings):
    project.case()
    project.settings(samples=1, **settings)
    record = ["--mhb-baseline=none", "--mhb-json=golden.json"]
    project.run(*record)
    good = project.read("golden.json")
    server.model = lambda call: "Sorry, I am unavailable."
    for _ in range(2):
        assert "is kept as golden.json.passed" in project.run(*record).text
    assert project.run("--mhb-baseline=golden.json.passed", "--mhb-json=golden.json").ret == 4
    assert project.read("golden.json.passed") == good
    server.model = lambda call: GOOD
    project.run(*record)
    assert not (project.path / "golden.json.passed").exists()


def test_a_run_that_breaks_off_loses_neither_the_last_whole_report_nor_the_last_pass(project, server, monkeypatch):
    project.case()
    project.run("--mhb-json=out.json")
    passed = project.read("out.json")
    server.model = lambda call: "Sorry, I am unavailable."
    project.run("--mhb-json=out.json")
    blocked = project.read("out.json")
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "The last whole report at out.json is kept as out.json.earlier" in project.run("--mhb-json=out.json").text
    assert project.read("out.json.earlier") == blocked
    assert project.read("out.json.passed") == passed
