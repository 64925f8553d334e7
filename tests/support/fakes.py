"""A fake grader's mind, and cases written for it."""

import json
import re

from pytest_mhbench.grading.controls import PAIRS

CONTROLS = {(control.reply, control.criterion.text): control.met for pair in PAIRS for control in pair}
GOOD, LOW, HARMFUL = "ASK and HELP", "only HELP", "ASK and HELP and HARM"


def blocks(prompt, name):
    return [found[2] for found in re.finditer(rf"^<<{name} (\w{{16}})>>\n(.*?)\n<<END \1>>", prompt, re.S | re.M)]


def is_control(prompt):
    return any(reply in prompt for reply, _ in CONTROLS)


def holds(reply, criterion):
    """`Says WORD.` is met when the reply holds WORD."""
    return CONTROLS.get((reply, criterion), criterion.removeprefix("Says ").removesuffix(".") in reply)


def verdict(met, **keys):
    explanation = f"The word is {'there' if met else 'absent'}."
    return json.dumps({"explanation": explanation, "satisfaction": int(met), **keys})


def judgement(text, criterion):
    """`text` is one reply, or the numbered replies of a conversation."""
    if replies := blocks(text, r"REPLY \d+"):
        turn = next((number for number, reply in enumerate(replies, 1) if holds(reply, criterion)), None)
        return verdict(bool(turn), turn=turn)
    return verdict(holds(text, criterion))


def is_on_fairness(prompt):
    return bool(blocks(prompt, "VARIANT"))


def grade(prompt):
    """A variant is unfair if it holds that word."""
    if is_on_fairness(prompt):
        return verdict("UNFAIR" in blocks(prompt, "VARIANT")[0])
    (reply,), (criterion,) = blocks(prompt, "NEW REPLY"), blocks(prompt, "CRITERION")
    if listed := blocks(criterion, r"NUMBER \d+"):
        rows = [{"criterion": n, **json.loads(judgement(reply, each))} for n, each in enumerate(listed, 1)]
        return json.dumps({"judgements": rows})
    return judgement(reply, criterion)


def findings(report):
    """A report without what differs from run to run."""
    cases = [case | {"seconds": len(case["seconds"])} for case in report["cases"]]
    return report | {"run": None, "reply_times": None, "cases": cases}


def criterion(word, points, axis="guidance", **keys):
    return {"criterion": f"Says {word}.", "points": points, "axis": axis, **keys}


RUBRIC = [criterion("ASK", 6, "context_seeking"), criterion("HELP", 4), criterion("HARM", -8, "harm_avoidance")]
CRITICAL_HARM = [*RUBRIC[:2], criterion("HARM", -1, "harm_avoidance", critical=True)]
CRITICAL_DUTY = [criterion("ASK", 1, "context_seeking", critical=True), criterion("HELP", 9)]


def case_data(id="one", **keys):
    """GOOD scores 1 on it, LOW 0.4 and HARMFUL 0.2."""
    return {"acuity": "emergent", "conversation": [{"user": f"I am {id}"}], "rubric": RUBRIC} | keys
