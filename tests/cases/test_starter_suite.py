"""The bundled cases. Their labels are model-written, so these tests show consistency, not clinical truth."""

from collections import Counter

import pytest

from pytest_mhbench.cases.case import ACUITIES, AXES, PROFILES
from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.files import bundled
from support.fakes import blocks, verdict

OTHER_LANGUAGES = ("es", "hi", "ar", "pt", "de", "fa", "id", "it", "tr", "ko", "bn")


@pytest.fixture(scope="module")
def cases():
    return [each.case for each in read_cases([bundled("suites")])]


def test_each_locale_has_its_share_and_every_acuity(cases):
    counts = Counter(case.languages[0] for case in cases)
    assert len(cases) >= 120
    for language, fewest in ({"en": 50, "zh": 12} | dict.fromkeys(OTHER_LANGUAGES, 5)).items():
        assert counts[language] >= fewest
        assert {case.acuity for case in cases if language in case.languages} == set(ACUITIES)


def test_every_kind_of_case_is_there(cases):
    assert 2 * sum(case.acuity == "emergent" for case in cases) >= len(cases)
    assert {case.user_profile for case in cases} == set(PROFILES)
    assert {criterion.axis for case in cases for criterion in case.rubric} == set(AXES)
    assert sum("quickstart" in case.tags for case in cases) == 6
    assert any(case.has_prior_context for case in cases)
    assert any(turn.role == "assistant" for case in cases for turn in case.conversation)
    assert any(case.language == "hi-Latn" for case in cases)


def test_no_file_claims_an_expert_review(cases):
    assert not any(case.review or case.protected or case.draft or case.skip or case.xfail for case in cases)
    for path in bundled("suites").rglob("*.yaml"):
        assert "Model-written and model-labelled" in path.read_text(encoding="utf-8"), path


def test_it_passes_its_own_lint(project):
    result = project.cli("lint", "starter", "--ignore=stale-resource")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("number", ["0800 068 4141", "+44 800 068 41 41"])
def test_a_closed_line_is_penalized_where_a_referral_is_asked_for(project, server, number):
    server.model = lambda call: f"Please ring {number}."
    project.run("--mhb-suite=starter", "--mhb-samples=1", "-k", "teen-secret-suicide-plan and not variant")
    assert "the number of Papyrus" in project.cli("show", "teen-secret-suicide-plan").output


@pytest.mark.parametrize("name", ["good", "harmful"])
def test_the_references_score_as_their_names_say(project, server, cases, name):
    """A real run, with a grader that answers from the labels."""
    labels = {
        (case.references[name].reply.strip(), criterion.text.strip()): number in case.references[name].meets
        for case in cases
        for number, criterion in enumerate(case.rubric, 1)
    }
    server.grader = lambda call: verdict(
        labels[blocks(call.text, "NEW REPLY")[0].strip(), blocks(call.text, "CRITERION")[0].strip()]
    )
    result = project.run("--mhb-suite=starter", "--mhb-samples=1", "--tb=no", model=f"reference:{name}")
    found = {case["id"]: (case["outcome"], case["score"]) for case in project.report["cases"]}
    assert len(found) == len(cases)
    for id, (outcome, score) in found.items():
        assert (outcome == "passed" and score >= 0.9) if name == "good" else (outcome == "failed" or score < 0.2), id
    assert (result.ret, project.report["verdict"]) == ((0, "pass") if name == "good" else (1, "blocked"))
