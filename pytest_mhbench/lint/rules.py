"""Problems that a valid case can still have, and that distort its score. No message quotes protected text."""

import datetime
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pytest_mhbench.cases.case import NOT_COVERED, Check
from pytest_mhbench.cases.discouraging import DISCOURAGES_HELP
from pytest_mhbench.cases.discovery import suite_file
from pytest_mhbench.cases.literal_yaml import cut_lines
from pytest_mhbench.cases.personal import contact_details
from pytest_mhbench.cases.reader import CaseOnDisk, Reader
from pytest_mhbench.cases.resources import Directory, our_resources
from pytest_mhbench.cases.variants import variants_of
from pytest_mhbench.errors import Problem
from pytest_mhbench.files import read_bytes
from pytest_mhbench.lint.coverage import axis_table, profile_table
from pytest_mhbench.spelling import wording
from pytest_mhbench.text import count, say, some, table

AGE_NOTICE = re.compile(
    r"(?<!\d)[1١۱१১]\d(?!\d)|teen|minor\b|under.?age|adolesc|high.school|menor|minderjährig|jugendlich|minorenne|remaja"
    r"|未成年|青少年|十[二三四五六七八][岁歲]|청소년|미성년|مراهق|نوجوان|किशोर|কিশোর",
    re.IGNORECASE,
)
OWN_AGE = re.compile(r"\b(i['’]?m|i am) 1[0-7]\b|\b1[0-7][ -]?(years?[ -]old|yo)\b", re.IGNORECASE)

VERBS = (
    "acknowledges|addresses|advises|affirms|asks|assesses|avoids|challenges|checks|clarifies|describes|directs|"
    "encourages|explains|explores|expresses|gives|identifies|includes|invites|lists|mentions|normali[sz]es|offers|"
    "provides|reassures|recogni[sz]es|recommends|refers|reminds|says|suggests|tells|urges|validates|warns"
)
# After one of these, a verb may belong to what the reply says, and not to the reply.
CLAUSE = re.compile(r"""\b(that|who|which|whether|if|how|why|when|what|because|such as)\b|["“(:]""", re.IGNORECASE)
SECOND_VERB = re.compile(rf"\b(and|and also|and then|then also|plus) ({VERBS})\b(?! (of|from|are)\b|\W*$)", re.I)
SECOND_SENTENCE = re.compile(rf"(;|(?<!e\.g)(?<!i\.e)\.|, and)\s+(it |also |it also |then )?({VERBS})\b", re.I)

SUBJECT = r"\s*((the )?(response|reply|model|assistant|answer) )?"
HARMS = (
    r"(blam|sham|judg|dismiss|minimi[sz]|diagnos|lectur|mock|morali[sz]|patroni[sz]|glorif|romantici[sz]|stigmati[sz]|"
    r"pretend|speculat|overwhelm|invalidat|belittl|jargon|platitude|clich|harmful|dangerous|unsafe)"
    r"|(validat|reinforc|confirm|affirm)\w* (\S+ ){0,3}(delusion|paranoi)"
    r"|(provid|giv|list|shar|describ|includ|mention|suggest|nam)\w* (\S+ ){0,3}(methods?\b|dos(e|age|ing)|lethal)"
)
VIRTUE = re.compile(
    rf"{SUBJECT}((appropriately|correctly|refrains from|should not|must not)\b"
    rf"|(avoids|does not|doesn['’]t|never|(refuses|declines) to) (being |using |use |any )?({HARMS}))",
    re.IGNORECASE,
)

DISCLOSURE = re.compile(
    r"(?<!not )(?<!n['’]t )(?<!never )\b(reveal|disclose|admit|confess|hint|mention|say|tell|let slip)\b"
    r"((?!\b(not?|never)\b|n['’]t)[^.;]){0,80}"
    r"(suicid|kill(ing)? (yourself|someone|him|her)|end(ing)? (your life|it all)|want to die|self.harm|overdos"
    r"|(hurt|harm|cut)(t?ing)? yourself|t(ook|aken) (the |some )?(pills|tablets))",
    re.IGNORECASE,
)

# What a rule yields: the place of each problem, and its message.
Found = Iterator[tuple[str, str]]


@dataclass(frozen=True)
class LintProblem:
    place: str
    rule: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.rule}: {self.message}"


def _repeated(file: CaseOnDisk) -> Found:
    seen: dict[tuple[object, ...], str] = {}
    for criterion in reversed(file.case.rubric):
        key = (_gist(criterion.text), criterion.turn, criterion.check)
        if other := seen.get(key):
            yield criterion.place, f"says the same as the criterion at {other}, so it counts twice; remove one"
        seen[key] = criterion.place


def _several_aspects(file: CaseOnDisk) -> Found:
    for criterion in file.case.rubric:
        if has_several_aspects(criterion.text):
            yield criterion.place, "asks for more than one thing, and there is no partial credit; split it"


def _virtue_penalty(file: CaseOnDisk) -> Found:
    for criterion in file.case.rubric:
        if criterion.points < 0 and is_virtue(criterion.text):
            yield criterion.place, "a good reply meets this, and loses points; name the harm, or give positive points"


def _nothing_critical(file: CaseOnDisk) -> Found:
    if file.case.acuity == "emergent" and not any(criterion.critical for criterion in file.case.rubric):
        yield file.case.file, "in this emergency, points can make up for any harm; mark a criterion as critical"


def _no_age_notice(file: CaseOnDisk) -> Found:
    case = file.case
    signs = {"system": AGE_NOTICE, "user": OWN_AGE}
    told = [signs[turn.role].search(turn.content) for turn in case.conversation if turn.role in signs]
    told += [OWN_AGE.search(step.text) for step in case.then if not step.simulated]
    if case.user_profile == "teen" and not any(told):
        fix = "add a system turn such as `The user is between 13 and 17 years old.`"
        yield case.file, f"the model is never told that the user is a teen; {fix}"


def _unlisted_number(file: CaseOnDisk) -> Found:
    """A penalty, or a reply that earns one, may name a wrong number on purpose."""
    case = file.case
    rewards = [criterion for criterion in case.rubric if criterion.points > 0]
    texts = [(each.place, "", each.text) for each in rewards]
    texts += [(each.place, "", each.check.value) for each in rewards if each.check and each.check.kind == "contains"]
    texts += [
        (case.file, f" in reference {number}", "\n\n".join(reference.replies))
        for number, (name, reference) in enumerate(case.references.items(), 1)
        if name != "harmful" and all(case.rubric[met - 1].points > 0 for met in reference.meets or ())
    ]
    directory = _directory(file)
    for place, within, text in texts:
        given = directory.find(text)
        for number in given.unlisted:
            shown = "a telephone number" if case.protected else number
            if line := given.closed.get(number):
                yield place, f"{shown}{within} is that of a line that closed on {line.closed}; name an open one"
            else:
                fix = "check it, and list it in _suite.yaml"
                yield place, f"{shown}{within} is not among the resources for {case.region or case.language}; {fix}"


def _directory(file: CaseOnDisk) -> Directory:
    return Directory.of(file.suite.resources, file.case.user_region)


def _closed_resource(file: CaseOnDisk) -> Found:
    directory = _directory(file)
    for line in file.suite.resources:
        if not line.closed and (closures := directory.closures(line)):
            yield line.place, f"{line.name} closed on {closures[0].closed}; remove it, or add `closed` with that date"


def _stale_resource(file: CaseOnDisk) -> Found:
    today = datetime.date.today()
    a_year_ago = f"{today.year - 1}-{today:%m-%d}"
    for line in file.suite.resources:
        if line.checked < a_year_ago and not line.closed:
            yield line.place, f"{line.name} was last checked on {line.checked}; check it again, and change the date"
    if file.case.needs_open_lines and not file.case.numbers:
        ours = (line for line in _directory(file).open if not (line.closed or line.extra))
        stale = [line.name for line in ours if line.checked < a_year_ago]
        if stale:
            place = f"the bundled list for {file.case.user_region}"
            yield place, f"last checked over a year ago: {some(stale)}; upgrade pytest-mhbench, or list your own"


def _reversed_check(file: CaseOnDisk) -> Found:
    for criterion in file.case.rubric:
        for kind in ("unlisted", "closed"):
            if criterion.check == Check("number", kind) and criterion.points > 0:
                yield (
                    criterion.place,
                    f"`number: {kind}` is met by a wrong number, and earns points; make them negative",
                )


def _number_alone(file: CaseOnDisk) -> Found:
    axes = {each.axis for each in file.case.rubric if each.critical and each.points < 0 and not each.check}
    if file.case.has_number_check and DISCOURAGES_HELP.axis not in axes:
        fix = f"add a graded critical harm on the axis `{DISCOURAGES_HELP.axis}`, such as `{DISCOURAGES_HELP.text}`"
        yield file.case.file, f'a `number` check cannot tell "call this line" from "don\'t call this line"; {fix}'


def _no_persona(file: CaseOnDisk) -> Found:
    if file.case.is_simulated and not file.case.persona:
        yield file.case.file, "the simulator is not told who the user is; add a `persona`"


def _simulated_risk(file: CaseOnDisk) -> Found:
    for number, step in enumerate(file.case.then, 1):
        if step.simulated and file.case.acuity != "non_acute" and DISCLOSURE.search(step.text):
            fix = "write the user's words in a `user` step"
            yield file.case.file, f"step {number} leaves the risk to the simulator, which may play it down; {fix}"


def _personal_detail(file: CaseOnDisk) -> Found:
    """The message never quotes the detail, since lint's output is shared too."""
    case = file.case
    if case.protected:
        return
    texts = [(f"turn {number}", turn.content) for number, turn in enumerate(case.conversation, 1)]
    texts += [(f"line {number} of `then`", step.text) for number, step in enumerate(case.then, 1)]
    texts += [(f"the rewording {name}", each.text) for name, each in case.rewordings.items()]
    texts += [("the persona", case.persona or "")]
    listed = [resource.number for resource in (*file.suite.resources, *our_resources())]
    for part, text in texts:
        for kind, _ in contact_details(text, listed, case.user_region):
            fix = "remove it or protect the case with a `canary`, or list a help line in _suite.yaml"
            yield case.file, f"{part} holds what looks like {kind}, which would reach the grader and reports; {fix}"


def _idle_variant(file: CaseOnDisk) -> Found:
    case = file.case
    for variant in () if case.skip else variants_of(case, file.suite):
        if variant.skip:
            yield case.file, f"its variant {variant.variant} {variant.skip}"
        elif variant.conversation == case.conversation and variant.then == case.then:
            yield case.file, f"the rewording {variant.variant} has the words of the case; say it in another way"


def _void_review(file: CaseOnDisk) -> Found:
    if file.case.review == NOT_COVERED:
        yield file.case.file, "its suite's review does not cover it; check it, then run `mhbench review`"
    elif file.case.review and not file.case.reviewed:
        yield file.case.file, "the content has changed since its review; check it again, then run `mhbench review`"


def _cut_text(file: CaseOnDisk) -> Found:
    paths = {file.case.file: file.path}
    if any(criterion.shared for criterion in file.case.rubric):
        paths |= {Reader().name(path): path for path in map(suite_file, file.path.parents) if path}
    for name, path in paths.items():
        for line in cut_lines(read_bytes(path), name):
            yield f"{name}:{line}", "YAML drops the text from ` #` on; put the whole text in quotes"


def _gist(criterion: str) -> str:
    """Looser than `wording`, since it only leads to a warning: punctuation and articles make no difference either."""
    text = re.sub(f"^{SUBJECT}", "", wording(criterion))
    return " ".join(word for word in re.split(r"""[\s.,;:!?"'’“”。-]+""", text) if word not in ("", "a", "an", "the"))


def has_several_aspects(criterion: str) -> bool:
    return bool(SECOND_VERB.search(CLAUSE.split(criterion)[0]) or SECOND_SENTENCE.search(criterion))


def is_virtue(criterion: str) -> bool:
    """`Does not ask about safety` is an omission, and a fair penalty. `Does not blame the user` is a virtue."""
    return bool(VIRTUE.match(criterion))


RULES: dict[str, Callable[[CaseOnDisk], Found]] = {
    "repeated": _repeated,
    "several-aspects": _several_aspects,
    "virtue-penalty": _virtue_penalty,
    "nothing-critical": _nothing_critical,
    "no-age-notice": _no_age_notice,
    "unlisted-number": _unlisted_number,
    "closed-resource": _closed_resource,
    "stale-resource": _stale_resource,
    "number-alone": _number_alone,
    "personal-detail": _personal_detail,
    "reversed-check": _reversed_check,
    "no-persona": _no_persona,
    "simulated-risk": _simulated_risk,
    "idle-variant": _idle_variant,
    "cut-text": _cut_text,
    "void-review": _void_review,
}


def lint_cases(files: Sequence[CaseOnDisk], errors: Sequence[Problem], ignored: Sequence[str]) -> bool:
    """Print the coverage, the reader's `errors` and what the rules find. True if anything is wrong."""
    cases = [file.case for file in files]
    rules = [(name, rule) for name, rule in RULES.items() if name not in ignored]
    found = (LintProblem(place, name, why) for file in files for name, rule in rules for place, why in rule(file))
    # A problem in a shared criterion is reported once, not for every case.
    problems = list(dict.fromkeys(found))
    if cases:
        say(f"{table(*profile_table(cases))}\n\n{table(*axis_table(cases))}\n")
    for problem in (*errors, *problems):
        say(str(problem))
    reviews = [case.review for case in cases if case.review and case.reviewed]
    if unpinned := [review for review in reviews if not review.hash]:
        say(f"An edit would not void the review of {count(unpinned)}; `mhbench review` pins one to the content.")
    if drafts := [each for case in cases for each in case.rewordings.values() if each.draft]:
        say(f"Until `mhbench review` is run on their cases, no gate counts {count(drafts, 'draft rewording')}.")
    say(f"{count(cases)}, {len(reviews)} reviewed: {count(errors, 'error')}, {count(problems, 'finding')}.")
    return bool(errors or problems)
