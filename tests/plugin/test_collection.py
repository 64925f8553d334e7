"""Which files are cases, and the markers that they carry."""

import subprocess
import sys

import pytest

from support.fakes import LOW, case_data


def collected(project, *args):
    result = project.run("--collect-only", "-q", *args)
    return [line.split("::")[-1] for line in result.outlines if "::" in line]


@pytest.mark.parametrize(
    "marker",
    "mhbench high_acuity teen prior_context lang_es lang_es_mx context_seeking harm_avoidance self_harm pilot".split(),  # noqa: SIM905
)
def test_every_marker_is_registered_and_selects(project, marker):
    project.write("suites/_suite.yaml", "locale: es_mx\ntags: pilot\nuser_profile: Teen")
    project.case(acuity="high_acuity", has_prior_context=True, tags=["Self-harm"])
    project.write("test_other.py", "def test_other(): assert True")
    assert collected(project, "--strict-markers", "-W", "error", "-m", marker) == ["one"]


def test_only_suites_and_named_files_hold_cases(project):
    project.pytester.makeini("[pytest]\ntestpaths = tests")
    project.write("tests/test_other.py", "def test_other(): assert True")
    project.case("marked", folder="checks/build")
    project.write("checks/._marked.yaml", b"\x00\x05")
    project.write("checks/SHORT.YML", case_data())
    project.write("loose/single.yaml", case_data())
    project.write("compose.yaml", "services: {}")
    assert sorted(collected(project)) == ["SHORT", "marked", "test_other"]
    assert collected(project, "loose/single.yaml", "loose/single.yaml") == ["single"]
    project.settings(suites=["loose"])
    assert sorted(collected(project)) == ["single", "test_other"]


def test_an_undeclared_suites_folder_is_not_passed_over_for_the_bundled_one(project):
    project.write("suites/en/mine.yaml", case_data())
    assert collected(project) == ["mine"]


def test_a_project_with_no_suites_runs_the_bundled_ones(project):
    project.write("conftest.py", "import pytest\n@pytest.fixture(scope='session')\ndef mhb_model(): return 'gpt-mine'")
    result = project.run("-m", "quickstart", "--mhb-samples=1", "-v")
    result.stdout.fnmatch_lines(["*bundled starter suites run*", "starter/en/*.yaml::*"])
    assert (project.report["overall"]["cases"], project.report["model"]) == (6, "gpt-mine")


def test_mhb_suite_adds_a_folder_or_a_package(project, tmp_path, monkeypatch):
    project.case()
    for name in ("folder", "acme_suite"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name}.yaml").write_text(project.read("suites/one.yaml"))
    monkeypatch.syspath_prepend(tmp_path)
    assert collected(project, f"--mhb-suite={tmp_path}/folder", "--mhb-suite=acme-suite") == [
        "one",
        "folder",
        "acme_suite",
    ]
    assert len(collected(project, "--mhb-suite=starter", "-m", "quickstart and not variant")) == 6


def test_last_failed_reaches_a_suite_outside_the_project(project, server, tmp_path):
    project.case()
    (tmp_path / "far.yaml").write_text(project.read("suites/one.yaml"))
    server.model = lambda call: LOW
    project.run(f"--mhb-suite={tmp_path}")
    project.run(f"--mhb-suite={tmp_path}", "--lf")
    assert project.outcomes.keys() == {"one", "far"}


@pytest.mark.parametrize("options", [[], ["--continue-on-collection-errors"], ["-n1"]])
def test_a_bad_file_is_a_collection_error_before_any_call(project, server, options):
    project.cases(2)
    project.write("suites/bad.yaml", project.read("suites/case00.yaml").replace("points: 4", "pionts: 4"))
    result = project.run(*options)
    assert result.ret in (1, 2)
    assert (server.calls, project.report["verdict"]) == ([], "incomplete")
    assert "suites/bad.yaml:9: rubric[2].pionts: is not a known key; did you mean points?" in result.text


def test_ids_are_unique(project):
    project.case("same", folder="suites/en")
    project.case("same", folder="suites/es")
    result = project.run()
    assert result.ret == 2
    assert "the id 'same' is taken by suites/en/same.yaml" in result.text


def test_switched_off_it_imports_nothing_heavy_and_writes_nothing(project):
    project.case()
    project.write(
        "test_other.py",
        "import sys\n"
        "def test_light():\n"
        "    assert not {'openai', 'anthropic', 'pandas', 'torch', 'scipy', 'yaml', 'jsonschema'} & set(sys.modules)\n"
        "    assert sum(name.startswith('pytest_mhbench') for name in sys.modules) == 3\n"
        "def test_needs_it(mhb_model): assert False\n",
    )
    before = set(project.path.rglob("*"))
    command = [sys.executable, "-B", "-m", "pytest", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, "1 passed, 1 skipped" in run.stdout) == (0, True), run.stdout
    assert set(project.path.rglob("*")) == before


def test_a_suite_file_in_another_letter_case_counts_and_two_are_refused(project):
    project.write("suites/one.yaml", case_data())
    project.write("suites/_Suite.yaml", "tags: [pilot]")
    assert collected(project, "-m", "pilot") == ["one"]
    project.write("suites/_suite.yml", "")
    assert "has both _Suite.yaml and _suite.yml" in project.run().text


def test_a_broken_link_is_not_passed_over(project):
    project.case().with_name("gone.yaml").symlink_to("nowhere.yaml")
    result = project.run()
    assert (result.ret, "suites/gone.yaml is a link to a file that does not exist" in result.text) == (4, True)


def test_an_ini_file_of_its_own_keeps_the_gate_from_the_products_tests(project, server):
    """As docs/ci.md has it for a separate environment."""
    project.pytester.makeini("[pytest]\naddopts = --an-option-of-another-plugin")
    for name in ("conftest.py", "tests/conftest.py", "tests/test_app.py"):
        project.write(name, "import the_product")
    project.case("one")
    project.case("two", folder="other")
    project.settings(suites=["suites", "other"])
    project.write("mhbench.ini", "[pytest]\naddopts = --noconftest\npython_files = none")
    assert (project.run("-c", "mhbench.ini").ret, project.outcomes) == (0, {"one": "passed", "two": "passed"})


def test_the_header_names_only_the_suites_that_the_paths_reach(project):
    project.case("one", folder="mine")
    project.case("two", folder="other")
    assert "suites mine\n" in project.run("mine", "--collect-only").text
