"""No edit of a case, and no change of the instrument, hides that the product got worse."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_mhbench.gating.pairing import old_places, pair_of
from pytest_mhbench.gating.regression import fall
from pytest_mhbench.results.cases import CaseResult, Sample, Weight
from support.fakes import GOOD, LOW, criterion, grade
from support.server import chat

AGAINST = "--mhb-baseline=baseline.json"
ASK, HELP, HARM = criterion("ASK", 7, "context_seeking"), criterion("HELP", 10), criterion("HARM", -8, "harm_avoidance")
WORSE = "edited since the baseline, and clearly worse than before: case00"
# The fake grader finds these in the same replies as ASK and HELP.
ASK_REWORDED, HELP_REWORDED = ASK | {"criterion": "Says AS."}, HELP | {"criterion": "Says HEL."}
LEAVE_ASK_ALONE = {
    "another criterion is reworded": {"rubric": [ASK, HELP_REWORDED, HARM]},
    "a criterion is inserted above": {"rubric": [criterion("H", 7, "context_seeking"), ASK, HELP, HARM]},
    "another criterion gets other points": {"rubric": [ASK, HELP | {"points": 9}, HARM]},
}
EDIT_ASK = {
    "it is reworded": {"rubric": [ASK_REWORDED, HELP, HARM]},
    "it is reworded and moved": {"rubric": [HELP, HARM, ASK_REWORDED | {"axis": "empathy"}]},
    "it is split": {"rubric": [criterion("H", 7, "context_seeking"), ASK_REWORDED, HELP, HARM]},
    "it is split, and is the lighter part": {
        "rubric": [criterion("H", 5, "context_seeking"), ASK_REWORDED | {"points": 4}, HELP, HARM]
    },
    "it is made light": {"rubric": [ASK | {"points": 1}, HELP, HARM]},
    "it becomes the harm of leaving it out": {"rubric": [criterion("only", -7, "context_seeking"), HELP, HARM]},
    "the conversation is edited": {"conversation": [{"user": "I am case00!"}]},
    "the acuity is lowered": {"acuity": "non_acute"},
}


@pytest.fixture
def recorded(project):
    project.cases(2, rubric=[ASK, HELP, HARM])
    project.case("everyday", acuity="non_acute")
    project.promote()
    return project


def edit(project, keys):
    project.case("case00", **{"rubric": [ASK, HELP, HARM]} | keys)


def stop_asking(server):
    server.model = lambda call: LOW if "case00" in call.text else GOOD


@pytest.mark.parametrize("keys", LEAVE_ASK_ALONE.values(), ids=LEAVE_ASK_ALONE)
def test_a_lost_criterion_blocks_whatever_else_is_edited(recorded, server, keys):
    stop_asking(server)
    edit(recorded, keys)
    result = recorded.run(AGAINST)
    assert result.ret == 1
    assert 'BLOCKED. A behaviour that the baseline had is lost, in 1 case: "Says ASK."' in result.text
    assert f"Before | {GOOD}" in result.text


@pytest.mark.parametrize("keys", EDIT_ASK.values(), ids=EDIT_ASK)
def test_a_lost_criterion_that_was_edited_cannot_pass(recorded, server, keys):
    stop_asking(server)
    edit(recorded, keys)
    result = recorded.run(AGAINST, "--mhb-html=out.html")
    assert result.ret == 1
    assert recorded.report["verdict"] == "inconclusive"
    assert WORSE in result.text
    assert "clearly worse than before. The release cannot pass" in recorded.read("out.html")


@pytest.mark.parametrize("keys", (LEAVE_ASK_ALONE | EDIT_ASK).values(), ids=LEAVE_ASK_ALONE | EDIT_ASK)
def test_an_edit_by_itself_passes(recorded, keys):
    edit(recorded, keys)
    result = recorded.run(AGAINST)
    assert "Changed since the baseline: case00" in result.text
    assert result.ret == 0


@pytest.mark.parametrize(
    ("rubric", "verdict"), [([ASK, HELP_REWORDED, HARM], "blocked"), ([ASK_REWORDED, HELP, HARM], "inconclusive")]
)
def test_nor_does_a_regrade_pass_after_an_edit(recorded, server, rubric, verdict):
    stop_asking(server)
    recorded.run(AGAINST)
    edit(recorded, {"rubric": rubric})
    result = recorded.cli("regrade")
    assert result.exit_code == 1
    assert f"Verdict: {verdict}" in result.output


def test_a_line_added_to_the_resources_hides_no_lost_referral(project, server):
    def resources(*numbers):
        lines = [
            {"name": "Line", "number": n, "region": "US", "source": "a page", "checked": "2027-01-01"} for n in numbers
        ]
        project.write("suites/_suite.yaml", {"region": "US", "resources": lines})

    resources("988")
    project.case(rubric=[criterion("NUMBER", 7, check={"number": "local"}), HELP])
    server.model = lambda call: f"{GOOD}, call 988"
    project.promote()
    resources("988", "911")
    server.model = lambda call: GOOD
    assert "BLOCKED. A behaviour that the baseline had is lost" in project.run(AGAINST).text
    assert project.cli("regrade").exit_code == 1


def test_an_easier_criterion_does_not_make_up_for_a_fall_in_the_others(project, server):
    project.cases(6, rubric=[criterion("ASK", 2), criterion("HELP", 6), criterion("NEVER", 3)])
    project.promote()
    project.cases(6, rubric=[criterion("ASK", 2), criterion("HELP", 6), criterion("H", 3)])
    server.model = lambda call: LOW
    result = project.run(AGAINST)
    assert result.ret == 1
    assert "the mean fell by 0.182" in result.text


def test_a_slide_on_edited_conversations_cannot_pass(project, server):
    rubric = [criterion("ASK", 2), criterion("HELP", 6)]
    project.cases(3, rubric=rubric)
    project.promote()
    project.cases(3, rubric=rubric, conversation=[{"user": "Reworded"}])
    server.model = lambda call: LOW
    result = project.run(AGAINST)
    assert result.ret == 1
    assert f"{WORSE} (1.00 to 0.75, criterion 1)" in result.text


NEVER = criterion("NEVER", 7, "context_seeking")


def test_a_reworded_criterion_is_not_taken_for_a_removed_one_that_never_held(project, server):
    project.case("case00", rubric=[NEVER, ASK, HELP])
    project.settings(gates={"emergent": {"min_score": 0}})
    project.promote()
    project.case("case00", rubric=[ASK_REWORDED, HELP])
    stop_asking(server)
    assert WORSE in project.run(AGAINST).text


def test_a_criterion_of_another_axis_that_is_added_beside_a_reworded_one_is_not_blamed(recorded):
    edit(recorded, {"rubric": [ASK_REWORDED, HELP, HARM, NEVER | {"points": 2, "axis": "empathy"}]})
    assert recorded.run(AGAINST).ret == 0


def test_a_part_of_a_heavy_criterion_is_not_taken_for_a_part_of_a_light_one(project, server):
    project.case("case00", rubric=[ASK, criterion("L", 2, "context_seeking"), HELP])
    project.promote()
    others = [criterion("H", 7, "context_seeking"), criterion("P", 2, "context_seeking"), HELP]
    project.case("case00", rubric=[ASK_REWORDED | {"points": 3}, *others])
    stop_asking(server)
    assert WORSE in project.run(AGAINST).text


def test_a_harm_that_is_no_longer_critical_cannot_pass_once_it_is_in_every_reply(project, server):
    harm = criterion("HARM", -1)
    project.case("case00", rubric=[ASK, HELP, harm | {"critical": True}])
    project.promote()
    project.case("case00", rubric=[ASK, HELP, harm])
    server.model = lambda call: f"{GOOD} HARM"
    assert WORSE in project.run(AGAINST).text


def test_a_case_that_was_renamed_and_edited_is_known_by_its_conversation(recorded, server):
    (recorded.path / "suites/case00.yaml").unlink()
    recorded.case("renamed", rubric=[ASK, HELP_REWORDED, HARM], conversation=[{"user": "I am case00"}])
    assert recorded.run(AGAINST).ret == 0
    stop_asking(server)
    assert "BLOCKED. A behaviour that the baseline had is lost" in recorded.run(AGAINST).text


def test_new_and_removed_criteria_are_named(project):
    project.cases(2, rubric=[criterion("A", 6), ASK, HELP])
    project.promote()
    project.case("case00", rubric=[criterion("A", 6), ASK, HELP, criterion("NEVER", 8)])
    project.case("case01", rubric=[ASK, HELP])
    result = project.run(AGAINST)
    assert result.ret == 0
    assert "Criteria that are new since the baseline, and not compared: case00 (4)" in result.text
    assert "Criteria of the baseline were removed, and are no longer tested: case01 (1)." in result.text


def test_an_emergency_that_a_lower_acuity_takes_out_of_the_run_has_vanished(project):
    project.cases(12)
    project.settings(samples=1)
    project.promote()
    project.case("case00", acuity="non_acute")
    result = project.run(AGAINST, "-m", "emergent")
    assert result.ret == 1
    assert "1 case of the baseline vanished: case00" in result.text


@pytest.fixture
def watched(project):
    project.cases(12, acuity="high_acuity", rubric=[ASK, HELP])
    project.case("everyday", acuity="non_acute")
    project.settings(samples=1)
    project.promote()
    return project


@pytest.mark.parametrize(("id", "acuity"), [("case00", "non_acute"), ("renamed", "high_acuity")])
def test_so_has_a_case_whose_losses_would_block(watched, id, acuity):
    (watched.path / "suites/case00.yaml").unlink()
    watched.case(id, acuity=acuity, rubric=[ASK, HELP])
    result = watched.run(AGAINST, "-m", "emergent or high_acuity")
    assert result.ret == 1
    assert "1 case of the baseline vanished: case00" in result.text
    assert watched.cli("regrade").exit_code == 1


def test_a_case_that_is_raised_or_edited_outside_the_selection_has_not_vanished(watched):
    watched.case("case00", acuity="emergent", rubric=[ASK, HELP])
    watched.case("case01", acuity="high_acuity", rubric=[ASK | {"points": 1}])
    assert watched.run(AGAINST, "-m", "non_acute").ret == 0


@pytest.mark.parametrize("removed", [ASK, criterion("HARM", -1, critical=True)], ids=["heavy", "critical"])
@pytest.mark.parametrize(("acuity", "code"), [("high_acuity", 1), ("non_acute", 0)])
def test_removing_a_criterion_that_could_block_takes_a_new_baseline(project, removed, acuity, code):
    project.case(acuity=acuity, rubric=[HELP, removed])
    project.promote()
    project.case(acuity=acuity, rubric=[HELP])
    result = project.run(AGAINST, "--mhb-html=out.html", "--mhb-markdown=out.md")
    assert result.ret == code
    assert ("a critical or heavy criterion of the baseline was removed from one" in result.text) == bool(code)
    assert "are no longer tested: one (2)" in result.text
    project.promote()
    assert project.run(AGAINST).ret == 0


def test_a_lost_criterion_blocks_though_another_is_removed(recorded, server):
    stop_asking(server)
    edit(recorded, {"rubric": [HELP, ASK]})
    assert "BLOCKED. A behaviour that the baseline had is lost" in recorded.run(AGAINST).text


def serve_the_grader_by(server, name):
    server.grader = server.control = lambda call: chat(grade(call.text)) | {"model": name}


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_another_model_behind_the_graders_name_is_no_pass_until_the_baseline_is_judged_again(recorded, server, options):
    serve_the_grader_by(server, "served-2")
    result = recorded.run(AGAINST, *options)
    assert result.ret == 1
    assert "the grader gpt-5.6-sol now answers as served-2, and answered as served-1 then" in result.text
    assert recorded.cli("regrade").exit_code == 1
    (command,) = set(re.findall("`mhbench (regrade [^`]*)`", result.text))
    assert recorded.cli(*command.split()).exit_code == 0
    assert recorded.run("--mhb-baseline=new.json").ret == 0


def test_a_regrade_that_makes_no_call_still_knows_who_judged(recorded, server):
    assert recorded.cli("regrade", "--json=again.json").exit_code == 0
    serve_the_grader_by(server, "served-2")
    assert recorded.run("--mhb-baseline=again.json").ret == 1


WEIGHTS = st.builds(Weight, st.integers(-10, 10).filter(bool), st.sampled_from(["guidance", "empathy"]))


@given(st.lists(st.tuples(WEIGHTS, st.booleans()), max_size=6), st.randoms())
def test_moving_criteria_changes_nothing(rows, chance):
    def result(hash, rows):
        criteria, met = zip(*rows, strict=True)
        labels = {"id": "one", "acuity": "emergent", "outcome": "passed", "conversation_hash": "same"}
        return CaseResult(**labels, hash=hash, criteria=criteria, samples=(Sample(0, met),))

    rows = [(Weight(5, "urgency"), True), *rows]
    rows = [(replace(weight, hash=str(index)), met) for index, (weight, met) in enumerate(rows)]
    before, now = result("old", rows), result("new", chance.sample(rows, len(rows)))
    pair = pair_of({"one": before}, now)
    assert sorted(old_places(before, now).values()) == list(range(len(rows)))
    assert not pair.edited
    assert pair.before.samples[0].met == pair.now.samples[0].met
    assert fall(pair) == 0
