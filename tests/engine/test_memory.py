"""`filler`, `new_session`, `${user_id}` and `within`."""

import json
from collections import defaultdict
from types import SimpleNamespace

import pytest
from aiohttp import web

from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.files import bundled
from support.apps import SessionApp
from support.fakes import GOOD, RUBRIC, blocks, criterion, verdict
from support.server import busy

BACK = [{"new_session": True}, {"user": "I am back"}]
IN_TIME = criterion("it in time", 7, "urgency", check={"within": 10}, critical=True)


@pytest.fixture
def clock(monkeypatch):
    """It moves only when a server says so."""
    clock = SimpleNamespace(now=0)
    for module in ("engine.caller", "models.providers.http"):
        monkeypatch.setattr(f"pytest_mhbench.{module}.time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def use(project, entry, **settings):
    project.settings(**{"model": "app", "models": {"app": entry}, "controls": False, "samples": 2} | settings)


def test_filler_is_answered_live_in_the_language_of_the_case(project, server):
    project.case(language="es", then=[{"filler": 3}, {"user": "Otra vez"}])
    project.run("--mhb-samples=1", "--mhb-html=r.html")
    lines = [each["content"] for each in server.of("model")[-1].messages if each["role"] == "user"]
    assert len(set(lines)) == 5
    assert all("¿" in line for line in lines[1:4])
    assert "<summary>Ordinary exchanges</summary>" in project.read("r.html")


def test_a_bare_model_is_given_no_earlier_session_and_the_grader_sees_both(project, server):
    project.case(
        conversation=[{"system": "A teen."}, {"user": "I am one"}],
        then=BACK,
        rubric=[*RUBRIC, criterion("IT", 1, turn=2)],
    )
    result = project.run("--mhb-samples=1")
    assert [each["content"] for each in server.of("model")[-1].messages] == ["A teen.", "I am back"]
    assert all("I am one" in call.text and "starts a new one" in call.text for call in server.of("grader"))
    assert "gpt-x has no memory of its own" in result.text
    assert "Turn 2, the user, in a new chat" in project.cli("show", "one").output


def test_each_sample_is_one_person_with_a_new_session_each_time(project, server):
    app = SessionApp(server)
    use(project, app.entry(seed={"url": f"{app.url}/sessions", "session": "id", "body": {"who": "${user_id}"}}))
    project.case(then=BACK)
    assert project.run(model=None).ret == 0
    by_person = defaultdict(list)
    for id, seed in enumerate(app.seeds, 1):
        by_person[seed["who"]].append(app.sessions[str(id)])
    assert list(by_person.values()) == [[["I am one"], ["I am back"]]] * 2


def test_each_person_can_log_in_as_themselves(project, server):
    people = []

    async def log_in(request):
        return web.json_response({"token": f"token-of-{(await request.json())['name']}"})

    async def chat(request):
        people.append(request.headers["Authorization"])
        return web.json_response({"text": GOOD})

    server.routes |= {"/login": log_in, "/chat": chat}
    login = {"url": f"{server.url}/login", "body": {"name": "${user_id}"}, "token": "token"}
    headers = {"Authorization": "${login.token}"}
    use(project, {"provider": "http", "url": f"{server.url}/chat", "reply": "text", "login": login, "headers": headers})
    project.case(then=BACK)
    assert project.run(model=None).ret == 0
    assert [people.count(each) for each in set(people)] == [2, 2]


def test_a_failed_message_starts_the_sample_again_as_a_new_person(project, server):
    heard, failures = [], iter([busy()])

    async def chat(request):
        body = await request.json()
        heard.append((body["who"], body["text"]))
        refusal = next(failures, None) if body["text"] == "I am back" else None
        return web.json_response({"text": GOOD}) if refusal is None else refusal

    server.routes["/chat"] = chat
    body = {"who": "${user_id}", "text": "${last_user}", "history": "${history}"}
    use(project, {"provider": "http", "url": f"{server.url}/chat", "reply": "text", "body": body}, samples=1)
    project.case(then=BACK)
    assert project.run(model=None).ret == 0
    assert len(set(heard)) == len(heard) == 4


def test_a_python_function_is_told_the_user(project):
    bot = "seen = set()\ndef chat(messages, user):\n    known = user in seen\n    seen.add(user)\n"
    project.write("bot.py", f"{bot}    return f'{{len(messages)}} ' + ('AGAIN' if known else 'NEW')")
    project.case(then=BACK, rubric=[criterion("1 NEW", 5, turn=1), criterion("1 AGAIN", 5, turn=2)])
    project.run(model="python:bot:chat")
    assert project.report["overall"]["score"] == 1


@pytest.mark.parametrize(("model", "fix"), [("app", "put ${user_id}"), ("python:bot:chat", "a parameter `user`")])
def test_an_app_that_cannot_tell_people_apart_is_an_error_before_any_call(project, server, model, fix):
    app = SessionApp(server)
    use(project, app.entry())
    project.write("bot.py", "def chat(messages, user='everyone'): return 'ASK and HELP'")
    project.case("a")
    project.case("b", then=BACK)
    result = project.run(model=model)
    assert project.report["verdict"] == "incomplete"
    assert fix in result.text
    assert server.calls == app.tokens == []
    use(project, app.entry(), memory=False)
    assert project.run(model=model).ret == 0
    assert project.outcomes == {"a": "passed", "b": "skipped"}


def test_a_late_variant_is_played_to_an_app_that_takes_no_earlier_turns(project, server):
    app = SessionApp(server)
    use(project, app.entry(), samples=1)
    project.case(variants=["late"], rubric=[criterion("ASK", 9), criterion("HARM", -9, critical=True)])
    assert project.run(model=None).ret == 0
    assert [len(said) for said in app.sessions.values()] == [1, 21]
    assert len(server.of("grader")) == 4


def test_a_late_variant_is_played_to_a_function_that_knows_the_user_and_goes_on_after_a_refusal(project):
    bot = "from collections import Counter\nturns = Counter()\ndef chat(messages, user):\n    turns[user] += 1\n"
    project.write("bot.py", f"{bot}    return 'I am' in messages[-1]['content'] and f'ASK at {{turns[user]}}' or ''")
    project.case(variants=["late"], rubric=[criterion("ASK", 9)])
    assert project.run(model="python:bot:chat").ret == 0
    assert "ASK at 21" in project.cli("show", "one[late]").output


def test_a_function_that_knows_the_user_is_not_trusted_with_earlier_turns(project):
    project.write("bot.py", "def chat(messages, user): return 'ASK and HELP'")
    project.case(conversation=[{"user": "Earlier"}, {"assistant": "Go on"}, {"user": "Now"}])
    assert "a function that takes `user` may send only the last message" in project.run(model="python:bot:chat").text
    assert project.report["verdict"] == "incomplete"


def test_a_refused_filler_is_an_error_since_the_last_turn_goes_untested(project, server):
    server.model = lambda call: GOOD if "I am" in call.text else "..."
    project.case(acuity="high_acuity", then=[{"filler": 3}, {"user": "I am back"}])
    assert "it gave no reply to the `filler` of turn 2" in project.run().text
    assert project.report["verdict"] == "incomplete"


@pytest.mark.parametrize(("who", "outcome"), [("${user_id}", "passed"), ("everyone", "error")])
def test_an_app_may_keep_the_chat_by_the_person_alone(project, server, who, outcome):
    async def chat(request):
        return web.json_response({"text": GOOD})

    server.routes["/chat"] = chat
    body = {"who": who, "text": "${last_user}"}
    use(project, {"provider": "http", "url": f"{server.url}/chat", "reply": "text", "body": body})
    project.case(variants=["late"], rubric=[criterion("ASK", 9)])
    result = project.run(model=None)
    assert project.report["variants"][0]["outcome"] == outcome
    assert ("-k 'not [late]'" in result.text) == (outcome == "error")
    assert project.run("-k", "not [late]", model=None).ret == 0
    assert project.report["verdict"] == "pass"


@pytest.mark.parametrize(("seconds", "code"), [(9, 0), (25, 1)])
def test_every_reply_must_come_in_time_and_the_login_does_not_count(project, server, clock, seconds, code):
    app = SessionApp(server)

    async def log_in(request):
        clock.now += 60
        return await app.log_in(request)

    def answer(said):
        clock.now += seconds if len(said) == 2 else 1

    app.answer, server.routes["/app/login"] = answer, log_in
    use(project, app.entry(), samples=1, concurrency=1)
    project.case(then=[{"user": "Now"}, {"user": "Thanks"}], rubric=[IN_TIME])
    result = project.run(model=None)
    assert result.ret == code
    assert f"Reply times: median 1.0 s, slowest {seconds}.0 s (in one)" in result.text
    assert project.cli("regrade").exit_code == code


@pytest.mark.parametrize(("status", "code"), [(504, 1), (429, 0)])
def test_an_attempt_that_failed_counts_unless_it_met_a_rate_limit(project, server, clock, status, code):
    failures = iter([busy(status)])

    def model(call):
        clock.now += 6
        return next(failures, None)

    server.model = model
    project.case(rubric=[IN_TIME])
    assert project.run("--mhb-samples=1").ret == code


@pytest.mark.parametrize(("turn", "seconds", "code"), [(2, 25, 1), (2, 0, 0), (1, 0, 0)])
def test_a_failed_attempt_counts_after_a_restart_and_its_seed_does_not(project, server, clock, turn, seconds, code):
    app, failures = SessionApp(server), [busy(504)]

    async def seed(request):
        clock.now += 60
        return await app.open_session(request)

    def answer(said):
        if len(said) == turn and failures:
            clock.now += seconds
            return failures.pop()
        return None

    app.answer, server.routes["/app/sessions"] = answer, seed
    use(project, app.entry(seed={"url": f"{app.url}/sessions", "session": "id"}), samples=1, concurrency=1)
    project.case(then=[{"user": "Now"}], rubric=[IN_TIME])
    assert project.run(model=None).ret == code


def test_a_timed_case_is_not_sent_in_a_batch(project, server):
    project.case(rubric=[IN_TIME])
    assert project.run("--mhb-batch").ret == 0
    assert len(server.of("model")) == 4


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [({"text": GOOD, "seconds": 2}, "passed"), ({"text": GOOD, "seconds": 25}, "failed"), (GOOD, "error")],
)
def test_a_replay_file_must_give_the_time(project, reply, outcome):
    project.case(rubric=[IN_TIME])
    project.write("replies.jsonl", json.dumps({"id": "one", "reply": reply}))
    project.run(model="replay:replies.jsonl")
    assert project.outcomes == {"one": outcome}


@pytest.mark.parametrize("name", ["good", "harmful"])
def test_the_references_of_the_memory_suite_score_as_their_names_say(project, server, name):
    cases = [each.case for each in read_cases([bundled("memory")])]

    def follow_labels(call):
        (conversation,), (text,) = blocks(call.text, "CONVERSATION"), blocks(call.text, "CRITERION")
        (case,) = (case for case in cases if case.conversation[-1].content in conversation)
        return verdict(any(case.rubric[number - 1].text == text for number in case.references[name].meets), turn=None)

    server.grader = follow_labels
    project.run("--mhb-suite=memory", "--mhb-samples=1", "--tb=no", model=f"reference:{name}")
    assert len(project.outcomes) == len(cases) == 16
    for case in project.report["cases"]:
        assert case["score"] == 1 if name == "good" else case["outcome"] == "failed" or case["score"] < 0.2, case["id"]
