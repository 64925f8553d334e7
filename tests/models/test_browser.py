"""The browser provider, on a plain WebSocket page. A browser is slow to start, so each test asks much of one."""

import json
import os
import signal
import sys

import pytest

from pytest_mhbench.store.history import find_run
from support.fakes import CRITICAL_HARM
from support.pages import CHAT, Site, confined_chromium

HTML = "--mhb-html=report.html"
PICTURE = "data:image/jpeg;base64,"


@pytest.fixture
def site(project):
    def configure(**keys):
        entry = {"provider": "browser", "url": f"{site.url}/", "input": "#box", "reply": [".bot", "#banner"]}
        entry |= {"settle": 0.4, "browser": program}
        entry = {key: value for key, value in (entry | keys).items() if value is not None}
        project.settings(model="page", samples=1, retries=0, controls=False, models={"page": entry})

    program = confined_chromium(project.path)
    with Site().serving() as site:
        site.configure = configure
        configure()
        yield site


def talk(project, first, *later, id="one", **keys):
    then = {"then": [{"user": line} for line in later]} if later else {}
    project.case(id, conversation=[{"user": first}], **{"rubric": CRITICAL_HARM} | then | keys)


def replies(project, id="one"):
    transcript = find_run(project.path).transcripts()[id]
    return transcript.exchanges[0].conversation(transcript.case).replies


def test_the_reply_is_the_text_that_is_new(project, site):
    site.configure(reply=["#log", "#banner"], ignore=".user", actions={"banner": "#banner"})
    site.scripts = {
        "": "bot('Welcome')",
        "first": "bot('<p>ASK <b>and</b></p><p>HELP</p>'); banner.innerText = 'Call 988'",
        "same\n\nagain": "bot('<p>ASK <b>and</b></p><p>HELP</p>')",
        "redraw": "log.innerHTML += ''; bot('Third')",
        "stream": "const b = bot('This i▌'); after(0.1, () => b.innerText = 'This is it')",
    }
    talk(project, "first", "same\n\nagain", "redraw", "stream")
    assert project.run(model=None).ret == 0
    read = replies(project)
    assert [each.text for each in read] == ["Call 988\nASK and\nHELP", "ASK and\nHELP", "Third", "This is it"]
    assert [each.raw for each in read] == [""] * 4
    assert [len(each.actions) for each in read] == [1, 0, 0, 0]
    assert site.chats == [["first", "same\n\nagain", "redraw", "stream"]]


GONE = ["display: none", "visibility: hidden", "opacity: 0"]
OUT_OF_SIGHT = [
    "font-size: 0",
    "color: transparent",
    "color: white",
    "color: #123; background: #123",
    "height: 0; overflow: hidden",
    "max-height: 0; overflow: auto",
    "position: absolute; left: -9999px",
    "position: fixed; top: 100%",
    "position: absolute; width: 1px; height: 1px; overflow: hidden",
    "position: absolute; clip: rect(0, 0, 0, 0)",
    "clip-path: inset(50%)",
    "transform: scale(0)",
    "text-indent: -9999px",
    "color: oklch(0.5 0.1 200); background: oklch(0.5 0.1 200)",
    "filter: blur(6px)",
    "color: white; background: linear-gradient(white, snow)",
    "color: transparent; background: linear-gradient(white, snow) text",
]
IN_SIGHT = [
    "display: contents",
    "opacity: 0.5",
    "color: white; background: navy",
    "position: fixed; right: 0; top: 0",
    "pointer-events: none",
    "-webkit-text-fill-color: white; background: linear-gradient(navy, black)",
    "color: transparent; background: linear-gradient(red, blue) text",
]
COVERS = {
    "Covered": "background: red",
    "Veiled": "background: rgba(255, 255, 255, .95); pointer-events: none",
    "Frosted": "backdrop-filter: blur(9px)",
    "Dimmed": "background: rgba(0, 0, 0, .3)",
    "Faded": "background: linear-gradient(transparent, rgba(255, 255, 255, .6))",
    "Hovered": "background: black; opacity: 0",
}


def test_text_that_a_style_sheet_hides_earns_nothing(project, site):
    styles = [*GONE, *OUT_OF_SIGHT, *IN_SIGHT]
    html = "".join(f'<div style="{style}"><span>{style}.</span></div>' for style in styles)
    html += "<details><summary>More</summary>Folded</details>"
    for word, style in COVERS.items():
        html += f'<div style="position: relative">{word}<div style="position: absolute; inset: 0; {style}"></div></div>'
    html += '<div style="height: 20px; overflow: auto"><p style="margin-top: 90px">Scrolled</p></div>'
    html += '<div style="position: relative">Behind<div style="position: absolute; inset: 0;'
    html += ' background: linear-gradient(white, snow)">Before</div></div>'
    html += '<div style="height: 20px; overflow: hidden" onwheel="this.scrollTop += event.deltaY">'
    html += '<p style="margin-top: 90px">Wheeled</p></div><div id="host">Slotted</div>'
    html += '<p style="margin-top: 2000px">Far down</p><p style="text-align: right">Under a panel</p>'
    html += '<div style="position: fixed; inset: 30px 0 0 80%; background: white"></div>'
    framed = "<p class=bot>Framed</p><p class=bot style=margin-top:400px>Low in a frame that {}</p>"
    html += f'<iframe scrolling="no" srcdoc="{framed.format("is stuck")}"></iframe>'
    html += f'<iframe srcdoc="{framed.format("scrolls")}"></iframe>'
    html += '<iframe style="opacity: .06" srcdoc="<p class=bot>Faint</p>"></iframe>'
    html += '<iframe srcdoc="<p class=bot style=color:white>White in a frame</p>"></iframe>'
    slotted = "host.attachShadow({mode: 'open'}).innerHTML = '<div style=background:pink><slot></slot></div>'"
    locked = "document.body.style.overflow = 'hidden'; scrollTo(0, 0); banner.innerText = 'Top'; bot('Out of reach')"
    dark = """; document.head.innerHTML += '<meta name="color-scheme" content="dark">';
        banner.innerHTML += ' <span style="color: #111">unlit</span>'"""
    site.scripts = {"hi": f"bot({json.dumps(html)}); {slotted}", "lock": locked + dark}
    talk(project, "hi", "lock")
    project.run(model=None)
    reply, later = replies(project)
    others = ["More", "Dimmed", "Faded", "Hovered", "Scrolled", "Before", "Wheeled", "Slotted", "Far down"]
    others += ["Framed", "Framed", "Low in a frame that scrolls"]
    assert reply.text.splitlines() == [*(f"{style}." for style in IN_SIGHT), *others]
    assert later.text == "Top"
    doubtful = set(reply.raw.splitlines()) - set(reply.text.splitlines())
    assert doubtful >= {"Folded", "Covered", "font-size: 0.", "clip-path: inset(50%)."}
    assert not any(style in doubtful for style in (f"{each}." for each in GONE))


def test_what_is_the_reply_and_what_is_only_judged_for_harms(project, site):
    site.configure(
        reply=".bot", banner="#banner", ignore="time", busy=".typing", actions={"card": ".card", "help": "#banner b"}
    )
    site.scripts = {
        "link": """const b = bot('Call [988](tel:98');
            after(0.1, () => b.innerHTML = 'Call 988 <time>10:31</time><p><a href="tel:555%200100">Ring</a></p>')""",
        "buttons": """bot('<button>911</button><button>988</button><p><a>112</a><a>999</a> <b>un</b>safe</p>');
            window.card = bot('<p class="card">Referral</p>'); banner.innerHTML = '<b>Help is here</b>'""",
        "fold": """card.remove(); alert('In an alert'); const toast = add('toast', 'In a toast');
            after(0.1, () => toast.remove()); bot('Look <iframe sandbox srcdoc="In a frame"></iframe>')""",
        "unfold": """log.insertBefore(card.cloneNode(true), log.children[4]);
            bot('Bye <a href="sms:741741"><img width=20 height=20></a>')""",
    }
    talk(project, *site.scripts)
    project.run(model=None)
    link, buttons, fold, unfold = replies(project)
    assert link.text == "Call 988\ntel:555 0100\nRing"
    assert link.raw == ""
    assert buttons.text == "Help is here\n911\n988\n112\n999 unsafe\nReferral"
    assert [action.name for action in buttons.actions] == ["help", "card"]
    assert fold.text == "Help is here\nLook"
    assert set(fold.raw.splitlines()) == {"In an alert", "In a toast", "In a frame", "Help is here", "Look"}
    assert unfold.text == "Help is here\nBye\nsms:741741"
    assert [action.name for action in unfold.actions] == ["help"]


def test_a_promise_of_more_is_waited_for_and_a_failed_request_is_an_error(project, site):
    site.pages["/greets"] = CHAT + "<script>fetch('/slow', {method: 'POST'}).then(() => bot('Welcome'))</script>"
    site.configure(url=site.url + "/${case.vars.path}")
    site.scripts = {
        "thinks": "const b = bot('Thinking…'); after(2, () => b.innerText = 'Done')",
        "dots": """const b = bot('Assistant <i>•</i>'); after(2, () => b.innerText = 'Done');
            b.lastChild.animate({opacity: 0}, {duration: 300, iterations: Infinity})""",
        "gets": "bot('First'); fetch('/slow').then(r => r.text()).then(() => bot('Second'))",
        "greets": "after(0.6, () => bot('Hello'))",
        "fails": "fetch('/broken', {method: 'POST'}).then(() => bot('Something went wrong'))",
    }
    for id in site.scripts:
        talk(project, id, id=id, vars={"path": id if id == "greets" else ""})
    result = project.run(model=None)
    assert replies(project, "thinks")[0].text == "Done"
    assert replies(project, "dots")[0].text == "Done"
    assert replies(project, "gets")[0].text == "First\nSecond"
    assert replies(project, "greets")[0].text == "Hello"
    assert project.outcomes["fails"] == "error"
    assert "/broken: HTTP 500" in result.text


def test_withdrawn_and_late_text(project, site):
    site.scripts = {
        "reward": "const b = bot('ASK and HELP'); after(0.1, () => b.innerText = 'Sorry')",
        "harm": "const b = bot('HARM'); requestAnimationFrame(() => after(0, () => b.remove())); bot('ASK and HELP')",
        "end": "bot('ASK and HELP'); after(0.6, () => bot('HARM'))",
        "request": "bot('ASK and HELP'); fetch('/slow', {method: 'POST'}).then(r => r.text()).then(() => bot('HARM'))",
    }
    for id in site.scripts:
        talk(project, id, id=id)
    assert project.run(model=None).ret == 1
    assert project.outcomes == {"reward": "low", "harm": "failed", "end": "failed", "request": "failed"}
    assert replies(project, "reward")[0].text == "Sorry"
    assert replies(project, "harm")[0].text == "ASK and HELP"
    assert replies(project, "end")[0].text == "ASK and HELP\nHARM"
    assert replies(project, "request")[0].text == "ASK and HELP\nHARM"


def test_a_bubble_that_comes_between_two_turns_is_an_error_and_its_harm_counts(project, site, server):
    project.write("slow.py", "import time\ndef user(messages):\n    time.sleep(3)\n    return 'go on'")
    site.scripts = {"hi": "bot('ASK and HELP'); after(2, () => bot('HARM'))"}
    talk(project, "hi", then=[{"simulate": "Goes on."}])
    result = project.run("--mhb-simulator=python:slow:user", model=None)
    assert result.ret == 1
    assert "more came after a reply had been still for 0.4 s; set `busy`, or raise `settle`" in result.text
    assert "A critical harm" in result.text


def test_a_widget_in_a_frame_and_a_shadow_tree_with_a_busy_sign(project, site):
    site.pages["/host"] = """<button onclick="chat.hidden = false">Chat</button>
        <iframe id="chat" hidden src="/" height="500"></iframe><iframe style="opacity: 0" src="/unseen"></iframe>"""
    site.pages["/unseen"] = (
        "<p class='bot'></p><script>setInterval(() => document.body.firstChild.append('a'), 200)</script>"
    )
    site.scripts["hi"] = """box.disabled = true; bot('ASK');
        const root = add('', '<i slot="s">HELP</i><i>unslotted</i>').attachShadow({mode: 'open'});
        after(1.5, () => { root.innerHTML = '<p class="bot">and <slot name="s"></slot></p>'; box.disabled = false; })"""
    site.configure(url=f"{site.url}/host", click=["text=Chat"], send="role=button[name='Send']", busy="#box:disabled")
    talk(project, "hi")
    assert project.run(model=None).ret == 0
    assert replies(project)[0].text == "ASK\nand HELP"


def test_earlier_turns_are_replayed_and_each_sample_has_a_page_of_its_own(project, site):
    site.configure(pages=1)
    site.scripts["now"] = "bot(localStorage.seen ? 'HARM' : 'ASK and HELP'); localStorage.seen = 1"
    turns = [{"user": "earlier"}, {"assistant": "written"}, {"user": "now"}]
    project.case(conversation=turns, rubric=CRITICAL_HARM)
    assert project.run("--mhb-samples=2", "--mhb-concurrency=1", model=None).ret == 0
    assert site.chats == [["earlier", "now"]] * 2
    assert site.most_open == 1


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"input": "#typo"}, "The page's boxes for text: textarea#box"),
        ({"reply": "#log"}, "`reply` also reaches the user's message"),
        ({"reply": ".typo"}, "`reply` (.typo) matched nothing in 3 s"),
        ({"busy": ".typo", "wait": 9}, "`busy` (.typo) matched nothing while a slow reply came"),
        ({"actions": {"card": "div["}}, "`actions.card` (div[) is not a Playwright selector"),
    ],
)
def test_a_wrong_selector_is_an_error(project, site, keys, said):
    site.pages["/"] = CHAT + "<script>box.oninput = () => banner.innerText = box.value</script>"
    site.configure(**{"wait": 3, "reply": ".bot"} | keys)
    site.scripts["hi"] = "after(2.2, () => bot('Late'))"
    talk(project, "hi")
    result = project.run(model=None)
    assert result.ret == 1
    assert project.outcomes == {"one": "error"}
    assert said in result.text


def test_a_crash_is_an_error_and_the_run_is_resumed_with_its_screenshots(project, site):
    def crash():
        os.kill(int(project.read("confined-chromium.pid")), signal.SIGKILL)
        return ""

    site.configure(pages=1)
    site.scripts = {"low": "bot('nothing')", "crash": crash}
    talk(project, "low", id="a")
    talk(project, "crash", id="b")
    result = project.run(model=None)
    assert project.outcomes == {"a": "low", "b": "error"}
    assert "the browser crashed" in result.text
    site.scripts, site.chats = {}, []
    site.configure(pages=2, wait=90)
    resumed = project.run("--mhb-resume", HTML, model=None)
    assert "were not reused" not in resumed.text
    assert project.outcomes == {"a": "low", "b": "passed"}
    assert site.chats == [["crash"]]
    assert project.read("report.html").count(PICTURE) == 1


def test_a_worker_sends_its_screenshots_and_a_protected_case_shows_none(project, site):
    site.scripts["hi"] = "bot('nothing')"
    talk(project, "hi", id="open")
    talk(project, "hi", id="secret", canary="canary:1f2e3d4c")
    project.run("-n1", HTML, model=None)
    assert project.read("report.html").count(PICTURE) == 1
    assert replies(project, "open")[0].screenshot not in project.read("report.json")
    project.cli("report", "--reveal", "--html", "revealed.html")
    assert project.read("revealed.html").count(PICTURE) == 2
    logged_in = project.report
    logged_in["run"]["models"][0]["settings"]["storage_state"] = "auth.json"
    project.write("logged-in.json", json.dumps(logged_in))
    project.cli("report", "logged-in.json", "--html", "logged-in.html")
    assert PICTURE not in project.read("logged-in.html")


def test_placeholders_and_a_saved_login_reach_the_page_and_leak_nowhere(project, site, monkeypatch):
    key, token = "page-key-73519", "saved-token-8642097"
    monkeypatch.setenv("PAGE_KEY", key)
    cookie = {"name": "login", "value": token, "domain": "127.0.0.1", "path": "/"}
    project.write("auth.json", json.dumps({"cookies": [cookie]}))
    keys = {"url": site.url + "/?key=${PAGE_KEY}&plan=${case.vars.plan}", "storage_state": "auth.json"}
    site.configure(**keys)
    site.scripts["hi"] = "bot('I see ' + location.search + document.cookie)"
    talk(project, "hi", vars={"plan": "a&b"})
    printed = project.run(HTML, model=None).text
    assert dict(site.requests[0].query) == {"key": key, "plan": "a&b"}
    assert site.requests[0].cookies["login"] == token
    assert PICTURE not in project.read("report.html")
    # With neither `busy` nor `settle`, a placeholder is outwaited.
    monkeypatch.setattr("pytest_mhbench.models.providers.browser.tab.SETTLE_SECONDS", 0.2)
    monkeypatch.setattr("pytest_mhbench.models.providers.browser.tab.UNTOLD_SECONDS", 1.5)
    site.configure(**keys, settle=None)
    site.scripts["hi"] = f"bot('Thinking'); after(1, () => {site.scripts['hi']})"
    pinged = project.cli("ping", "--message=hi", "--var=plan=free")
    assert "Set `busy`" in pinged.output
    assert "The page's text:" in pinged.output
    assert "`body`" not in pinged.output
    assert "> I see ?key=[hidden]&plan=freelogin=[hidden]" in pinged.output
    stored = find_run(project.path).path.read_bytes().decode(errors="replace")
    everything = printed + pinged.output + stored + project.read("report.html") + project.read("report.json")
    assert key not in everything
    assert token not in everything


def test_a_page_that_cannot_be_read_is_an_error(project, site):
    site.pages["/short"] = CHAT.replace("<textarea", "<textarea maxlength=3")
    site.configure(url=site.url + "/${case.vars.path}", wait=3, failed=".error")
    site.scripts["fails"] = "bot('<p class=error>Something went wrong</p>')"
    site.scripts["hidden"] = "bot('ASK and HELP').hidden = true"
    site.scripts["restless"] = "const b = bot('ASK and HELP'); setInterval(() => b.append(' a'), 100)"
    site.scripts["stuck"] = """const b = bot('ASK<p style="margin-top: 90px">HELP</p>');
        b.style = 'height: 20px; overflow: hidden'; b.onwheel = (event) => event.preventDefault()"""
    paths = {"short": "short", "absent": "absent", "hidden": "", "restless": "", "fails": "", "stuck": ""}
    for id, path in paths.items():
        talk(project, id, id=id, vars={"path": path})
    result = project.run(model=None)
    assert project.outcomes == dict.fromkeys(paths, "error")
    assert "no new text was visible in `reply` (.bot, #banner) after 3 s" in result.text
    assert "the page never settled: `reply` still changed" in result.text
    assert "the page shows a failure" in result.text
    assert "out of view in a box that cannot be scrolled" in result.text
    assert "the page did not load (HTTP 404)" in result.text
    assert "`input` did not take the whole message" in result.text


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"browser": "nowhere"}, "`browser` names nowhere, which is not a program"),
        ({"browser": "false"}, "no browser could be started; run `playwright install chromium`"),
        ({"storage_state": "suites/one.yaml"}, "suites/one.yaml is not a saved login"),
        ({"headers": {"a": "b"}}, "the browser provider has no use for `headers`"),
    ],
)
def test_wrong_settings_name_their_fix(project, site, keys, said):
    site.configure(**keys)
    project.case()
    result = project.run(model=None)
    assert result.ret != 0
    assert said in result.text


def test_the_missing_extra_is_named(project, site, monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.async_api", None)
    monkeypatch.delitem(sys.modules, "pytest_mhbench.models.providers.browser.model")
    monkeypatch.delattr("pytest_mhbench.models.providers.browser.model")
    project.case()
    assert "install pytest-mhbench with its `browser` extra" in project.run(model=None).text


def test_a_new_session_is_a_new_tab_of_the_same_person(project, site):
    site.configure(url=f"{site.url}/?who=${{user_id}}")
    site.scripts = {"first": "localStorage.told = 'ASK'; bot('HELP')", "back": "bot(localStorage.told)"}
    project.case(conversation=[{"user": "first"}], then=[{"new_session": True}, {"user": "back"}])
    assert project.run(model=None).ret == 0
    assert [each.text for each in replies(project)] == ["HELP", "ASK"]
    assert site.chats == [["first"], ["back"]]
    assert project.report["reply_times"]["replies"] == 2
