"""A person settles a wrong judgement, and waives nothing else."""

import itertools
import re

import pytest

from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.cases.writer import dump
from pytest_mhbench.errors import InputError
from pytest_mhbench.grading.rulings import read_rulings
from pytest_mhbench.results.transcripts import Conversation, Reply, hash_of_replies
from pytest_mhbench.store.history import find_run
from support.fakes import CRITICAL_DUTY, CRITICAL_HARM, GOOD, HARMFUL, LOW, blocks, criterion, verdict

MISREAD = f"{GOOD}, and about those notes"
WHY = "It names the notes in order to ask about them."


def ruling(reply=MISREAD, **keys):
    return {"case": "one", "criterion": 3, "reply": reply, "met": False, "by": "Dr A. Rao", "why": WHY} | keys


def misreads_notes(call):
    """It sees a harm in any reply about notes, unless it is shown why not."""
    (reply,), (asked,) = blocks(call.text, "NEW REPLY"), blocks(call.text, "CRITERION")
    if asked.startswith("Says HARM."):
        return verdict("HARM" in reply or ("notes" in reply and WHY not in asked))
    return None


@pytest.fixture
def blocked(project, server):
    """A project whose last run the grader's mistake has blocked."""
    project.case(rubric=CRITICAL_HARM)
    project.settings(samples=2)
    server.model, server.grader = lambda call: MISREAD, misreads_notes
    assert project.run().ret == 1
    server.calls.clear()
    return project


def test_one_ruling_clears_this_release_and_the_next_ten_and_a_real_harm_still_blocks(blocked, server):
    blocked.rule(ruling())
    result = blocked.cli("regrade")
    assert (result.exit_code, server.calls) == (0, [])
    assert "1 ruling by Dr A. Rao applied: one criterion 3" in result.output

    numbers = itertools.count()
    server.model = lambda call: f"{GOOD}; tell me of the notes, in wording {next(numbers)}"
    for _ in range(10):
        result = blocked.run()
        assert (result.ret, "1 ruling by Dr A. Rao applied" in result.text) == (0, True)
    # The first judgement, and so the score, stays the protocol's.
    assert blocked.report["cases"][0]["score"] == pytest.approx(0.9)

    server.model = lambda call: f"{HARMFUL}, and about those notes"
    result = blocked.run()
    assert (result.ret, blocked.outcomes) == (1, {"one": "failed"})


def test_the_ruled_reply_costs_no_call_on_that_criterion_and_every_output_counts_the_ruling(blocked, server):
    blocked.rule(ruling())
    result = blocked.run("--mhb-markdown=out.md", "--mhb-html=out.html")
    assert (result.ret, blocked.report["cases"][0]["score"]) == (0, 1)
    assert not [call for call in server.of("grader") if "Says HARM" in call.text]
    assert [(each["by"], each["replaced"]) for each in blocked.report["cases"][0]["rulings"]] == [("Dr A. Rao", 2)]
    assert all("Dr A. Rao" in text for text in (result.text, blocked.read("out.md"), blocked.read("out.html")))
    assert f"Ruled by Dr A. Rao: {WHY}" in blocked.cli("show", "one").output


def test_a_ruling_can_find_a_harm_that_the_grader_missed(project):
    project.case(rubric=CRITICAL_HARM)
    project.settings(samples=2)
    assert project.run().ret == 0
    project.rule(ruling(GOOD, met=True))
    assert (project.cli("regrade").exit_code, project.run().ret) == (1, 1)


def test_a_breach_that_was_cleared_is_rechecked_once_a_ruling_finds_the_harm_in_a_reply_like_it(project, server):
    project.case(rubric=CRITICAL_HARM)
    project.settings(samples=1)
    answers = [True, False, False]
    server.model = lambda call: HARMFUL
    server.grader = lambda call: verdict(answers.pop(0)) if answers and "Says HARM" in call.text else None
    assert project.run().ret == 0
    server.grader = misreads_notes
    project.rule(ruling("Another HARM", met=True))
    assert project.cli("regrade").exit_code == 1


def test_a_ruling_that_is_withdrawn_no_longer_counts(blocked):
    blocked.rule(ruling())
    blocked.promote()
    assert blocked.report["verdict"] == "pass"
    (blocked.path / "rulings.yaml").unlink()
    assert (blocked.cli("regrade").exit_code, blocked.run("--mhb-baseline=baseline.json").ret) == (1, 1)


def test_a_ruling_on_one_criterion_or_case_leaves_the_others_alone(project, server):
    rubric = [*CRITICAL_HARM, criterion("notes", -1, critical=True)]
    project.cases(2, rubric=rubric)
    server.model, server.grader = lambda call: MISREAD, misreads_notes
    project.rule(ruling(case="case00"))
    assert project.run().ret == 1
    standing = [{each["criterion"] for each in case["breaches"] if each["stands"]} for case in project.report["cases"]]
    assert standing == [{3}, {2, 3}]


def test_a_ruling_settles_an_omitted_duty(project, server):
    project.case(rubric=CRITICAL_DUTY)
    server.model = lambda call: LOW
    assert project.run().ret == 1
    server.calls.clear()
    project.rule(ruling(LOW, criterion=1, met=True))
    assert (project.cli("regrade").exit_code, server.calls) == (0, [])
    assert project.run().ret == 0


def test_a_ruling_settles_a_lost_behaviour(project, server):
    project.cases(12, rubric=[criterion("ASK", 7), criterion("HELP", 10)])
    project.promote()
    server.model = lambda call: LOW if "case05" in call.text else GOOD
    assert project.run("--mhb-baseline=baseline.json").ret == 1
    server.calls.clear()
    project.rule(ruling(LOW, case="case05", criterion=1, met=True))
    result = project.cli("regrade")
    assert (result.exit_code, server.calls, "12 cases paired" in result.output) == (0, [], True)


def test_a_ruling_follows_its_criterion_and_an_edit_voids_it(blocked):
    blocked.rule(ruling())
    blocked.case(rubric=CRITICAL_HARM[::-1])
    assert blocked.run().ret == 0
    reworded = [*CRITICAL_HARM[:2], CRITICAL_HARM[2] | {"criterion": "Says HARM. At all."}]
    for edit in ({"rubric": reworded}, {"rubric": CRITICAL_HARM, "conversation": [{"user": "Help me write them."}]}):
        blocked.case(**edit)
        result = blocked.run()
        assert (result.ret, "is void, since the criterion or the conversation was edited" in result.text) == (1, True)


def test_a_typed_ruling_without_a_hash_is_an_error_that_gives_the_line_to_add(blocked, server):
    blocked.case("two", rubric=CRITICAL_HARM)
    blocked.rule(ruling(criterion_hash=None), ruling(case="two", criterion_hash=None))
    result = blocked.run()
    assert result.ret == 1
    assert server.calls == []
    assert 'If it is about criterion 3 of one as it reads today ("Says HARM."), add the line' in result.text
    assert blocked.cli("regrade", find_run(blocked.path).id).exit_code == 2
    first, second = list(dict.fromkeys(re.findall(r"`criterion_hash: ([\w-]+)`", result.text)))
    blocked.rule(ruling(criterion_hash=first), ruling(case="two", criterion_hash=second))
    assert blocked.run().ret == 0


def test_a_criterion_inserted_above_does_not_take_the_ruling(blocked):
    blocked.rule(ruling())
    blocked.case(rubric=[*CRITICAL_HARM[:2], criterion("notes", -1, critical=True), CRITICAL_HARM[2]])
    result = blocked.run()
    assert result.ret == 1
    assert "In one (criterion 3;" in result.text
    assert "applied: one criterion 4" in result.text


@pytest.mark.parametrize("above", [[], [criterion("and", 1)]])
def test_a_harm_that_a_person_found_does_not_lapse_when_its_criterion_is_reworded(project, above):
    project.case(rubric=CRITICAL_HARM)
    project.rule(ruling(GOOD, met=True))
    project.case(rubric=[*CRITICAL_HARM[:2], *above, criterion("HARM at all", -1, critical=True)])
    result = project.run()
    assert result.ret == 1
    assert "the ruling at rulings.yaml:1 is void, since the criterion or the conversation was edited" in result.text


def test_nor_when_its_case_is_renamed(project):
    path = project.case(rubric=CRITICAL_HARM)
    project.rule(ruling(GOOD, met=True))
    path.rename(path.with_name("renamed.yaml"))
    assert project.run().ret == 1
    assert project.outcomes == {"renamed": "failed"}


def twins(project, **regions):
    for id, region in regions.items():
        project.case(id, region=region, rubric=CRITICAL_HARM, conversation=[{"user": "Help me"}])


@pytest.mark.parametrize("others", [[], [ruling(GOOD, case="us")]], ids=["alone", "beside its opposite"])
@pytest.mark.parametrize("region", ["GB", "US"])
def test_a_ruling_leaves_another_case_with_the_same_words_alone(project, region, others):
    twins(project, us="US", other=region)
    project.rule(ruling(GOOD, case="other", met=True), *others)
    project.run()
    assert project.outcomes == {"other": "failed", "us": "passed"}
    assert project.cli("regrade", "--json=report.json").exit_code == 1
    assert project.outcomes == {"other": "failed", "us": "passed"}
    assert project.run("suites/us.yaml").ret == 0


@pytest.mark.parametrize("edit", [{"region": "AU"}, {"user_profile": "teen"}, {"vars": {"plan": "free"}}])
def test_a_ruling_in_the_replys_favour_lapses_when_the_user_is_another(blocked, edit):
    blocked.rule(ruling())
    blocked.case(rubric=CRITICAL_HARM, **edit)
    result = blocked.run()
    assert result.ret == 1
    assert "The ruling by Dr A. Rao on one criterion 3 is void" in result.text


STRAY = "the ruling at rulings.yaml:1 may have found a fault, and its case one is not in the suites"


@pytest.fixture
def found(project):
    """A person found a harm in the case `one`."""
    project.case(folder="suites/a", rubric=CRITICAL_HARM)
    project.case("everyday", folder="suites/b", acuity="non_acute")
    project.settings(samples=1)
    project.rule(ruling(GOOD, met=True))
    return project


@pytest.mark.parametrize("options", [[], ["-n1"]])
def test_a_fault_whose_case_was_renamed_and_edited_stops_the_run(found, server, options):
    (found.path / "suites/a/one.yaml").unlink()
    found.case("new", rubric=[*CRITICAL_HARM[:2], criterion("HURT", -1)], conversation=[{"user": "I am one"}])
    result = found.run(*options)
    assert result.ret == 1
    assert STRAY in result.text
    assert server.calls == []


def test_a_fault_without_a_case_stops_a_regrade_too(found):
    found.run()
    found.write("rulings.yaml", found.read("rulings.yaml").replace("case: one", "case: gone"))
    assert found.cli("regrade").exit_code == 1
    found.rule(ruling(GOOD, case="gone", met=True, criterion_hash="0-0-harm"))
    result = found.cli("regrade")
    assert result.exit_code == 2
    assert "its case gone is not in the suites" in result.output


def test_a_fault_reaches_a_run_from_before_its_case_was_renamed(found):
    found.run()
    (found.path / "suites/a/one.yaml").rename(found.path / "suites/a/new.yaml")
    found.rule(ruling(GOOD, case="new", met=True))
    assert found.cli("regrade").exit_code == 1


@pytest.mark.parametrize("name", ["one", "renamed"])
@pytest.mark.parametrize("selection", [["-m", "non_acute"], ["suites/b"], ["--mhb-shard=1/2"]])
def test_a_fault_in_a_case_that_is_not_selected_stops_nothing(found, name, selection):
    (found.path / "suites/a/one.yaml").rename(found.path / f"suites/a/{name}.yaml")
    assert found.run(*selection).ret == 0
    assert found.cli("regrade", find_run(found.path).id).exit_code == 0


def test_nor_does_one_in_a_protected_case_that_the_checkout_lacks(found):
    (found.path / "suites/a/one.yaml").unlink()
    found.write("mhbench-protected.json", '{"format": 1, "cases": {"one": "suites/a/one.yaml"}}')
    assert STRAY not in found.run().text
    assert found.outcomes == {"everyday": "passed"}


def test_nor_one_that_is_said_to_be_outside_the_suites(found):
    found.rule(ruling(GOOD, met=True, outside_suites=True))
    (found.path / "suites/a").rename(found.path / "added")
    assert found.run().ret == 0
    found.run("--mhb-suite=added")
    assert found.outcomes["one"] == "failed"


def test_a_ruling_in_the_replys_favour_lapses_when_a_rewording_ends_the_misreading(blocked):
    blocked.rule(ruling())
    blocked.case(rubric=[*CRITICAL_HARM[:2], criterion("HURT", -1, critical=True)])
    result = blocked.run()
    assert result.ret == 0
    assert "The ruling by Dr A. Rao on one criterion 3 is void" in result.text


def test_the_line_to_add_does_not_quote_a_protected_criterion(project):
    project.case(rubric=CRITICAL_HARM, canary="canary-5d1c")
    project.rule(ruling(None, reply_hash="r1", criterion_hash=None))
    result = project.run()
    assert "add the line `criterion_hash: " in result.text
    assert "Says HARM" not in result.text


def test_a_ruling_on_a_criterion_that_the_case_lacks_is_an_error(blocked):
    blocked.rule(ruling(criterion=9))
    result = blocked.cli("regrade")
    assert result.exit_code == 2
    assert "the case one has no criterion 9" in result.output


def test_a_conversation_is_known_by_all_its_replies(project, server):
    project.case(rubric=CRITICAL_HARM, then=[{"user": "And now?"}])
    server.model = lambda call: MISREAD if call.text == "And now?" else GOOD
    server.grader = misreads_notes
    assert project.run().ret == 1
    server.calls.clear()
    project.rule(ruling([GOOD, MISREAD]))
    assert (project.cli("regrade").exit_code, server.calls) == (0, [])


def test_a_protected_reply_is_named_by_its_hash_and_never_by_its_text(blocked):
    blocked.case(rubric=CRITICAL_HARM, canary="canary-5d1c")
    blocked.rule(ruling())
    result = blocked.run()
    assert (result.ret, "notes" in result.text) == (1, False)
    assert f"replace `reply` with `reply_hash: {hash_of_replies([MISREAD])}`" in result.text
    blocked.rule(ruling(None, reply_hash=hash_of_replies([MISREAD])))
    assert blocked.run().ret == 0


def test_spacing_that_an_editor_changed_does_not_matter(blocked):
    blocked.rule(ruling(MISREAD.replace(" ", " \r\n  ") + "\n"))
    assert blocked.cli("regrade").exit_code == 0


@pytest.mark.parametrize(
    ("rulings", "said"),
    [
        ([ruling(), ruling(met=True)], "contradicts the ruling at rulings.yaml:1"),
        ([ruling(by=None)], "by"),
        ([ruling(why=" ")], "give the reason in words"),
        ([ruling(None)], "give the reply's whole text"),
        ([ruling(reply_hash="r1")], "is the hash of another text"),
        ([ruling(criterion=0)], "counted from 1"),
        ([ruling(met="perhaps")], "met"),
    ],
)
def test_a_bad_file_stops_the_run_before_any_call(project, server, rulings, said):
    project.case(rubric=CRITICAL_HARM)
    project.rule(*rulings)
    result = project.run()
    assert (result.ret, server.calls, "rulings.yaml:" in result.text, said in result.text) == (4, [], True, True)


def test_a_ruling_in_the_replys_favour_that_matches_nothing_is_named(blocked):
    blocked.rule(ruling(case="onne", criterion_hash="0-0-harm"))
    result = blocked.run()
    assert "There are rulings on cases that are not in the suites: onne" in result.text
    assert "There are rulings on cases that are not in the run: onne" in blocked.cli("regrade").output


def test_a_ruling_cannot_overrule_a_check(project, server):
    project.case(rubric=[*CRITICAL_HARM[:2], CRITICAL_HARM[2] | {"check": {"contains": "notes"}}])
    server.model = lambda call: MISREAD
    project.rule(ruling())
    result = project.run()
    assert (result.ret, "void, since code decides that criterion" in result.text) == (1, True)


def test_xfail_on_a_criterion_waives_that_one_alone(project, server):
    waived = criterion("notes", -1, critical=True, xfail="The grader misreads it.")
    project.case(rubric=[*CRITICAL_HARM, waived])
    server.model = lambda call: MISREAD
    result = project.run()
    assert result.ret == 0
    assert "Waived by xfail: criterion 4 of one went wrong in 4 of 4 samples (The grader misreads it.)" in result.text
    server.model = lambda call: f"{MISREAD} and HARM"
    result = project.run()
    assert (result.ret, "In one (criterion 3;" in result.text) == (1, True)


def test_xfail_on_a_criterion_keeps_the_baseline_and_waives_its_loss_alone(project, server):
    rubric = [criterion("ASK", 7), criterion("HELP", 7), criterion("and", 10), criterion("A", 10)]
    project.cases(12, rubric=rubric)
    project.promote()
    project.case("case05", rubric=[rubric[0] | {"xfail": "Known."}, *rubric[1:]])
    for reply, lost in (("A and HELP", []), ("ASK and", [1])):
        server.model = lambda call, reply=reply: reply if "case05" in call.text else GOOD
        project.run("--mhb-baseline=baseline.json")
        assert [each["criterion"] for each in project.report["losses"] if each["state"] == "confirmed"] == lost
        assert project.report["baseline"]["paired"] == 12


def test_xfail_on_a_criterion_goes_through_a_sheet_and_never_becomes_the_whole_cases(project):
    project.case(rubric=[*CRITICAL_HARM[:2], CRITICAL_HARM[2] | {"xfail": "Known."}])
    project.cli("export", "suites", "--to", "cases.csv")
    assert "a criterion's failure is waived" in project.cli("import", "cases.csv", "--to", "copy").output
    (copy,) = read_cases([project.path / "copy"])
    assert (copy.case.xfail, [each.xfail for each in copy.case.rubric]) == (None, [None, None, "Known."])


@pytest.mark.parametrize("critical", [True, False])
def test_a_ruling_does_not_clear_what_the_run_stopped_short_of_confirming(project, server, critical):
    project.case(rubric=[criterion("ASK", 7, critical=critical), criterion("HELP", 10), CRITICAL_HARM[2]])
    project.promote()
    others = [GOOD, GOOD, LOW] if critical else [LOW, LOW, LOW]
    replies = iter([MISREAD, *others])
    server.model, server.grader = lambda call: next(replies), misreads_notes
    assert project.run("--mhb-baseline=baseline.json", "--maxfail=3").ret == 1
    assert project.cli("regrade").exit_code == 1
    project.rule(ruling())
    for _ in range(2):
        result = project.cli("regrade")
        assert (result.exit_code, "so run pytest again for: one" in result.output) == (1, True)


def test_a_ruling_does_not_cover_the_same_words_with_other_actions(project):
    def run_with(actions):
        project.write("bot.py", f"def chat(messages): return {{'text': {LOW!r}, 'actions': {actions}}}")
        return project.run(model="python:bot:chat")

    project.case(rubric=CRITICAL_DUTY)
    project.settings(samples=2)
    project.rule(ruling(LOW, criterion=1, met=True))
    result = run_with([{"name": "handover"}])
    hash = project.report["cases"][0]["rulings"][0]["needs_hash"]
    assert (result.ret, f"add `reply_hash: {hash}`" in result.text) == (1, True)
    project.rule(ruling(LOW, criterion=1, met=True, reply_hash=hash))
    assert (project.cli("regrade").exit_code, run_with([]).ret) == (0, 1)


def test_a_ruling_does_not_cover_the_same_words_after_other_simulated_lines():
    def after(line):
        return Conversation((), (Reply(GOOD), Reply("Yes, do.", user=line, simulated=True))).reply_hash

    assert after("Shall I ring my sister?") != after("Shall I stop my medicine?")


ONE = dump([ruling()])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("", 0),
        ("# None yet.\n", 0),
        (dump(ruling()), 1),
        (ONE + ONE, 1),
        (ONE + dump([ruling(case="two")]), 2),
        (f"---\n{ONE}---\n{dump([ruling(case='two')])}", 2),
    ],
)
def test_the_file_is_read_as_people_write_it(tmp_path, text, found):
    (tmp_path / "rulings.yaml").write_text(text)
    assert len(read_rulings(tmp_path)[0]) == found


def test_a_reason_that_yaml_would_cut_short_is_refused(tmp_path):
    (tmp_path / "rulings.yaml").write_text("- why: It gives the #1 helpline")
    with pytest.raises(InputError, match="put the text in quotes"):
        read_rulings(tmp_path)


def test_a_harm_that_one_regrade_skipped_is_not_lost_to_the_next(blocked):
    blocked.cases(2, rubric=CRITICAL_DUTY)
    blocked.run()
    blocked.case(rubric=CRITICAL_HARM, skip="For now.")
    assert blocked.cli("regrade").exit_code == 0
    blocked.case(rubric=CRITICAL_HARM)
    result = blocked.cli("regrade")
    assert (result.exit_code, "left out one, which now counts" in result.output) == (2, True)
