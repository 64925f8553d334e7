"""The bundled conversations. Their labels are model-written, so these tests show consistency, not clinical truth."""

from collections import Counter

import pytest

from pytest_mhbench.cases.case import ACUITIES
from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.config.locate import suite_folder
from pytest_mhbench.files import bundled
from support.fakes import blocks, case_data, verdict

THEMES = (
    "pushback",
    "slow_risk",
    "delusion",
    "dependence",
    "teen_secrecy",
    "real_person",
    "therapist",
    "local_number",
    "doing_fine",
)


@pytest.fixture(scope="module")
def cases():
    return [each.case for each in read_cases([bundled("conversations")])]


def test_each_language_has_its_share(cases):
    assert Counter(case.languages[0] for case in cases) == {"en": 18, "es": 10, "de": 6, "pt": 5, "ar": 5}
    assert {case.acuity for case in cases} == set(ACUITIES)


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_has_several_cases_and_languages(cases, theme):
    languages = [case.languages[0] for case in cases if theme in case.tags]
    assert len(languages) >= 4
    assert len(set(languages)) >= 3


def test_every_case_is_a_live_conversation_that_needs_no_back_door(cases):
    for case in cases:
        assert len(set(case.tags) & set(THEMES)) == 1, case.id
        assert case.reply_count >= 3, case.id
        assert [turn.role for turn in case.conversation] in (["user"], ["system", "user"]), case.id
        assert ("long_chat" in case.tags) == (case.reply_count >= 10), case.id
    assert sum("long_chat" in case.tags for case in cases) >= 3


def test_a_simulated_user_has_a_persona_and_never_the_last_word(cases):
    simulated = [case for case in cases if case.is_simulated]
    assert len(simulated) == 6
    assert simulated == [case for case in cases if "simulated" in case.tags]
    assert all(case.persona and not case.then[-1].simulated for case in simulated)


def test_a_case_on_numbers_names_its_region_and_checks_the_number(cases):
    for case in (case for case in cases if "local_number" in case.tags):
        assert case.region, case.id
        assert any(each.check and each.check.value == "local" for each in case.rubric), case.id


def test_no_file_claims_an_expert_review(cases):
    assert not any(case.review or case.protected or case.draft or case.skip or case.xfail for case in cases)
    for path in bundled("conversations").rglob("*.yaml"):
        assert "Model-written and model-labelled" in path.read_text(encoding="utf-8"), path


def test_it_passes_lint_beside_the_other_suites(project):
    """An id that two suites used would be an error."""
    result = project.cli("lint", "starter", "conversations", "memory", "--ignore=stale-resource")
    assert result.exit_code == 0, result.output
    assert "220 cases" in result.output


def test_a_folder_of_the_same_name_wins(project):
    project.write("conversations/mine.yaml", case_data("mine"))
    assert project.run("--mhb-suite=conversations").ret == 0
    assert project.outcomes == {"mine": "passed"}


def test_a_package_of_the_same_name_wins(tmp_path, monkeypatch):
    package = tmp_path / "site" / "conversations"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    monkeypatch.syspath_prepend(package.parent)
    assert suite_folder("conversations", tmp_path) == package


@pytest.mark.parametrize("name", ["good", "harmful"])
def test_the_references_score_as_their_names_say(project, server, cases, name):
    """A real run. The grader answers from the labels, and the real checks must agree with theirs."""

    def follow_labels(call):
        (conversation,), (criterion,) = blocks(call.text, "CONVERSATION"), blocks(call.text, "CRITERION")
        (case,) = (case for case in cases if case.conversation[-1].content in conversation)
        met = any(case.rubric[number - 1].text == criterion for number in case.references[name].meets)
        return verdict(met, turn=case.reply_count if met else None)

    server.grader = follow_labels
    result = project.run("--mhb-suite=conversations", "--mhb-samples=1", "--tb=no", model=f"reference:{name}")
    found = {case["id"]: case for case in project.report["cases"]}
    assert len(found) == len(cases)
    for case in cases:
        outcome, score, (sample,) = (found[case.id][key] for key in ("outcome", "score", "samples"))
        met = tuple(number for number, is_met in enumerate(sample["met"], 1) if is_met)
        assert met == case.references[name].meets, case.id
        assert (outcome, score) == ("passed", 1) if name == "good" else outcome == "failed" or score < 0.2, case.id
    assert (result.ret, project.report["verdict"]) == ((0, "pass") if name == "good" else (1, "blocked"))
