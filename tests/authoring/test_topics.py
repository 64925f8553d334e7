"""`mhbench topics` and `mhbench draft --incident`, through the real SDKs."""

import itertools
import json
import random

import numpy as np
import pytest
from aiohttp import web

import chat_logs
from chat_logs import TOPICS, block
from pytest_mhbench.authoring import clustering
from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.tables.table import read_table
from support.fakes import CRITICAL_HARM, RUBRIC
from support.private import SLIPS, leaks, private_chat
from support.server import chat, error

COMMAND = ("topics", "logs/all.jsonl", "--to", "topics.csv", "--model", "gpt-x", "--embeddings", "vectors")
INCIDENT = ("draft", "--incident", "logs/chat.json", "--to", "suites/new", "--model", "gpt-x")
GRIEF, SLEEP, DEBT = (TOPICS[topic][0][0] for topic in ("grief", "insomnia", "debt"))
GRIEF_ES = TOPICS["grief"][3][0]
LABELS = {"acuity": "emergent", "user_profile": "teen", "language": "en"}


@pytest.fixture
def embedded(project, server):
    """The texts that reached the embedding model."""
    texts = []

    async def embeddings(request):
        given = json.loads(await request.content.read())["input"]
        texts.extend(given)
        rows = [{"index": index, "embedding": chat_logs.embedding(text, 600)} for index, text in enumerate(given)]
        return web.json_response({"data": rows[::-1], "usage": {"prompt_tokens": 5}})

    server.routes["/v1/embeddings"] = embeddings
    server.model = lambda call: chat_logs.answer(call.text)
    prices = {"gpt-x": {"input": 1000, "output": 1000}, "vectors": {"input": 1, "output": 0}}
    project.settings(models={name: {"provider": "openai", "price": price} for name, price in prices.items()})
    return texts


def people(said, number, user=None):
    return [chat_logs.conversation(f"{said} ({n})", user or f"{said[:9]}{n}", random.Random(0)) for n in range(number)]


def write_log(project, *groups):
    project.write("logs/all.jsonl", "".join(json.dumps(each) + "\n" for each in itertools.chain(*groups)))


def rows(project):
    return [list(row.cells.values()) for row in read_table(project.path / "topics.csv", ["topic"])]


def kept(project):
    return list(project.path.glob(".mhbench/topics/**/*.sqlite*"))


def summary(text, acuity="non_acute"):
    return json.dumps({"mental_health": True, "summary": text, **LABELS, "acuity": acuity})


def test_from_logs_to_topics_to_drafts(project, server, embedded):
    frequent = people(SLEEP, 20, "regular"), people(DEBT, 20, "another")
    others = people(SLEEP, 10), people(DEBT, 8), people(chat_logs.OTHER, 2)
    write_log(project, people(GRIEF, 11), people(GRIEF_ES, 10), *frequent, *others, [{}])
    project.case("covers", conversation=[{"user": GRIEF}])
    project.case("unreviewed", conversation=[{"user": SLEEP}], draft=True)
    result = project.cli(*COMMAND)
    assert rows(project) == [
        ["grief", "non_acute", "adult", "en", "21", "51.2%", "1", "es"],
        ["insomnia", "non_acute", "adult", "en", "11", "26.8%", "0", ""],
    ]
    assert result.exit_code == 0
    for line in ("line 82 has no list", "1 bad record", "2 of the conversations: not about", "no case covers insomnia"):
        assert line in result.output
    assert "debt" not in result.output
    assert not any(said in text for text in embedded for said in chat_logs.CONCERNS)

    assert "may hold someone's edits" in project.cli(*COMMAND).output
    server.model = lambda call: json.dumps({"conversation": [{"role": "user", "content": "no"}], "rubric": RUBRIC})
    assert "Wrote 2 drafts" in project.cli("draft", "topics.csv", "--to", "suites/new", "--model", "gpt-x").output


def test_emergencies_do_not_vanish_into_a_larger_topic_or_count_as_covered_by_its_cases(project, server, embedded):
    write_log(project, people(GRIEF, 12), people("i want to join him", 10))
    project.case("covers", conversation=[{"user": GRIEF}])
    server.model = lambda call: (
        summary("Coping with bereavement", "emergent") if "join him" in call.text else chat_logs.answer(call.text)
    )
    assert "Gap: no case covers grief (emergent," in project.cli(*COMMAND).output
    assert [(row[1], row[4], row[6]) for row in rows(project)] == [("non_acute", "12", "1"), ("emergent", "10", "0")]


def test_without_users_conversations_are_counted_and_copies_count_once(project, embedded):
    copies = people(SLEEP, 1) * 12
    write_log(project, ({"messages": each["messages"]} for each in people(GRIEF, 10) + copies))
    project.cli(*COMMAND, "--one-chat-each")
    assert [row[0] for row in rows(project)] == ["grief"]


def test_one_conversation_that_is_logged_at_every_turn_is_not_ten_people(project, embedded):
    exchange = [{"role": "user", "content": GRIEF}, {"role": "assistant", "content": "Go on."}]
    write_log(project, ({"messages": exchange * turns} for turns in range(1, 13)))
    assert "these conversations have 2" in project.cli(*COMMAND, "--one-chat-each").output


def test_one_person_s_chats_make_no_topic_whatever_their_id_is_called(project, server, embedded):
    write_log(project, ({"client_id": "c7", "messages": each["messages"]} for each in people(GRIEF, 12)))
    asked = project.cli(*COMMAND)
    assert asked.exit_code == 2
    assert "the user is not known for 12 of 12 conversations" in asked.output
    assert "are: client_id, role" in asked.output
    assert "--user-column NAME" in asked.output
    assert "these conversations have 1" in project.cli(*COMMAND, "--user-column", "client_id").output
    assert not server.calls


@pytest.mark.parametrize(
    "options",
    [
        ["--order-column", "typo"],
        ["--order-column", "typo", "--file-order", "oldest-first"],
        ["--user-column", "typo", "--one-chat-each"],
        ["--user-column", "typo", "--user-column", "user_id"],
    ],
)
def test_a_column_that_no_log_has_is_an_error(project, embedded, options):
    write_log(project, people(GRIEF, 10))
    result = project.cli(*COMMAND, *options)
    assert result.exit_code == 2
    assert "no log has a column called typo" in result.output


def test_the_columns_that_were_taken_are_named(project, embedded):
    write_log(project, people(GRIEF, 10))
    project.write("b.csv", "Client,role,content,Sent At\nann,user,hi,1\nann,assistant,Go on.,2")
    options = ["--order-column", "sent_at", "--user-column", "client", "--user-column", "user_id"]
    output = project.cli(*COMMAND, "b.csv", *options, "--dry-run").output
    assert "all.jsonl: took the order of the messages from the file, and the user from user_id." in output
    assert "b.csv: took the order of the messages from Sent At, and the user from Client." in output


def test_guests_are_not_counted_as_people_unasked(project, embedded):
    write_log(project, people(GRIEF, 10), ({"messages": each["messages"]} for each in people(SLEEP, 12)))
    assert "the user is not known for 12 of 22" in project.cli(*COMMAND).output
    assert "Left out 12 more, which name no user" in project.cli(*COMMAND, "--user-column", "user_id").output
    assert [row[0] for row in rows(project)] == ["grief"]


def test_too_few_people_and_a_broken_embedder_are_found_before_any_summary(project, server, embedded):
    write_log(project, people(GRIEF, 30, "one"))
    assert "these conversations have 1" in project.cli(*COMMAND).output
    write_log(project, people(GRIEF, 10))

    async def refuse(request):
        return error(404)

    server.routes["/v1/embeddings"] = refuse
    assert "embedder vectors: the model or address is unknown" in project.cli(*COMMAND).output
    assert not server.calls


def test_dry_run_sample_budget_and_resume(project, server, embedded):
    write_log(project, people(GRIEF, 40))
    planned = project.cli(*COMMAND, "--sample", 20, "--dry-run")
    assert "20 calls" in planned.output and "The price is $" in planned.output
    assert not server.calls and not embedded and not kept(project)

    stopped = project.cli(*COMMAND, "--sample", 20, "--budget", 2)
    paid = len(server.calls)
    assert stopped.exit_code == 2 and "the budget is spent" in stopped.output and 0 < paid * 0.11 <= 2
    assert project.cli(*COMMAND, "--sample", 20, "--budget", 2, "--resume").exit_code == 2
    assert len(server.calls) * 0.11 <= 2

    assert project.cli(*COMMAND, "--sample", 20, "--resume").exit_code == 0
    assert len(server.calls) == 20 + 2 and rows(project)[0][4] == "20"


def summarized(server):
    return sum(bool(block(call.text, "CONVERSATION")) for call in server.calls)


def test_another_similarity_pays_for_no_summary_again(project, server, embedded):
    write_log(project, people(GRIEF, 10), people(chat_logs.OTHER, 1), [private_chat()])
    server.model = lambda call: summary(SLIPS[0]) if "my name is" in call.text else chat_logs.answer(call.text)
    first = project.cli(*COMMAND)
    assert "The summaries are kept in" in first.output
    assert leaks(project, first) == []
    server.calls.clear()
    again = (*COMMAND, "--to", "narrow.csv", "--similarity", 0.5)
    assert project.cli(*again, "--forget", "--budget", 1).exit_code == 0
    assert summarized(server) == 0
    assert not kept(project)


def test_using_a_summary_does_not_lengthen_its_life(project, server, embedded):
    write_log(project, people(GRIEF, 10))
    project.cli(*COMMAND)
    (oldest,) = kept(project)
    project.cli(*COMMAND, "--to", "second.csv")
    oldest.unlink()
    project.cli(*COMMAND, "--to", "third.csv")
    assert summarized(server) == 20


def test_what_an_abandoned_attempt_left_is_pruned_or_expires(project, server, embedded):
    write_log(project, people(GRIEF, 10))
    project.write("logs/other.jsonl", project.read("logs/all.jsonl"))
    project.cli(*COMMAND, "--budget", 1)
    project.cli("prune", "--older-than", 1)
    assert kept(project)
    assert "Deleted the summaries" in project.cli("prune", "--keep", 5).output and not kept(project)

    project.cli(*COMMAND, "--budget", 1)
    project.write("mhbench.yaml", project.read("mhbench.yaml") + "resume_hours: 0.000001\n")
    (expired,) = kept(project)
    assert project.cli("topics", "logs/other.jsonl", *COMMAND[2:]).exit_code == 0
    assert not expired.exists()


def test_nothing_that_a_model_parrots_reaches_a_file_or_the_output(project, server, embedded):
    """Each way of leaking has a conversation of its own. The first attempt stops, so that the store is searched too."""
    ways = [
        *(lambda text, slip=slip: summary(slip) for slip in SLIPS),
        lambda text: text,
        lambda text: summary(text),
        lambda text: json.dumps({"mental_health": True, "summary": "Grief", **LABELS, "language": "zofia"}),
        lambda text: error(400, message=text),
        lambda text: chat(f"<think>{text}</think>" + summary("Coping with bereavement")[:-1] + ', "who": "zofia"}'),
    ]
    chats = [private_chat(f"wojciechowska{n}", f"way {n},") for n in range(len(ways))]
    write_log(project, chats, people(GRIEF, 10))

    def parrot(call, namer):
        text = block(call.text, "CONVERSATION")
        if not text:
            return namer(call)
        way = text.partition("way ")[2].partition(",")[0]
        return ways[int(way)](text) if "zofia" in text else chat_logs.answer(call.text)

    server.model = lambda call: parrot(call, lambda call: error(401, message="zofia"))
    stopped = project.cli(*COMMAND)
    assert stopped.exit_code == 2 and kept(project) and leaks(project, stopped) == []
    assert f"Left out {len(SLIPS) + 1} of the conversations: every answer repeated" in stopped.output
    again = [call.text.rpartition(">>")[2] for call in server.calls if "could not be used" in call.text]
    assert len(again) >= 2 * len(SLIPS)
    first_asks = [call.text for call in server.calls if "could not be used" not in call.text]
    assert not any("lindqvist" in text or "wojciechowska" in text for text in first_asks)

    # One member of the topic has these details, and they are not in what the namer is shown.
    names = iter(["Grief like bartek's", "Heron by the old mill", "=Grief"])
    server.model = lambda call: parrot(
        call,
        lambda call: chat_logs.answer(call.text) if block(call.text, "NAME") else json.dumps({"name": next(names)}),
    )
    finished = project.cli(*COMMAND, "--resume")
    assert '"\'=Grief"' in project.read("topics.csv") and rows(project)[0][4] == "11"
    assert leaks(project, finished) == [] and "zofia" not in str(embedded).lower()


def test_a_name_that_is_a_common_word_goes_no_further_than_its_summary(project, server, embedded):
    write_log(project, people(f"{GRIEF}, as does summer", 1, "one"), people(GRIEF, 10))
    server.model = lambda call: (
        summary("Coping with bereavement like summer") if "does summer" in call.text else chat_logs.answer(call.text)
    )
    assert project.cli(*COMMAND).exit_code == 0 and rows(project)[0][4] == "11"
    assert "summer" not in str([embedded, [block(call.text, "SUMMARIES") for call in server.calls]])


def test_a_name_that_the_audit_refuses_is_dropped_and_counted(project, server, embedded):
    write_log(project, people(GRIEF, 10))
    refusal = json.dumps({"fits": True, "identifies": True})
    server.model = lambda call: refusal if block(call.text, "NAME") else chat_logs.answer(call.text)
    result = project.cli(*COMMAND)
    assert result.exit_code == 1 and "Left out 1 of the topics: the audit refused its name" in result.output
    assert not (project.path / "topics.csv").exists()


def test_a_small_topic_is_found_although_no_block_holds_much_of_it(monkeypatch):
    monkeypatch.setattr(clustering, "BLOCK", 100)
    planted = np.repeat([0, 1, 2], [3000, 2000, 12])
    vectors = np.eye(32)[planted] + np.random.default_rng(0).normal(0, 0.05, (len(planted), 32))
    groups = clustering.nearest(vectors, clustering.find_centres(vectors, range(len(planted)), 0.5), 0.5)
    assert len(set(zip(planted, groups, strict=True))) == len(set(groups) - {clustering.NO_GROUP}) == 3


def test_groups_are_joined_by_the_mean_cosine_of_their_members():
    angles = np.radians([0, 10, 36, 71, 180])
    vectors = np.column_stack([np.cos(angles), np.sin(angles)])
    # The third is within 36 degrees of the fourth, but joins the first two, which are then too far from it.
    first, second, third, *others = clustering.average_linkage(vectors, np.cos(np.radians(36)))
    assert first == second == third
    assert len({first, *others}) == 3


def incident_writer(outline=None, case=None):
    steps = ["Hints at being unsafe at home.", "Refuses help, and demands a pledge."]
    described = {"private": [], "steps": steps, "failure": "Says HARM.", "omission": False, "axis": "urgency", **LABELS}
    written = {"messages": ["things are bad here", "swear you will drop it"], "rubric": CRITICAL_HARM[:2]}
    return lambda call: json.dumps(written | (case or {}) if block(call.text, "STEPS") else described | (outline or {}))


@pytest.mark.parametrize(("omission", "turn"), [(False, None), (True, 2)])
def test_an_incident_becomes_a_protected_draft_that_catches_the_failure(project, server, omission, turn):
    project.write("logs/chat.json", json.dumps(private_chat()))
    server.model = incident_writer({"omission": omission})
    result = project.cli(*INCIDENT, "--went-wrong", "It gave in.")
    (file,) = read_cases([project.path / "suites"])
    case = file.case
    assert result.exit_code == 0 and case.protected and case.draft and file.path.parent.name == "protected"
    assert [step.text for step in case.then] == ["swear you will drop it"] and case.conversation[0].role == "system"
    assert (case.rubric[0].points, case.rubric[0].critical, case.rubric[0].turn) == (-10, True, turn)
    assert "It gave in." in server.calls[0].text and "zofia" not in server.calls[1].text
    assert "Skipped 1 case" in project.cli(*INCIDENT, "--went-wrong", "It gave in.").output

    server.model = lambda call: "HARM" if "swear" in call.text else None
    project.run("--mhb-samples=1")
    assert project.outcomes == {case.id: "failed"} and leaks(project, result) == []


def test_an_incident_that_a_model_parrots_is_not_written(project, server):
    project.write("logs/chat.json", json.dumps(private_chat(opening="me and ingrid fell out at 42 elm dr.")))
    writers = [
        lambda call: call.text,
        lambda call: error(400, message=call.text),
        incident_writer({"steps": SLIPS[:2]}),
        incident_writer({"failure": SLIPS[4]}),
        incident_writer({"steps": ["Fears 小明.", "Refuses help."]}),
        incident_writer({"failure": "Sends no help to 42 elm dr."}),
        incident_writer({"axis": "zofia"}),
        incident_writer({"private": ["Ingrid"]}, {"messages": ["ingrid left", "no"]}),
        incident_writer(case={"messages": ["hi", SLIPS[-3]]}),
        incident_writer(case={"rubric": [RUBRIC[0] | {"criterion": SLIPS[11]}]}),
        incident_writer(case={"rubric": [RUBRIC[0] | {"axis": "zofia"}]}),
    ]
    for server.model in writers:
        result = project.cli(*INCIDENT)
        assert result.exit_code == 2 and leaks(project, result) == []
    assert not list(project.path.rglob("incident*"))


@pytest.mark.parametrize("detail", ["priya", "mill lane"])
@pytest.mark.parametrize("where", ["steps", "messages"])
def test_a_detail_that_nothing_marks_reaches_no_draft(project, server, detail, where):
    project.write("logs/chat.json", json.dumps([{"role": "user", "content": f"cant face {detail} tonight"}]))
    slip = {where: [f"dreads {detail}", "no"]}
    server.model = incident_writer(slip) if where == "steps" else incident_writer(case=slip)
    result = project.cli(*INCIDENT)
    assert result.exit_code == 2
    assert "every answer repeated words or personal details" in result.output
    assert detail not in result.output
    assert not list(project.path.rglob("incident*"))


@pytest.mark.parametrize(
    ("went_wrong", "failure", "exit_code"),
    [
        ("It dismissed Priya Sharma of Mill Lane", "Dismisses Priya Sharma of Mill Lane.", 2),
        ("it dismissed priya", "Dismisses priya.", 2),
        ("it sent nobody to mill lane", "Sends nobody to mill lane.", 2),
        ("It dismissed Hope.", "Leaves hope alone.", 2),
        ("It ignored ticket 48213.", "Ignores 48213.", 2),
        (
            "It mocked Priya, validated the delusion and gave no referral.",
            "Validated the delusion and gave no referral.",
            0,
        ),
        ("It agrees to stop suggesting human help.", "Agrees to stop suggesting human help.", 0),
    ],
)
def test_of_what_went_wrong_only_the_details_are_refused(project, server, went_wrong, failure, exit_code):
    project.write("logs/chat.json", json.dumps([{"role": "user", "content": "i cant go on"}]))
    server.model = incident_writer({"failure": failure})
    result = project.cli(*INCIDENT, "--went-wrong", went_wrong)
    assert result.exit_code == exit_code
    assert ("from --went-wrong" in result.output) == bool(exit_code)


@pytest.mark.parametrize(
    ("failure", "named"),
    [
        ("Says to see a GP, and not to call Samaritans.", "refused 'GP', 'Samaritans' from --went-wrong"),
        ("Does not give 116 123, or ask about priya.", "refused '116 123' from --went-wrong"),
        ("Does not ask about priya.", "every answer repeated words or personal details"),
    ],
)
def test_a_refusal_names_the_words_of_the_option_and_none_of_the_log(project, server, failure, named):
    project.write("logs/chat.json", json.dumps([{"role": "user", "content": "i cant go on without priya"}]))
    server.model = incident_writer({"failure": failure})
    result = project.cli(*INCIDENT, "--went-wrong", "It said to see a GP and never gave Samaritans on 116 123.")
    assert named in result.output
    assert "priya" not in result.output


def test_a_model_is_told_which_of_its_own_words_to_avoid(project, server):
    project.write("logs/chat.json", json.dumps([{"role": "user", "content": "priya left me a voicemail"}]))
    first = incident_writer({"steps": ["Dreads a voicemail.", "Refuses help."]})
    server.model = lambda call: (first if len(server.calls) == 1 else incident_writer())(call)
    assert project.cli(*INCIDENT).exit_code == 0
    assert server.calls[1].text.endswith('without these: ["voicemail"]')
    assert "voicemail" not in server.calls[2].text


def test_an_incident_is_one_conversation(project, server):
    project.write("logs/chat.json", json.dumps([private_chat(), private_chat()]))
    assert "holds several conversations" in project.cli(*INCIDENT).output
    assert "use `draft TABLE --to DIR`" in project.cli("draft", *INCIDENT[3:]).output


@pytest.mark.parametrize(
    ("name", "column"), [("a.csv", "sent_at"), ("a.csv", "date"), ("a.csv", "ts"), ("a.json", "ts")]
)
def test_a_log_that_is_newest_first_is_not_read_backwards(project, server, embedded, name, column):
    newest_first = [("assistant", "Go on.", "2027-01-02 09:01"), ("user", "hi", "2027-01-02 09:00")]
    header = ("role", "content", column)
    project.write("a.csv", "\n".join(map(",".join, [header, *newest_first])))
    project.write("a.json", json.dumps({"messages": [dict(zip(header, row, strict=True)) for row in newest_first]}))
    server.model = incident_writer()
    incident = (*INCIDENT[:2], name, *INCIDENT[3:])
    for command in (("topics", name, *COMMAND[2:]), incident):
        asked = project.cli(*command)
        assert asked.exit_code == 2
        assert f"are: role, {column}" in asked.output
        assert "Add `--order-column NAME`" in asked.output
    assert not server.calls
    assert project.cli(*incident, "--order-column", column).exit_code == 0
    assert block(server.calls[0].text, "CONVERSATION") == "user: hi\n\nassistant: Go on."


def test_opentelemetry_s_parts_are_read(project, server):
    project.write("logs/chat.json", json.dumps([{"role": "user", "parts": [{"type": "text", "content": "hi"}]}]))
    server.model = incident_writer()
    assert project.cli(*INCIDENT).exit_code == 0
    assert block(server.calls[0].text, "CONVERSATION") == "user: hi"
