"""What an HTTP app is sent: the case's values, forms, cookies and logins."""

import asyncio
from dataclasses import replace

import msgspec
import pytest
from aiohttp import web

from pytest_mhbench.cases.case import Case, Turn
from pytest_mhbench.cli.ci_needs import needed_variables
from pytest_mhbench.errors import InputError
from pytest_mhbench.models.base import Request, Session
from pytest_mhbench.models.config import ModelConfig
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.models.providers.http import HttpModel
from support.apps import APP_KEY, SessionApp

ODD = "a/b?c=${HOME}&\r\nX-Evil: ñ"
VARS = {"age": 15, "flags": {"beta": True}, "odd": ODD}
CASE = Case(id="one", acuity="emergent", conversation=(), rubric=(), language="es", region="ES", vars=VARS)
LAST = {"text": "${last_user}"}


def model_of(**entry):
    return HttpModel(msgspec.convert({"provider": "http", "url": "http://127.0.0.1:9"} | entry, ModelConfig))


def talk(model, *samples, case=CASE):
    """Each sample is the user's lines."""

    async def hold():
        model.open()
        try:
            for lines in samples:
                session, messages = Session(), ()
                for turn, line in enumerate(lines):
                    messages += (Turn("user", line),)
                    reply = await model.answer(Request(messages, case, session=session, turn=turn))
                    messages += (Turn("assistant", reply.text),)
        finally:
            await model.close()

    asyncio.run(hold())


@pytest.fixture
def seen(server):
    """The requests to /chat, which sets the cookie that its query names, and to a /login that sets `sid`."""
    seen = []

    async def chat(request):
        seen.append((request, await request.json() if "json" in request.content_type else dict(await request.post())))
        response = web.Response(text="ok")
        if (name := request.query.get("sets")) and name not in request.cookies:
            response.set_cookie(name, str(len(seen)))
        return response

    async def log_in(request):
        return web.Response(status=302, headers={"Location": "/", "Set-Cookie": "sid=login-cookie-42"})

    server.routes |= {"/chat": chat, "/login": log_in}
    return seen


def test_a_cases_values_keep_their_type_in_a_body_and_stay_text_elsewhere(server, seen):
    body = LAST | {"age": "${case.vars.age}", "flags": "${case.vars.flags}"}
    body["who"] = "${case.user_profile} ${case.vars.age} ${case.language}-${case.region}"
    headers = {"X-Odd": "${case.vars.odd}", "X-Age": "${case.vars.age}"}
    model = model_of(url=server.url + "/chat?odd=${case.vars.odd}", body=body, headers=headers)
    talk(model, ["hi"])
    ((request, sent),) = seen
    assert sent == {"text": "hi", "age": 15, "flags": {"beta": True}, "who": "adult 15 es-ES"}
    assert (dict(request.query), request.headers["X-Age"]) == ({"odd": ODD}, "15")
    assert request.headers["X-Odd"] == "a/b?c=${HOME}&%0D%0AX-Evil: %C3%B1"
    assert needed_variables([model.config]) == []


@pytest.mark.parametrize(
    ("name", "fix"), [("vars.plan", "add it to the case's `vars`"), ("region", "give it a `region`")]
)
def test_a_value_that_the_case_lacks_is_named(server, seen, name, fix):
    with pytest.raises(CallError, match=fix):
        model = model_of(url=f"{server.url}/chat", body=LAST | {"it": f"${{case.{name}}}"})
        talk(model, ["hi"], case=replace(CASE, region=None))
    assert seen == []


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_the_content_type_makes_the_body_a_form(server, seen, kind):
    body = LAST | {"age": "${case.vars.age}"}
    talk(model_of(url=f"{server.url}/chat", body=body, headers={"Content-Type": kind}), ["a&b=ñ"])
    assert [(request.content_type, sent) for request, sent in seen] == [(kind, {"text": "a&b=ñ", "age": "15"})]


def test_a_samples_cookies_are_its_own_and_the_logins_are_shared(server, seen):
    model = model_of(url=f"{server.url}/chat?sets=chat", body=LAST, login={"url": f"{server.url}/login"})
    talk(model, ["a", "b"], ["c", "d"])
    cookies = [(request.cookies["sid"], request.cookies.get("chat")) for request, _ in seen]
    assert cookies == [("login-cookie-42", chat) for chat in (None, "1", None, "3")]


@pytest.mark.parametrize("cookie", ["", "AWSALB", "csrftoken"])
def test_neither_a_logins_cookie_nor_a_load_balancers_is_a_session(server, seen, cookie):
    model = model_of(url=f"{server.url}/chat?sets={cookie}", body=LAST, login={"url": f"{server.url}/login"})
    with pytest.raises(CallError, match="could not know the earlier turns"):
        talk(model, ["a", "b"])


def test_a_watcher_sees_every_exchange_and_no_secret(server):
    app, shown = SessionApp(server), []
    model = model_of(**app.entry())
    model.on_exchange = lambda kind, text: shown.append((kind, text))
    talk(model, ["hi"])
    assert [kind for kind, _ in shown] == ["request", "answer"] * 3
    assert shown[4][1].startswith(f"POST {app.url}/chat\n") and "authorization: Bearer [hidden]" in shown[4][1]
    assert shown[5][1].startswith("HTTP 200\n\nevent: message\n")
    assert not any(secret in str(shown) for secret in (APP_KEY, *app.tokens, "another-secret"))


def test_a_wrong_path_to_the_token_shows_the_answers_fields_and_no_token(server):
    app = SessionApp(server)
    entry = app.entry()
    entry["login"]["token"] = "jwt"
    with pytest.raises(CallError, match="no token at `jwt`") as raised:
        talk(model_of(**entry), ["hi"])
    assert raised.value.detail == '{"access_token": "[hidden]", "refresh": "[hidden]"}'


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"headers": {"A": "${login.token}"}}, "needs a `login` with a `token`"),
        ({"login": {"url": "x", "token": "t"}}, "the token is never sent"),
        ({"login": {"url": "x", "body": {"user": "${case.vars.user}"}}}, "a `login` can hold only variables"),
        ({"headers": {"A": "${case.regoin}"}}, "case.region"),
    ],
)
def test_settings_that_cannot_work_are_refused(entry, message):
    with pytest.raises(InputError, match=message):
        model_of(**entry)


@pytest.mark.parametrize(
    ("entry", "keeps_history", "takes_system"),
    [
        ({}, False, True),
        ({"body": {"turns": "${turns}"}}, False, False),
        ({"body": LAST}, True, False),
        ({"headers": {"X-Chat": "${session_id}"}}, True, True),
        ({"body": LAST, "seed": {"url": "x", "body": {"notice": "${system}"}}}, True, True),
    ],
)
def test_the_settings_tell_what_the_app_keeps_and_takes(entry, keeps_history, takes_system):
    model = model_of(**entry)
    assert (model.keeps_history, model.takes_system, model.action_names) == (keeps_history, takes_system, set())


def test_each_new_setting_makes_another_model_and_a_new_password_does_not(monkeypatch):
    login = {"login": {"url": "x", "body": {"password": "${APP_PW}"}}}
    added = [{}, login, {"actions": {"a": "b"}}, {"history": "replay"}, {"reply": ["a"]}, {"tool_results": {"a": 1}}]
    monkeypatch.setenv("APP_PW", "first-password")
    models = [model_of(**entry) for entry in added]
    assert len({model.id for model in models}) == len({model.keys[0] for model in models}) == len(added)
    monkeypatch.setenv("APP_PW", "second-password")
    assert (model_of(**login).id, model_of(**login).keys[0]) == (models[1].id, models[1].keys[0])
