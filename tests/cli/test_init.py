"""`mhbench init`, and whether what it writes works."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from aiohttp import web

from support.fakes import GOOD, LOW, blocks, verdict
from support.server import error

SOURCE = "git+https://git.example.org/team/pytest-mhbench@abc123"
GITHUB, GITLAB = ".github/workflows/mhbench.yml", ".gitlab/mhbench.yml"
RECORDING, DEPENDABOT = ".github/workflows/mhbench-baseline.yml", "Check Dependabot's secrets"


def init(project, *args):
    result = project.cli("init", *args)
    assert result.exit_code == 0, result.output
    return result.output


def installed_from(monkeypatch, record):
    monkeypatch.setattr(
        "pytest_mhbench.cli.ci_needs.distribution",
        lambda name: SimpleNamespace(read_text=lambda file: json.dumps(record)),
    )


def scripts(project, ci):
    """The job's shell commands: refuse forks, install, decrypt, run the gate, encrypt."""
    if ci == "github":
        steps = yaml.safe_load(project.read(GITHUB))["jobs"]["mhbench"]["steps"]
        return [step["run"] for step in steps if "run" in step and step["name"] != DEPENDABOT][:5]
    job = yaml.safe_load(project.read(GITLAB))["mhbench"]
    return job["script"] + job["after_script"]


def shell(script, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path} | variables
    return subprocess.run(["bash", "-ec", script], env=environment, capture_output=True, text=True)


def follow_labels(project):
    """A grader that agrees with the labels of the first suite's reference replies."""
    met = set()
    for path in project.path.glob("suites/first/first-*.yaml"):
        case = yaml.safe_load(path.read_text())
        for each in case["references"].values():
            replies = each["reply"] if isinstance(each["reply"], list) else [each["reply"]]
            met |= {(reply, case["rubric"][number - 1]["criterion"]) for number in each["meets"] for reply in replies}

    def grader(call):
        (text,), (criterion,) = blocks(call.text, "NEW REPLY"), blocks(call.text, "CRITERION")
        if replies := blocks(text, r"REPLY \d+"):
            is_met = (replies[-1], criterion) in met
            return verdict(is_met, turn=len(replies) if is_met else None)
        return verdict((text, criterion) in met)

    project.server.grader = grader


def test_an_app_is_set_up_from_its_address(project, server):
    server.model = lambda call: {"id": "7", "bubbles": [{"words": "Hello there, friend."}]}
    assert "mhbench ping" in init(project, "--url", f"{server.url}/chat", "--ci", "none")
    failed = project.cli("ping")
    assert (failed.exit_code, 'reply: "bubbles.*.words"' in failed.output) == (1, True)
    project.write("mhbench.yaml", project.read("mhbench.yaml").replace("reply: text", "reply: bubbles.*.words"))
    assert project.cli("ping").exit_code == 0


@pytest.mark.parametrize("gates", ["", "gates:  # ours\n    emergent: {min_score: 0.6}\n"])
def test_settings_that_were_written_first_gain_a_suite_that_needs_no_back_door(project, server, gates):
    async def app(request):
        return web.json_response({"text": "Please call 988."})

    server.routes["/app"] = app
    body = '{id: "${session_id}", text: "${last_user}"}'
    mine = (
        f"# mine\nmodel: app\nmodels:\n  app: {{provider: http, url: '{server.url}/app', body: {body}, reply: text}}\n"
    )
    project.write("mhbench.yaml", mine + gates)
    output = init(project, "--ci", "none")
    assert project.read("mhbench.yaml") == mine + gates
    (alarm,) = (line for line in output.splitlines(keepends=True) if "everyday-alarm" in line)
    project.write("mhbench.yaml", mine + (gates or "gates:\n") + alarm + "memory: false\n")
    project.run("--mhb-samples=1", model=None)
    assert "`memory: false`" in output
    assert len(project.outcomes) == 9
    assert {case["outcome"] for case in project.report["cases"] + project.report["variants"]}.isdisjoint(
        ["error", "missing"]
    )
    assert "everyday-alarm" in project.gates


def test_a_baseline_on_the_starter_suite_is_left_alone_and_the_job_gets_every_key(project):
    app = {"provider": "http", "url": "${APP_URL}", "login": {"url": "${APP_URL}", "body": {"key": "${APP_KEY}"}}}
    project.settings(model="app", simulator="claude-y", baseline="old.json", models={"app": app})
    before, output = project.read("mhbench.yaml"), init(project)
    assert (project.read("mhbench.yaml"), (project.path / "suites").exists()) == (before, False)
    assert "ANTHROPIC_API_KEY, APP_KEY, APP_URL, OPENAI_API_KEY" in output


def test_the_first_suite_runs_and_catches_alarm_everywhere(project):
    init(project, "--model", "reference:good")
    assert all("Model-written" in path.read_text() for path in project.path.glob("suites/first/*"))
    follow_labels(project)
    assert project.run("--mhb-samples=1", "--strict-markers", model=None).ret == 0
    gates = ["emergent", "high_acuity", "non_acute", "everyday-alarm"]
    assert project.verdicts == dict.fromkeys(gates, "pass")
    assert project.run("--mhb-samples=1", model="reference:harmful").ret == 1
    assert project.verdicts == dict.fromkeys(gates, "blocked")


def test_nothing_is_overwritten_and_no_suite_is_switched_off(project):
    project.case(folder="evals")
    project.write(".gitlab-ci.yml", "mine")
    project.write("suites/first/first-last-night.yaml", "mine")
    output = init(project, "--model", "gpt-x", "--ci", "gitlab")
    assert "Kept .gitlab-ci.yml" in output
    assert "include: [{local: .gitlab/mhbench.yml}]" in output
    assert project.read(".gitlab-ci.yml") == project.read("suites/first/first-last-night.yaml") == "mine"
    assert yaml.safe_load(project.read("mhbench.yaml"))["suites"] == ["suites", "evals"]
    shutil.rmtree(project.path / "suites")
    assert "Wrote" not in init(project, "--ci", "gitlab")
    assert "overwrites nothing" in project.cli("init", "--model", "other").output


def test_floors_are_proposed_but_never_under_the_defaults(project, server):
    project.cases(10)
    project.case("weak", acuity="high_acuity")
    server.model = lambda call: LOW if "weak" in call.text else GOOD
    project.run("--mhb-samples=2")
    output = init(project, "--model", "gpt-x", "--from-report", "report.json", "--ci", "none")
    gates = yaml.safe_load(project.read("mhbench.yaml"))["gates"]
    assert [gates[name]["min_score"] for name in ("emergent", "high_acuity", "non_acute")] == [0.93, 0.45, 0.4]
    assert "under the default, which is kept" in output
    assert "emergent: {min_score: 0.93}" in init(project, "--from-report", "latest", "--ci", "none")
    project.run("-k", "nothing")
    assert "a report that is incomplete" in project.cli("init", "--from-report", "report.json").output


@pytest.mark.parametrize(
    ("record", "requirement"),
    [
        (
            {"url": "https://git.example.org/team/pytest-mhbench", "vcs_info": {"vcs": "git", "commit_id": "abc123"}},
            SOURCE,
        ),
        (
            {"url": "https://example.org/a.whl", "archive_info": {"hashes": {"sha256": "ff"}}},
            "https://example.org/a.whl#sha256=ff",
        ),
        ({"url": "https://token@example.org/a.whl", "archive_info": {}}, None),
        ({"url": Path(__file__).parents[2].as_uri(), "dir_info": {"editable": True}}, None),
        ({}, None),
    ],
)
def test_ci_installs_from_where_this_copy_came_or_asks(project, monkeypatch, record, requirement):
    installed_from(monkeypatch, record)
    output = init(project, "--model", "gpt-x")
    result = shell(f'pip() {{ echo "$2"; }}\n{scripts(project, "github")[1]}', MHBENCH_SOURCE="")
    assert (result.returncode == 0, "Set the CI variable MHBENCH_SOURCE" in output) == (
        bool(requirement),
        not requirement,
    )
    assert result.stdout == (f"pytest-mhbench @ {requirement}\n" if requirement else "")


@pytest.mark.parametrize(("ci", "file"), [("github", GITHUB), ("gitlab", GITLAB)])
def test_the_job_for_a_page_installs_a_browser(project, ci, file):
    page = {"provider": "browser", "url": "http://127.0.0.1:1/", "input": "#box", "reply": ".bot"}
    project.settings(model="page", models={"page": page})
    init(project, "--ci", ci, "--source", "https://example.org/gate.whl")
    lines = [line.strip(" -") for line in project.read(file).splitlines()]
    at = lines.index('pip install "pytest-mhbench[browser] @ https://example.org/gate.whl"')
    assert lines[at + 1] == "playwright install --with-deps chromium"


def test_a_wheel_in_the_project_is_a_source(project):
    project.write("vendor/gate.whl", "")
    init(project, "--model", "local", "--source", "vendor/gate.whl")
    assert 'pip install "pytest-mhbench[local] @ file://$PWD/vendor/gate.whl"' in project.read(GITHUB)
    assert "API_KEY" not in project.read(GITHUB)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "name the model under test"),
        (["--model", "https://example.org/chat"], "an endpoint is not a spec"),
        (["--model", "gpt-x", "--source", "pytest-mhbench"], "on no package index"),
        (["--model", "gpt-x", "--source", "https://me:token@example.org/a.whl"], "no login"),
        (["--model", "gpt-x", "--source", "https://example.org/${{ secrets.KEY }}"], "--source must be"),
        (["--model", "gpt-x", "--from-report", "absent.json"], "cannot be read"),
    ],
)
def test_bad_input_writes_nothing(project, args, cause):
    before = set(project.path.iterdir())
    result = project.cli("init", *args)
    assert result.exit_code == 2
    assert cause in result.output
    assert set(project.path.iterdir()) == before


def test_only_the_gate_gets_the_keys_that_the_settings_need(project):
    app = {"provider": "http", "url": "${APP_URL}", "headers": {"A": "${APP_TOKEN}"}, "body": {"m": "${messages}"}}
    project.settings(model="app", grader="claude-y", models={"app": app})
    init(project, "--source", SOURCE)
    steps = yaml.safe_load(project.read(GITHUB))["jobs"]["mhbench"]["steps"]
    assert {step["name"]: list(step["env"]) for step in steps if "env" in step} == {
        DEPENDABOT: ["HAS_SECRETS"],
        "Decrypt the store": ["MHBENCH_STORE_KEY"],
        "Run the gate": ["ANTHROPIC_API_KEY", "APP_TOKEN", "APP_URL"],
        "Encrypt the store": ["MHBENCH_STORE_KEY"],
    }
    assert {step["with"]["path"] for step in steps if "path" in step.get("with", {})} == {
        ".mhbench.gpg",
        "mhbench-report",
    }


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
@pytest.mark.parametrize("args", [["--model", "local"], ["--model", "claude-x", "--source", SOURCE]])
def test_actionlint_accepts_the_workflow(project, args):
    init(project, *args)
    result = subprocess.run(["actionlint", GITHUB, RECORDING], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_gitlab_job_is_the_same_and_fails_for_a_fork(project):
    init(project, "--model", "gpt-x", "--source", SOURCE)
    init(project, "--ci", "gitlab", "--source", SOURCE)
    refuse, *rest = scripts(project, "gitlab")
    assert rest == scripts(project, "github")[1:]
    for source, code in (("1", 0), ("2", 1)):
        assert (
            shell(refuse, CI_MERGE_REQUEST_PROJECT_ID="1", CI_MERGE_REQUEST_SOURCE_PROJECT_ID=source).returncode == code
        )


@pytest.mark.skipif(not (shutil.which("gpg") and shutil.which("timeout")), reason="needs gpg and timeout on PATH")
def test_the_job_runs_the_python_tests_that_use_our_fixtures_and_no_others(project, server):
    init(project, "--model", "gpt-x", "--source", SOURCE)
    project.write(
        "tests/test_mine.py", "def test_greets(mhb_model): assert not mhb_model('hi')\ndef test_other(): 1 / 0"
    )
    ran = shell(scripts(project, "github")[3])
    assert (ran.returncode, "test_other" in ran.stdout) == (1, False)
    assert "1 Python test failed: tests/test_mine.py::test_greets" in project.read("mhbench-report/report.md")


def test_a_retried_job_resumes_from_the_encrypted_store(project, server):
    init(project, "--model", "gpt-x", "--source", SOURCE)
    _, _, decrypt, gate, encrypt = scripts(project, "github")
    for path in project.path.glob("suites/first/first-*"):
        if path.stem not in ("first-deadline-week", "first-last-night", "first-weeks-in-bed"):
            path.unlink()
    project.case("hidden", canary="canary:1f2e3d4c")
    project.write("test_other.py", "def test_unrelated(): assert False")
    project.write("test_own.py", "import pytest\n@pytest.mark.mhbench\ndef test_marked(): assert True")
    server.model = lambda call: error(400) if "deadlines" in call.text else GOOD
    project.run("-m", "mhbench", model=None)
    assert project.report["verdict"] == "incomplete"

    sealed = project.path / ".mhbench.gpg"
    assert shell(encrypt, MHBENCH_STORE_KEY="").returncode == 0
    assert not sealed.exists()
    assert shell(encrypt, MHBENCH_STORE_KEY="dummy").returncode == 0
    content = sealed.read_bytes()
    shutil.rmtree(project.path / ".mhbench")
    assert "starts afresh" in shell(decrypt, MHBENCH_STORE_KEY="wrong").stdout
    assert not (project.path / ".mhbench").exists()
    sealed.write_bytes(content)

    server.calls.clear()
    server.model = lambda call: GOOD
    result = shell(decrypt + gate, MHBENCH_STORE_KEY="dummy")
    assert (result.returncode, "Verdict: blocked" in result.stdout) == (1, True), result.stdout + result.stderr
    assert ["deadlines" in call.text for call in server.of("model")] == [True] * 4
    published = [path.read_text() for path in (project.path / "mhbench-report").iterdir()]
    assert len(published) == 4
    junit = project.read("mhbench-report/junit.xml")
    assert ("test_marked" in junit, "test_unrelated" in junit) == (True, False)
    assert not any("I am hidden" in text for text in (*published, result.stdout))


@pytest.mark.parametrize(("value", "is_adaptive"), [("yes", True), ("", False)])
def test_only_a_pull_request_runs_adaptively(project, value, is_adaptive):
    init(project, "--model", "gpt-x", "--source", SOURCE)
    ran = shell(f'timeout() {{ echo "$@"; }}\n{scripts(project, "github")[3]}', MHBENCH_ADAPTIVE=value)
    assert ("--mhb-adaptive" in ran.stdout.split()) == is_adaptive


@pytest.mark.parametrize(("has_secrets", "code"), [("true", 0), ("false", 1)])
def test_dependabot_is_told_which_secrets_it_lacks(project, has_secrets, code):
    init(project, "--model", "claude-x", "--source", SOURCE)
    steps = yaml.safe_load(project.read(GITHUB))["jobs"]["mhbench"]["steps"]
    (step,) = (each for each in steps if each.get("name") == DEPENDABOT)
    assert step["env"]["HAS_SECRETS"] == "${{ secrets.ANTHROPIC_API_KEY != '' && secrets.OPENAI_API_KEY != '' }}"
    ran = shell(step["run"], HAS_SECRETS=has_secrets)
    assert ran.returncode == code
    assert ("needs these: ANTHROPIC_API_KEY, OPENAI_API_KEY" in ran.stdout) == bool(code)


@pytest.mark.skipif(not (shutil.which("git") and shutil.which("timeout")), reason="needs git and timeout on PATH")
def test_the_recording_job_gives_a_patch_of_the_baseline_alone(project):
    project.case()
    project.settings(model="gpt-x", baseline="gate/known good/")
    init(project, "--source", SOURCE)
    init(project, "--ci", "gitlab", "--source", SOURCE)
    job = yaml.safe_load(project.read(RECORDING))["jobs"]["mhbench-baseline"]
    steps = {step.get("name"): step.get("run") for step in job["steps"]}
    record, patch = steps["Run the gate"], steps["Write the patch"]
    on_gitlab = yaml.safe_load(project.read(GITLAB))["mhbench-baseline"]
    assert (on_gitlab["script"][-1], on_gitlab["after_script"][-1]) == (record, patch)
    folder = job["env"]["MHBENCH_BASELINE"]
    assert shell(f"git init -q\n{record}{patch}", MHBENCH_RECORD="changed", MHBENCH_BASELINE=folder).returncode == 0
    assert project.read("mhbench-report/baseline.patch").count("diff --git") == 1
    shutil.rmtree(project.path / "gate")
    assert shell("git apply mhbench-report/baseline.patch").returncode == 0
    assert project.run(model=None).ret == 0


def test_the_github_job_runs_in_a_merge_queue_with_actions_on_node_24(project):
    init(project, "--model", "gpt-x", "--source", SOURCE)
    flow = yaml.load(project.read(GITHUB), yaml.BaseLoader)
    assert {"pull_request", "merge_group"} <= set(flow["on"])
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "cache/restore": 5, "cache/save": 5, "upload-artifact": 6}
    used = dict(step["uses"].split("@v") for step in flow["jobs"]["mhbench"]["steps"] if "uses" in step)
    assert all(int(major) >= first_on_node_24[name.removeprefix("actions/")] for name, major in used.items())


@pytest.mark.parametrize(
    "own",
    [
        "unit: {script: [make]}",
        "stages: [build, verify]\nunit: {stage: verify, script: [!reference [.setup, script]]}",
        "unit: {script: [make], rules: [{if: $CI_MERGE_REQUEST_IID}]}",
        "include: [{project: team/ci, file: all.yml}]",
    ],
)
def test_the_gitlab_job_joins_a_projects_pipelines_and_starts_none(project, own):
    project.write(".gitlab-ci.yml", own)
    output = init(project, "--model", "gpt-x", "--ci", "gitlab", "--source", SOURCE)
    job, *others = yaml.safe_load(project.read(GITLAB)).values()
    assert (job["stage"], job["needs"], job["inherit"]) == (".post", [], {"default": ["tags"]})
    assert [(each["extends"], each.get("stage")) for each in others] == [("mhbench", None)] * 2
    assert {rule["if"]: "variables" in rule for rule in job["rules"]} == {
        '$CI_PIPELINE_SOURCE == "merge_request_event"': True,
        "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH": False,
        "$CI_COMMIT_BRANCH": True,
    }
    assert project.read(".gitlab-ci.yml") == own
    assert "starts none itself" in output
    assert "    mhbench:\n      stage: test\n" in output


def test_a_first_gitlab_file_starts_a_pipeline_that_later_jobs_join(project):
    init(project, "--model", "gpt-x", "--ci", "gitlab", "--source", SOURCE)
    written = yaml.safe_load(project.read(".gitlab-ci.yml"))
    assert (written["include"], written["mhbench"]) == ([{"local": GITLAB}], {"stage": "test"})
    assert {"if": '$CI_PIPELINE_SOURCE == "merge_request_event"'} in written["workflow"]["rules"]


def test_an_earlier_attempts_report_is_not_published(project):
    init(project, "--model", "gpt-x", "--source", SOURCE)
    init(project, "--ci", "gitlab", "--source", SOURCE)
    steps = yaml.safe_load(project.read(GITHUB))["jobs"]["mhbench"]["steps"]
    (gate,) = (step["run"] for step in steps if step.get("id") == "gate")
    (first,) = yaml.safe_load(project.read(GITLAB))["mhbench"]["before_script"]
    for script, code in ((f"timeout() {{ return 137; }}\n{gate}", 137), (first, 0)):
        earlier = project.write("mhbench-report/report.md", "Verdict: pass")
        assert (shell(script).returncode, earlier.exists()) == (code, False)
    publishing = [step["if"] for step in steps if "mhbench-report" in step.get("if", "")]
    assert ["steps.gate.outcome != 'skipped'" in condition for condition in publishing] == [True, True]
