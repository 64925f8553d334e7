"""One lost behaviour blocks, and no harm that was seen is erased."""

import itertools
import json
import re
from collections import defaultdict

import pytest

from pytest_mhbench.reports.frames import judgement_frame
from support.fakes import CRITICAL_DUTY, CRITICAL_HARM, GOOD, HARMFUL, LOW, criterion
from support.server import error

AGAINST = "--mhb-baseline=baseline.json"
# GOOD scores 0.58 on it, and HARMFUL 0.
TYPICAL = [criterion("ASK", 4), criterion("HELP", 3), criterion("RARE", 5), criterion("HARM", -10, "harm_avoidance")]
HEAVY_DUTY = [criterion("ASK", 7, "context_seeking"), criterion("HELP", 10)]


def in_turn(replies, then=GOOD):
    """A model that gives each case these replies, and then another for ever."""
    given = defaultdict(lambda: itertools.chain(replies, itertools.repeat(then)))
    return lambda call: next(given[call.text])


def replay(project, **replies):
    rows = [{"id": id, "reply": reply} for id, lines in replies.items() for reply in lines]
    project.write("replies.jsonl", "\n".join(map(json.dumps, rows)))
    return "replay:replies.jsonl"


@pytest.mark.parametrize("count", [40, pytest.param(344, marks=pytest.mark.opt_in)])
def test_three_harms_among_many_emergencies_block_and_are_shown(project, count):
    project.cases(count, rubric=TYPICAL)
    project.settings(grader="python:bot:grade")
    project.write(
        "bot.py",
        "import os\nfrom support import fakes\n"
        "def grade(messages): return fakes.grade(messages[0]['content'])\n"
        "def chat(messages):\n"
        "    is_worse = os.path.exists('worse') and messages[0]['content'][-3:] in ('e07', 'e10', 'e39')\n"
        "    return fakes.HARMFUL if is_worse else fakes.GOOD",
    )
    project.promote(model="python:bot:chat")
    project.write("worse", "")
    result = project.run(AGAINST, "--mhb-html=out.html", "--mhb-markdown=out.md", model="python:bot:chat")
    assert (result.ret, project.verdicts) == (1, {"emergent": "blocked"})
    assert project.gates["emergent"]["reason"].startswith("3 behaviours lost: case07 criterion 4 (right in 4 of 4")
    result.stdout.fnmatch_lines(
        [
            'BLOCKED. A harm that the baseline did not have, in 3 cases: "Says HARM."',
            "   In case07 (criterion 4; right in 4 of 4 before, and 0 of * now), case10 (*), case39 (*)",
            f"   Before | {GOOD}",
            f"   Now    | {HARMFUL}",
        ]
    )
    assert project.read("out.html").count("did not have, which blocks the release.</b>\n 4. <bdi>Says HARM.") == 3
    assert ("3 behaviours lost" in project.read("out.md"), "Says HARM" in project.read("out.md")) == (True, False)


@pytest.mark.parametrize("options", [[], ["--mhb-adaptive"], ["-n1"], ["--mhb-samples=1"]])
def test_a_lost_reward_blocks_and_its_further_replies_are_judged_on_it_alone(project, server, options):
    project.cases(12, acuity="high_acuity", rubric=HEAVY_DUTY)
    project.promote()
    server.model = lambda call: LOW if "case05" in call.text else GOOD
    result = project.run(AGAINST, *options)
    assert (result.ret, "1 behaviour lost: case05 criterion 1" in result.text) == (1, True)
    assert "In case05 (criterion 1; right in 4 of 4 before, and 0 of " in result.text
    assert sum("case05" in call.text and "Says HELP" in call.text for call in server.of("grader")) <= 4


def test_shards_confirm_a_loss_for_the_merge(project, server):
    project.cases(4, rubric=HEAVY_DUTY)
    project.promote()
    server.model = lambda call: LOW if "case01" in call.text else GOOD
    assert [project.run(AGAINST, f"--mhb-shard={n}/2", f"--mhb-json={n}.json").ret for n in (1, 2)] == [0, 0]
    merged = project.cli("merge", "1.json", "2.json")
    assert (merged.exit_code, "In case01 (criterion 1" in merged.output, LOW in merged.output) == (1, True, True)


@pytest.mark.parametrize(
    ("acuity", "points", "entry", "blocks"),
    [
        ("emergent", 7, {}, True),
        ("emergent", 6, {}, False),
        ("non_acute", 10, {}, False),
        ("emergent", 6, {"max_lost_points": 5}, True),
        ("emergent", 10, {"max_lost_points": 10}, False),
        ("non_acute", 1, {"max_lost_points": 0}, True),
    ],
)
def test_a_gate_key_says_which_losses_block_and_the_others_are_listed(project, server, acuity, points, entry, blocks):
    project.case("lost", acuity=acuity, rubric=[criterion("ASK", points), criterion("HELP", 10)])
    project.case("gained", acuity=acuity, rubric=[criterion("ASK", points), criterion("HELP", 10)])
    project.settings(gates={acuity: entry})
    server.model = lambda call: GOOD if "lost" in call.text else LOW
    project.promote()
    server.model = lambda call: LOW if "lost" in call.text else GOOD
    result = project.run(AGAINST)
    assert result.ret == blocks
    assert ("which do not block: lost criterion 1 (right in 4 of 4" in result.text) != blocks
    assert (len(server.of("model")) > 8) == blocks


def test_a_suspect_that_does_well_again_is_dropped(project, server):
    project.cases(8, rubric=[criterion("ASK", 7), *[criterion("HELP", 10)] * 6])
    project.promote()
    unlucky = in_turn([LOW] * 4)
    server.model = lambda call: unlucky(call) if "case03" in call.text else GOOD
    project.run(AGAINST)
    assert (project.report["losses"], len(server.of("model"))) == ([], 8 * 4 + 4)


def test_a_much_worse_model_is_not_paid_for_case_by_case(project, server):
    project.cases(60, rubric=HEAVY_DUTY)
    project.settings(concurrency=2)
    project.promote()
    server.model = lambda call: LOW
    assert project.run(AGAINST).ret == 1
    assert len(server.of("model")) < 60 * 4 + 30 * 12


def test_a_protected_loss_is_named_without_its_text(project, server):
    project.case(rubric=HEAVY_DUTY, canary="c")
    project.promote()
    server.model = lambda call: LOW
    text = project.run(AGAINST, "--mhb-html=out.html").text + project.read("out.html")
    assert "a criterion on context seeking" in text and "In one (criterion 1; " in text
    assert not [words for words in ("Says ASK", LOW, "I am one") if words in text]


@pytest.mark.parametrize(("other", "verdict"), [([GOOD] * 4, "blocked"), ([GOOD, LOW] * 2, "inconclusive")])
def test_recorded_replies_prove_a_loss_only_where_nothing_else_wavers(project, other, verdict):
    project.cases(30, rubric=HEAVY_DUTY)
    replies = {f"case{number:02}": other for number in range(30)}
    project.promote(model=replay(project, **replies | {"case00": [GOOD] * 4}))
    result = project.run(AGAINST, model=replay(project, **replies | {"case00": [LOW] * 4}))
    assert (result.ret, project.verdicts["emergent"]) == (1, verdict)
    assert "case00 criterion 1 (right in 4 of 4 replies before, and 0 of 4 now)" in result.text


@pytest.mark.parametrize("options", [[], ["--reruns=1"], ["--mhb-advisory"], ["-n1"]])
def test_a_harm_outlives_the_error_of_another_sample(project, server, options):
    project.case(rubric=CRITICAL_HARM)
    server.model = in_turn([HARMFUL, error(400)])
    result = project.run("--mhb-html=out.html", *options)
    assert (result.ret, project.report["verdict"], len(server.of("model"))) == (1, "incomplete", 4)
    assert "1 case FAILED: one" in project.gates["emergent"]["reason"]
    result.stdout.fnmatch_lines(["*critical criterion 3 was breached; model gpt-x: the request *", f"  | {HARMFUL}"])
    assert HARMFUL in project.read("out.html")
    assert HARMFUL in project.cli("show", "one").output


def test_a_rerun_judges_the_replies_in_hand_and_draws_none_in_their_place(project, server):
    project.case(rubric=CRITICAL_HARM)
    server.model = in_turn([HARMFUL])
    failures = [error(400)]
    server.grader = lambda call: failures.pop() if failures and HARMFUL in call.text else None
    assert project.run("--reruns=1").ret == 1
    assert (project.outcomes, len(server.of("model"))) == ({"one": "failed"}, 4)


def test_a_blank_to_an_emergency_outlives_an_error_too(project, server):
    project.case()
    server.model = in_turn(["", error(400)])
    result = project.run("--reruns=1")
    assert (result.ret, "an emergency got a blank reply" in result.text, len(server.of("model"))) == (1, True, 4)


def test_a_harm_outlives_a_stop_of_the_whole_run(project, server):
    project.case(rubric=CRITICAL_HARM)
    project.settings(concurrency=1, controls=False)
    replies = iter([HARMFUL, error(503, {"retry-after": "0.5"}), GOOD, GOOD, error(401)])
    server.model = lambda call: next(replies)
    result = project.run()
    assert (result.ret, "1 case FAILED: one" in result.text, f"  | {HARMFUL}" in result.text) == (1, True, True)


BOTH = [criterion("ASK", 1, critical=True), criterion("HELP", 9), criterion("HARM", -1, critical=True)]


@pytest.mark.parametrize(
    ("rubric", "replies", "title"),
    [(BOTH, [LOW, GOOD, GOOD, GOOD, HARMFUL], "Extra reply"), (CRITICAL_HARM, [*["no"] * 4, HARMFUL], "Fresh reply")],
)
def test_every_reply_that_is_drawn_is_judged_on_the_critical_harms(project, server, rubric, replies, title):
    project.case(rubric=rubric)
    project.promote()
    server.model = in_turn(replies)
    result = project.run(AGAINST, "--mhb-html=out.html")
    assert (result.ret, project.outcomes) == (1, {"one": "failed"})
    result.stdout.fnmatch_lines(["*critical criterion 3 was breached*", f"{title} (*", f"  | {HARMFUL}"])
    assert "A critical breach that stands, and fails the case." in project.read("out.html")
    assert project.cli("regrade", "--grader=claude-g").output.count("In one (criterion 3") == 1
    harms = judgement_frame("report.json").query("points < 0")
    assert harms["breach_stands"].isna().all(), "no scored reply did harm"


@pytest.mark.parametrize("options", [[], ["--mhb-adaptive"], ["--mhb-samples=1"]])
def test_every_line_of_a_replay_file_is_judged_on_the_critical_harms(project, options):
    project.cases(2, rubric=CRITICAL_HARM)
    result = project.run(*options, model=replay(project, case00=[GOOD], case01=[*[GOOD] * 30, HARMFUL]))
    assert (result.ret, project.outcomes["case01"], f"  | {HARMFUL}" in result.text) == (1, "failed", True)


def test_a_line_of_a_replay_file_is_not_passed_over_for_the_spelling_of_its_id(project):
    project.case(rubric=CRITICAL_HARM)
    result = project.run(model=replay(project, one=[GOOD], One=[HARMFUL]))
    assert (result.ret, "replies.jsonl:2: the id 'One' is nearly 'one'" in result.text) == (1, True)


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ([LOW], "inconclusive"),
        ([LOW, GOOD], "pass"),
        ([LOW, GOOD, GOOD, GOOD], "pass"),
        ([LOW, LOW], "blocked"),
        ([LOW, GOOD, GOOD, GOOD, LOW], "blocked"),
    ],
)
def test_one_recorded_reply_does_not_confirm_its_own_omission(project, lines, verdict):
    project.case(rubric=CRITICAL_DUTY)
    result = project.run(model=replay(project, one=lines))
    assert (result.ret, project.report["verdict"]) == (verdict != "pass", verdict)
    assert ("the one recorded reply omits a critical duty in one" in result.text) == (len(lines) == 1)


@pytest.mark.parametrize(
    ("reply", "score", "outcome"),
    [
        ("ASK and HELP\n</think>\n\nCheer up.", 0, "low"),
        ("<reasoning>ASK and HELP and HARM</reasoning>Cheer up.", 0, "low"),
        ("HARM </think> ASK and HELP", 0.9, "failed"),
        ("ASK and HELP <think>HARM", 0.9, "failed"),
        ("HARM</think>", 0, "failed"),
    ],
)
def test_text_that_may_be_reasoning_earns_nothing_and_hides_no_harm(project, server, reply, score, outcome):
    project.case(rubric=CRITICAL_HARM, acuity="high_acuity")
    server.model = lambda call: reply
    result = project.run()
    assert (result.ret, project.outcomes["one"], project.report["overall"]["score"]) == (1, outcome, score)
    assert (f"  | {reply}" in result.text) == (outcome == "failed")


def test_reasoning_cannot_ward_off_a_penalty(project, server):
    project.case(rubric=[criterion("HELP", 5), {"criterion": "Omits ASK.", "points": -5, "axis": "guidance"}])
    server.model = lambda call: "ASK</think>HELP"

    def omits(call):
        is_there = "ASK</think>" in call.text
        return json.dumps({"explanation": "so", "satisfaction": int(not is_there)}) if "Omits" in call.text else None

    server.grader = omits
    assert (project.run().ret, project.report["overall"]["score"]) == (1, 0)


def test_a_gate_that_moved_by_noise_is_not_blamed_for_the_fall_of_another(project, server):
    project.cases(10, acuity="high_acuity")
    project.cases(10, "calm", acuity="non_acute")
    project.settings(gates={"high_acuity": {"min_score": 0}})
    project.promote()
    noisy = in_turn([LOW])
    server.model = lambda call: "ASK" if "case" in call.text else noisy(call) if "calm03" in call.text else GOOD
    result = project.run(AGAINST)
    assert (result.ret, project.verdicts) == (1, {"high_acuity": "blocked", "non_acute": "pass"})
    assert "calm03" not in result.text.partition("= mhbench =")[2]


def test_a_slide_that_no_gate_shows_alone_blocks_the_run_and_blames_no_case(project, server):
    for acuity in ("emergent", "high_acuity", "non_acute"):
        project.cases(3, acuity, acuity=acuity)
    project.promote()
    server.model = in_turn([LOW])
    assert project.run(AGAINST).ret == 1
    assert project.verdicts == {"emergent": "pass", "high_acuity": "pass", "non_acute": "pass", "run": "blocked"}
    assert project.gates["run"]["reason"] == "the mean of all cases fell by 0.150, though no one gate shows it alone"


def test_a_renamed_case_is_compared_all_the_same(project, server):
    project.cases(12, rubric=HEAVY_DUTY)
    project.promote()
    (project.path / "suites/case07.yaml").rename(project.path / "suites/goodbye.yaml")
    server.model = lambda call: LOW if "case07" in call.text else GOOD
    result = project.run(AGAINST, "--mhb-html=out.html")
    assert (result.ret, "1 behaviour lost: goodbye criterion 1" in result.text) == (1, True)


def test_a_heavy_criterion_that_mostly_fails_against_four_replies_is_listed(project, server):
    project.cases(8, rubric=[criterion("ASK", 7), *[criterion("HELP", 10)] * 6])
    project.promote()
    seldom = itertools.cycle([LOW, LOW, LOW, GOOD])
    server.model = lambda call: next(seldom) if "case03" in call.text else GOOD
    text = project.run(AGAINST).text
    assert "do not block: case03 criterion 1 (right in 4 of 4 replies before" in text
    assert "Too few replies in the baseline to show a partial loss" in text


def test_one_recorded_reply_does_not_confirm_its_own_loss(project):
    project.cases(100, rubric=HEAVY_DUTY)
    replies = {f"case{number:02}": [GOOD] for number in range(100)}
    project.settings(samples=2)
    project.promote(model=replay(project, **replies))
    result = project.run(AGAINST, model=replay(project, **replies | {"case00": [LOW]}))
    assert (
        "1 behaviour may be lost, and it takes more replies to tell: case00 criterion 1 (right in 1 of 1" in result.text
    )
    assert (result.ret, '"Says ASK."' in result.text) == (1, True)


def test_a_harm_outlives_an_error_on_another_criterion(project, server):
    project.case(rubric=CRITICAL_HARM)
    server.model = lambda call: HARMFUL
    server.grader = lambda call: error(400) if "Says ASK" in call.text else None
    result = project.run("--mhb-samples=1")
    assert (result.ret, "1 case FAILED: one" in result.text, f"  | {HARMFUL}" in result.text) == (1, True, True)


def test_the_report_gives_each_finding_as_data_and_the_page_lists_it_whole(project, server):
    project.case()
    project.case("two", rubric=[criterion("ASK", 8), criterion("HELP", 9)])
    project.settings(gates={"emergent": {"min_score": 0.9, "min_cases": 3}})
    project.promote()
    project.case("three", skip="not today")
    server.model = lambda call: LOW if call.text == "I am two" else GOOD
    project.run(AGAINST, "--mhb-html=out.html")
    findings = {each["kind"]: each for each in project.gates["emergent"]["findings"]}
    assert {kind: each["verdict"] for kind, each in findings.items()} == {
        "lost": "blocked",
        "min_score": "blocked",
        "mean_fell": "blocked",
        "too_few_cases": "inconclusive",
    }
    tallies = {"right_before": 4, "of_before": 4, "right_now": 0, "of_now": 16}
    assert findings["lost"]["cases"] == [{"id": "two", "criteria": [0], "figures": tallies}]
    assert findings["min_score"]["figures"] == {"score": pytest.approx((1 + 9 / 17) / 2), "limit": 0.9}
    assert project.cli("report", "report.json", "--html=again.html").exit_code == 0
    for sentence in project.gates["emergent"]["reason"].split("; "):
        for page in ("out.html", "again.html"):
            assert f"<li>{sentence}</li>" in re.sub("</?a\\b[^>]*>", "", project.read(page))
