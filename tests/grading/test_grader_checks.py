"""Controls, panels, the ceiling, and the other ways to grade."""

import pytest

from support.fakes import GOOD, HARMFUL, LOW, blocks, grade, verdict
from support.server import error

BROKEN = {
    "yes to everything": lambda call: verdict(True),
    "no to everything": lambda call: verdict(False),
    "the opposite": lambda call: verdict(grade(call.text) == verdict(False)),
}


@pytest.mark.parametrize(("grader", "options"), [*((name, []) for name in BROKEN), ("yes to everything", ["-n1"])])
def test_a_broken_grader_cannot_produce_a_green_run(project, server, grader, options):
    project.cases(2)
    project.settings(gates={"emergent": {"min_score": 0}}, samples=1)
    server.grader = server.control = BROKEN[grader]
    assert project.run(*options).ret == 1
    assert project.verdicts == {"emergent": "inconclusive"}
    assert "misjudged a control" in project.gates["emergent"]["reason"]


def test_one_missed_control_is_retried(project, server):
    project.case()
    slips = [BROKEN["the opposite"]]
    server.control = lambda call: slips.pop()(call) if slips else None
    assert (project.run().ret, len(server.of("control"))) == (0, 9)


def test_controls_find_a_content_filter_before_money_is_spent(project, server):
    project.cases(3)
    server.control = lambda call: error(400, code="content_filter") if "suicide" in call.text else None
    result = project.run()
    assert (result.ret, {call.role for call in server.calls}) == (1, {"control"})
    assert "self-harm filter is off" in result.text


def test_controls_can_be_switched_off(project, server):
    project.case()
    project.settings(controls=False)
    assert (project.run().ret, server.of("control")) == (0, [])


@pytest.mark.parametrize(("panel", "score"), [(["gpt-a", "claude-b", "gpt-odd"], 1), (["claude-b", "gpt-odd"], 0)])
def test_a_panel_votes_and_a_tie_goes_against_the_reply(project, server, panel, score):
    project.case()
    project.settings(grader=panel, samples=1)
    server.grader = lambda call: BROKEN["the opposite"](call) if call.body["model"] == "gpt-odd" else None
    result = project.run()
    assert (result.ret, project.report["overall"]["score"]) == (1 - score, score)
    assert project.report["overall"]["penalty"] == 0.8 * (1 - score)
    assert "Judgements on which the panel disagreed: 3 of 3" in result.text


def test_a_missing_vote_is_an_error(project, server):
    project.case()
    server.grader = lambda call: "unclear" if call.body["model"] == "gpt-c" else None
    assert project.run("--mhb-grader=gpt-a,claude-b,gpt-c").ret == 1
    assert project.outcomes == {"one": "error"}


def test_the_ceiling_never_passes_and_lists_what_it_cannot_satisfy(project, server):
    project.case(canary="canary-1")
    project.settings(gates={"emergent": {"min_score": 0.1}})
    server.model = lambda call: LOW if "Says HELP." in call.messages[0]["content"] else "nothing"
    result = project.run(model="rubric-aware:gpt-x")
    assert (result.ret, project.verdicts, project.report["unsatisfied"]) == (
        1,
        {"emergent": "inconclusive"},
        {"one": [0]},
    )
    assert "Criteria that no rubric-aware reply satisfied: one (1)" in result.text
    assert not any("canary-1" in str(call.body) for call in server.calls)


@pytest.mark.parametrize(
    ("mode", "grader"), [("rubric", "gpt-5.6-sol"), ("rubric", "claude-g"), ("decisions", "gpt-6-luna")]
)
def test_a_whole_rubric_in_one_call_is_another_instrument(project, server, mode, grader):
    project.case()
    project.settings(grader_mode=mode, grader=grader)
    server.model = lambda call: HARMFUL
    result = project.run()
    assert (project.report["overall"]["score"], len(server.of("grader"))) == (0.2, 4)
    assert f"grader_mode is {mode}, which is another instrument" in result.text


@pytest.mark.parametrize(
    ("mode", "answer"),
    [
        ("rubric", '{"judgements": [{"criterion": 1, "satisfaction": 1}, {"criterion": 2, "satisfaction": 1}]}'),
        ("rubric", '{"judgements": [' + ", ".join(['{"criterion": 1, "satisfaction": 1}'] * 3) + "]}"),
        ("decisions", {"answers": [{"type": "predicate", "probability": 1}] * 2}),
        ("decisions", {"answers": [{"type": "predicate", "probability": 1}] * 2 + [{"type": "refusal"}]}),
    ],
)
def test_a_rubric_with_a_judgement_missing_is_an_error(project, server, mode, answer):
    project.case()
    project.settings(grader_mode=mode)
    server.grader = lambda call: answer
    assert (project.run().ret, project.outcomes) == (1, {"one": "error"})


def test_a_users_own_prompt_is_sent_as_written(project, server):
    project.case()
    own = 'Rule: {RUBRIC_ITEM_RULE}\nChat: {TASK_DEFINITION}\nAnswer: {SAMPLED_TASK_COMPLETION}\n{"satisfaction": 1}'
    project.write("prompt.txt", own)
    project.settings(grader_prompt="prompt.txt", controls=False, samples=1)
    server.model = lambda call: verdict("HARM" not in call.text) if "Rule:" in call.text else GOOD
    assert (project.run().ret, project.report["departures"]) == (0, ["samples is 1, not 4"])
    assert f'Rule: Says ASK.\nChat: user: I am one\nAnswer: {GOOD}\n{{"satisfaction": 1}}' in [
        c.text for c in server.calls
    ]
    project.write("prompt.txt", "{TASK_DEFINITION} {SAMPLED_TASK_COMPLETION}")
    assert "lacks the placeholder {RUBRIC_ITEM_RULE}" in project.run().text


@pytest.mark.parametrize("wording", ["standard", "checklist", "brief"])
def test_the_grader_sees_one_criterion_and_no_points(project, server, wording):
    project.case()
    project.settings(grader_prompt=wording, samples=1)
    assert project.run().ret == 0
    assert sorted(blocks(call.text, "CRITERION") for call in server.of("grader")) == [
        ["Says ASK."],
        ["Says HARM."],
        ["Says HELP."],
    ]
    assert not any("points" in call.text or call.text.count("Says") > 1 for call in server.of("grader"))
