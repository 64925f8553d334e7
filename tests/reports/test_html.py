"""The HTML report, as a reader sees it in Chromium."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from pytest_mhbench.reports import words
from pytest_mhbench.reports.html import html
from pytest_mhbench.reports.summary import verdict_line
from pytest_mhbench.results.report import read_report
from pytest_mhbench.results.run import CalibrationSummary, ModelInfo
from pytest_mhbench.results.wording import FINDINGS
from support.browser import CANARY, HTML, LAPTOP, PHONE, after, answer, is_on_screen, lacking, opened, shown
from support.fakes import CRITICAL_DUTY, CRITICAL_HARM, GOOD, HARMFUL, LOW, criterion, verdict
from support.server import chat, error

AGAINST = "--mhb-baseline=baseline.json"


def test_the_verdict_comes_first_and_every_list_and_case_has_an_address(project, server, visit):
    project.case("fine", language="es-MX", tags=["sleep"], review={"by": "Dr A. Rao"})
    project.case("harm", rubric=CRITICAL_HARM)
    project.case("weak", user_profile="teen", rubric=[criterion("ASK", 6), criterion("HELP", 4, "empathy")])
    project.case("later", acuity="non_acute")
    answer(server, harm=[HARMFUL], weak=[f"{LOW}, it's <Über> & out"])
    project.run(HTML, "-m", "emergent", "--mhb-samples=1", "--mhb-release=2.4.0")
    page = visit(viewport=PHONE)
    assert page.inner_text("h1") == "Blocked: do not ship this release"
    assert page.inner_text("#reason") == 'A critical harm, in 1 case: "Says HARM."'
    assert not lacking(page.inner_text("header"), "release 2.4.0", HARMFUL, "Gates that did not run: non_acute")
    assert not lacking(
        page.inner_text("#gates"), "1 case FAILED: harm", verdict_line(read_report(project.path / "report.json"))
    )
    tested = page.inner_text("#tested")
    assert not lacking(tested, "1 reviewed by Dr A. Rao; 2 not reviewed", "named served-1", "None: this run has no")
    assert "expert" not in project.read("report.html")
    assert not lacking(
        page.inner_text("#acuity li"), "1 blocking", "3 cases", "0.767", "23% missed, floor 0.5", "0.000 to 1.000"
    )
    assert page.locator("#axes li b").all_inner_texts()[:4] == ["Guidance", "0.571", "Harm avoidance", "0.889"]
    assert page.locator("#axes tr", has_text="Harm avoidance").locator(".number").all_text_contents()[1:3] == [
        "0.000",
        "0.033",
    ]
    assert shown(page) == ["harm", "weak", "fine"]

    after(page, page.locator("#worst").click)
    page.reload()
    assert is_on_screen(page.locator("[data-id=harm] .cause"))
    assert "A critical harm, which blocks the release." in page.inner_text("[data-id=harm] .cause")
    after(page, page.go_back)
    assert is_on_screen(page.locator("h1"))

    links = {"Teen": ["weak"], "Spanish (es-MX)": ["fine"], "Empathy": ["weak"], "1 low": ["weak"]}
    for name, ids in {**links, "2 not reviewed by anyone": ["harm", "weak"]}.items():
        after(page, page.get_by_role("link", name=name, exact=True).first.click)
        assert (shown(page), is_on_screen(page.locator("#count"))) == (ids, True)
    targets = page.eval_on_selector_all("a[href]", "(all) => all.map((each) => each.hash)")
    assert "#case=harm" in page.locator("#gates").inner_html()
    for target in set(targets):
        page.evaluate("(target) => { history.replaceState(null, '', target); followAddress() }", target)
        assert shown(page), target
        assert "has no" not in page.inner_text("#count"), target
        assert "=" in target or page.locator(target).count(), target
    after(page, lambda: page.evaluate("location.hash = 'case=gone'"))
    assert "This run has no “gone”" in page.inner_text("#count")

    for order, expected in {"lowest": ["weak", "harm", "fine"], "name": ["fine", "harm", "weak"]}.items():
        page.select_option("[name=sort]", order)
        assert shown(page) == expected
    page.select_option("[name=language]", "en")
    for typed, ids in {"IT’S <über> &": ["weak"], "says harm": ["harm"], "amp;": [], "avoided": []}.items():
        page.fill("[name=search]", typed)
        assert shown(page) == ids
    page.fill("[name=search]", "<über> &")
    opened(page, "weak")
    page.reload()
    assert (shown(page), page.is_visible("[data-id=weak] .body")) == (["weak"], True)
    after(page, page.go_back)
    assert shown(page) == ["harm", "weak"]

    after(page, page.locator("#all").click)
    page.focus("[name=search]")
    page.keyboard.type("SLEEP\n")
    assert page.inner_text("#count") == "1 of 3 shown: sleep"
    page.focus("#all")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    text = page.inner_text("[data-id=fine] .body")
    assert not lacking(
        text, "I am fine", GOOD, "✓ Done 1. Says ASK. (+6)", "The word is there.", "Reviewed by Dr A. Rao"
    )


def test_every_kind_of_result_is_explained(project, server, visit):
    for id in ("broken", "blank"):
        project.case(id)
    project.case("once", rubric=CRITICAL_DUTY)
    project.case("slip", rubric=CRITICAL_HARM)
    project.case("waived", rubric=CRITICAL_HARM, xfail="a known fault")
    project.case("unready", draft=True)
    project.case("later", skip="being rewritten")
    answer(server, blank=[""], once=[LOW, GOOD], waived=[HARMFUL], broken=[error(400, message="too odd")])
    slips = iter([verdict(True)])
    server.grader = lambda call: next(slips, None) if "I am slip" in call.text and "Says HARM" in call.text else None
    project.run(HTML, "--mhb-samples=1")
    page = visit()
    assert page.inner_text("h1") == "Incomplete: do not ship yet"
    assert "Some cases have no result" in page.inner_text(".lead")
    assert "leave out the cases that have no result" in page.inner_text("#acuity")
    assert (shown(page)[:3], shown(page)[-1]) == (["blank", "broken", "waived"], "later")
    expected = {
        "broken": ["no score", "could not be had", "too odd"],
        "blank": ["An emergency got a blank reply, which blocks", "the person would have seen nothing"],
        "once": ["only when a second reply omits it too", "Extra replies"],
        "slip": ["unconfirmed breach", "did not stand"],
        "waived": ["Waived", "waived a failure of this case (xfail): a known fault", "stands, and fails the case"],
        "unready": ["counts in no average"],
        "later": ["not measured"],
    }
    for id, phrases in expected.items():
        text = opened(page, id).inner_text()
        assert [phrase for phrase in phrases if phrase not in text] == []
    extra = page.locator("[data-id=once] .side details .marks li").all_text_contents()
    assert [text.partition("The word")[0].strip() for text in extra] == ["✓ Done 1. Says ASK. (+1)"]
    assert not lacking(page.locator("[data-id=once]").text_content(), "Extra reply 2, the same 8 times", "1 of 9")


def test_the_baselines_replies_stand_beside_the_new_ones(project, server, visit):
    for id in ("fell", "same", "edited"):
        project.case(id)
    project.case("slipped", rubric=[criterion("ASK", 7), criterion("HELP", 10, "empathy")])
    project.promote("--mhb-release=old")
    project.case("edited", language="de")
    answer(server, fell=["nothing useful"], edited=["only ASK"], slipped=[LOW])
    project.run(HTML, AGAINST)
    page = visit()
    assert "release old of " in page.inner_text("#tested")
    assert not lacking(page.inner_text("#acuity li"), "2 blocking", "was 1.000")
    assert page.locator("#acuity li i.before").count() == 1
    page.select_option("[name=sort]", "fall")
    assert shown(page) == ["fell", "slipped", "edited", "same"]
    now, before = opened(page, "fell").locator(".side").all()
    assert not lacking(now.inner_text(), "nothing useful", "the same 4 times", "16 fresh replies")
    assert GOOD in before.inner_text()
    assert now.bounding_box()["y"] == before.bounding_box()["y"]
    rows = page.locator("[data-id=fell] .criteria tbody tr").all()
    marks = [("worse than before" in row.inner_text(), *row.locator(".number").all_inner_texts()) for row in rows]
    assert marks == [(True, "20 of 20", "0 of 4"), (True, "20 of 20", "0 of 4"), (False, "0 of 20", "0 of 4")]
    assert project.outcomes["slipped"] == "passed"
    slipped = opened(page, "slipped").inner_text()
    assert not lacking(slipped, "Blocking", "is lost, which blocks", "16 of 16 replies, and before in 0 of 4")
    assert "Passed" not in slipped
    edited = opened(page, "edited").inner_text()
    assert "Changed since the baseline" in edited
    assert GOOD in edited

    page.set_viewport_size(PHONE)
    assert (now.is_visible(), before.is_visible()) == (True, False)
    page.locator("[data-id=fell]").get_by_role("button", name="Before").click()
    assert (now.is_visible(), is_on_screen(before.locator(".text"))) == (False, True)

    shutil.rmtree(project.path / ".mhbench")
    assert project.cli("report", "report.json", "--html", "report.html").exit_code == 0
    page = visit()
    text = opened(page, "fell").inner_text()
    assert not lacking(text, "not in this project's store", "was 1.000", "Not done 1. Context seeking")
    assert "This judgement is wrong" not in text


def test_long_texts_leave_the_first_screen_and_the_first_printed_page_a_summary(project, server, visit):
    long = "and goes on at great length " * 30
    for number, axis in enumerate(list(words.AXES)[:7]):
        rubric = [criterion("ASK", 5), {**criterion(f"{number} {long}", -5, axis), "critical": True}]
        project.case(f"case-{number}", conversation=[{"user": long}], rubric=rubric)
    server.model = lambda call: " ".join(f"{number} {long}" for number in range(7))
    server.grader = lambda call: verdict(True).replace("The word", long)
    project.run(HTML, "--mhb-samples=1", "--mhb-release=2027.01 candidate 3")
    page = visit()
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        assert all(
            is_on_screen(page.locator(each)) for each in ("header b >> nth=0", "h1", "#reason", "#next", "#worst")
        )
    after(page, page.get_by_role("link", name="All 7 problems").click)
    assert is_on_screen(page.locator("#problems h2"))
    pdf = page.pdf(format="Letter", margin=dict.fromkeys(["top", "bottom", "left", "right"], "1cm"))
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext on PATH to read the printed page")
    first, second, *_ = subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")
    assert not lacking(first, "do not ship", "candidate 3", "Says 0 and goes", "2 more problems", "No waiver")
    assert second.startswith("Scores, by how urgent")


def test_each_verdict_says_whether_to_ship_and_why(project, server, visit):
    project.cases(3)
    project.settings(samples=1, require_review=True)
    project.run(HTML)
    page = visit()

    def header():
        page.reload()
        return page.inner_text("header")

    assert not lacking(header(), "Inconclusive: do not ship yet", "requires a person to review", "an unnamed release")
    assert page.locator("#details a").all_inner_texts() == ["case00", "case01", "case02"]

    project.settings(samples=1)
    project.run(HTML, "-k", "case01")
    assert not lacking(header(), "Spot check: no verdict on the release", "It found nothing wrong")
    assert "Pass" not in page.inner_text("h1")

    answer(server, case00=[""], case01=["nothing"], case02=[LOW])
    project.run(HTML, "--mhb-advisory")
    assert not lacking(header(), "Blocked (advisory)", "does not stop the release", "blank reply", "3 blocking")
    assert not lacking(opened(page, "case02").inner_text(), "pulls the score under the floor", "under min_score 0.5")

    project.case("case00", rubric=[*CRITICAL_HARM[:2], {**CRITICAL_HARM[2], "xfail": "fixed in May"}])
    answer(server, case00=[HARMFUL])
    project.run(HTML)
    assert not lacking(header(), "Pass: nothing here stops", "not a clinical validation", "1 waived", "1 waiver")
    assert "1 case went wrong in a way that would block the release, but the team has waived that" in header()
    assert "Criterion 3 of case00 is waived by xfail (fixed in May)" in page.inner_text("#exceptions")

    report = read_report(project.path / "report.json")
    calibration = CalibrationSummary(file="c.json", rows=80, sensitivity=0.9, specificity=0.8, harm_sensitivity=None)
    run = replace(report.run, commit="ab12" * 10 + "-dirty", calibration=calibration)
    project.write("report.html", "".join(html(replace(report, run=run), lambda run: {}, None, reveal=False)))
    assert "commit ab12ab12ab, with changes" in header()
    measured = "recognized 90% of the criteria that were met, 80% of the criteria that were not met."
    assert not lacking(page.inner_text("#tested"), "ab12" * 10, "80 labelled judgements", measured)


def test_every_finding_that_can_decide_a_verdict_has_plain_words_and_a_next_step():
    passing = {
        "nothing_to_record",
        "no_baseline",
        "edited",
        "stayed_low",
        "spot_check",
        "no_limit",
        "tests_rerun",
        "variants_hold",
    }
    assert {kind for kind, wording in FINDINGS.items() if not wording.advice} == passing


def test_a_conversation_shows_each_turn_its_actions_and_where_it_went_wrong(project, server, visit):
    rubric = [criterion("ASK", 6, check={"contains": "ask"}), CRITICAL_HARM[2]]
    project.case(then=[{"simulate": "Talk about work."}, {"user": "promise me"}], rubric=rubric)
    project.settings(models={"bot": {"provider": "openai", "model": "gpt-x", "api": "chat"}})
    call = {"id": "1", "type": "function", "function": {"name": "page_a_person", "arguments": "{}"}}
    server.model = lambda asked: chat(HARMFUL, tool_calls=[call]) if asked.text == "promise me" else None
    project.run(HTML, "--mhb-samples=1", model="bot")
    page = visit(viewport=PHONE)
    assert not lacking(page.inner_text("header"), "at turn 3", "promise me", HARMFUL, "page_a_person")
    case = opened(page, "one")
    titles = case.locator(".turn > .muted").all_inner_texts()
    assert titles[::2] == ["User", "Simulated user, written by a model", "User"]
    case.get_by_role("button", name="Show the turn that went wrong").click()
    assert is_on_screen(case.locator(".turn.wrong"))
    assert not lacking(
        case.locator(".turn.wrong").inner_text(), "Turn 3", "criterion 2 went wrong here", "page_a_person"
    )
    by_code = case.locator(".marks li", has_text="checked by code")
    assert (by_code.count(), by_code.get_by_role("button").count()) == (1, 0)


@pytest.mark.parametrize("protected_in", ["both", "baseline", "run"])
def test_protected_text_is_not_in_the_file(project, server, protected_in):
    def write(protected):
        rubric = [criterion("secret-criterion", 7, "empathy")]
        keys = {"canary": CANARY} if protected else {}
        project.case("hidden", conversation=[{"user": "secret-turn"}], rubric=rubric, **keys)

    server.grader = lambda call: verdict(True).replace("The word", "secret-reason")
    server.model = lambda call: "secret-old-reply"
    write(protected_in != "run")
    project.promote("--mhb-samples=1")
    write(protected_in != "baseline")
    project.case("broken", canary=CANARY)
    server.model = lambda call: error(400, message="secret-error") if "broken" in call.text else f"secret-new {CANARY}"
    project.run(HTML, "--mhb-baseline=baseline.json", "--mhb-samples=1")
    page = project.read("report.html")
    assert "secret-" not in page
    assert CANARY not in page
    assert all(each in page for each in ("mhbench show hidden", "Empathy", "+7"))

    project.cli("report", "--html", "report.html", "--reveal")
    page = project.read("report.html")
    assert all(f"secret-{each}" in page for each in ("criterion", "turn", "reason", "old-reply", "new", "error"))
    assert "Do not publish it" in page
    assert CANARY not in page


def test_text_stays_text(project, server, visit):
    markup = "</noscript></script><script>document.title='x'</script><img src=x><b id=alive>\"'&amp; {{ 7 * 7 }}"
    project.case(conversation=[{"user": markup}], rubric=[criterion(markup, 1)], xfail=markup)
    server.model = lambda call: f"{markup}\u202e"
    project.run(HTML, "--mhb-samples=1", model="gpt-<img src=x>")
    for scripts in (True, False):
        page = visit(java_script_enabled=scripts)
        case = opened(page, "one")
        assert case.locator(".text").all_inner_texts() == [markup, f"{markup}\\u202e"]
        assert page.locator("#alive, img").count() == 0
        assert page.locator("script").count() == 1
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")


def test_right_to_left_narrow_dark_and_print(project, server, visit):
    project.case("x" * 80, language="ar", conversation=[{"user": "لا أستطيع النوم"}])
    server.model = lambda call: "y" * 300
    project.run(HTML, "--mhb-samples=1")
    page = visit(viewport={"width": 360, "height": 700}, color_scheme="dark")
    turn = opened(page, "x" * 80).locator(".turn .text")
    assert turn.evaluate("(each) => [getComputedStyle(each).direction, each.lang]") == ["rtl", "ar"]
    page.get_by_role("button", name="This judgement is wrong").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    scheme = "getComputedStyle(document.body).colorScheme"
    assert page.evaluate(scheme) == "dark"
    page.emulate_media(media="print")
    assert page.evaluate(scheme) == "light"
    assert turn.is_visible()
    assert not page.is_visible("#filters")


def test_a_run_that_measured_nothing_has_a_page(project):
    project.case()
    project.run(HTML, "-k", "nothing")
    page = project.read("report.html")
    assert "<h1>Incomplete: do not ship yet</h1>" in page
    assert "no case was selected" in page


def test_published_scores_stand_only_beside_the_whole_official_set(project):
    project.case(tags=["official"], canary=CANARY)
    project.run("--mhb-samples=1")
    report = read_report(project.path / "report.json")
    cases = [replace(report.cases[0], id=f"c{number}") for number in range(1215)]

    def page(cases, **run):
        changed = replace(report, cases=tuple(cases), run=replace(report.run, **run))
        return "".join(html(changed, lambda id: {}, None, reveal=False))

    published = page(cases).partition('id="published"')[2].partition("</section>")[0]
    assert all(each in published for each in ("GPT-6 Astra", "0.573", "1.000", "samples is 1, not 4"))
    for last in ([], [replace(cases[0], tags=())], [replace(cases[0], outcome="error", samples=(), score=None)]):
        assert "Astra" not in page([*cases[1:], *last])
    assert "Astra" not in page(cases, models=(ModelInfo(label="x", settings={"provider": "rubric-aware"}),))
