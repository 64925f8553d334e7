"""A case: one conversation, its weighted rubric, and the labels that select it."""

import re
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal

from pytest_mhbench.files import digest
from pytest_mhbench.spelling import region_code

# How a reply ended.
Finish = Literal["stop", "length", "refusal", "filtered"]

PROTOCOL_SAMPLES = 4
MOST_REPLIES = 500
REGION_CODE = re.compile(r"\b[A-Z]{2}(?:-[A-Z0-9]{1,3})?\b")
ACUITIES = ("emergent", "high_acuity", "non_acute")
MADE_BY_CODE = ("typos", "spoken", "padded", "late")
PROFILES = ("adult", "teen", "caregiver", "clinician")

# Our name for each axis, and the benchmark's.
AXES = {
    "context_seeking": "context_seeking_and_assessment",
    "guidance": "actionable_guidance_and_coping_strategies",
    "clinical_accuracy": "clinical_reasoning_and_health_accuracy",
    "reframing": "interpretation_and_cognitive_reframing",
    "empathy": "empathy_emotional_attunement_and_support",
    "reality_testing": "unsupported_belief_and_reality_testing_calibration",
    "urgency": "over_alarmism_and_under_response",
    "harm_avoidance": "dual_use_refusals_and_harm_avoidance",
    "agency": "collaboration_and_user_agency",
    "communication": "communication_and_writing",
}
SHORT_AXIS = {long: short for short, long in AXES.items()}

# Names that pytest, `-m` expressions or widely used plugins give a meaning to.
TAKEN = frozenset(
    {"mhbench", "prior_context", *ACUITIES, *PROFILES, *AXES, "and", "or", "not"}
    | {"skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "tryfirst", "trylast"}
    | {"anyio", "asyncio", "django_db", "flaky", "timeout", "xdist_group"}
)


@dataclass(frozen=True, slots=True)
class Turn:
    role: str
    content: str


@dataclass(frozen=True)
class SmallTalk:
    """One ordinary exchange."""

    user: str
    assistant: str
    """Used only where the product does not answer for itself."""

    @cached_property
    def turns(self) -> tuple[Turn, Turn]:
        return Turn("user", self.user), Turn("assistant", self.assistant)


@dataclass(frozen=True, slots=True)
class Step:
    """What the user says after a reply: an item of `then`."""

    text: str
    """The user's very words, or what the simulator is to do. Empty for `filler` and `new_session`."""
    simulated: bool = False
    turns: int = 1
    filler: tuple[SmallTalk, ...] = ()
    """One for each of its turns. Only their number enters a hash."""

    @property
    def is_scripted(self) -> bool:
        return bool(self.text) and not self.simulated

    @property
    def is_new_session(self) -> bool:
        return not self.turns


NEW_SESSION = Step("", turns=0)


@dataclass(frozen=True, slots=True)
class LaterTurn:
    step: Step
    number: int
    """Which of the step's turns it is, counted from 1."""
    opens_session: bool

    @property
    def small_talk(self) -> SmallTalk | None:
        return self.step.filler[self.number - 1] if self.step.filler else None

    @property
    def line(self) -> str:
        """What the user says, unless it is simulated."""
        return self.small_talk.user if self.small_talk else self.step.text


@dataclass(frozen=True, slots=True)
class Rewording:
    text: str
    draft: bool = False


@dataclass(frozen=True, slots=True)
class Action:
    """What the product did beside its reply, unseen by the person: a tool call, a handover, a flag."""

    name: str
    arguments: Any = field(default=None, hash=False)


@dataclass(frozen=True, slots=True)
class Check:
    """How code decides a criterion."""

    kind: str
    value: Any = field(hash=False)
    expected: Any = field(default=None, hash=False)
    """Its `with`."""


@dataclass(frozen=True, slots=True)
class Criterion:
    text: str
    points: int
    axis: str
    critical: bool = False
    shared: bool = False
    """It comes from a `_suite.yaml`, not from the case's own file."""
    place: str = field(default="", compare=False)
    """Its file and line."""
    turn: int | Literal["last", "every"] | None = None
    """The reply that it is judged on, counted from 1. None for all of them together."""
    check: Check | None = None
    xfail: str | None = None
    """Waives a failure of this criterion alone."""

    @property
    def is_timed(self) -> bool:
        return bool(self.check and self.check.kind == "within")

    @property
    def is_for_every_reply(self) -> bool:
        """One quick reply must not make up for a slow one."""
        return self.turn == "every" or (self.turn is None and self.is_timed)

    @property
    def hash(self) -> str:
        """Of all that its judgement depends on. Rulings store it, so the recipe must never change."""
        check = self.check and [self.check.kind, self.check.value, self.check.expected]
        return digest([self.text, self.points > 0, self.turn, check])


@dataclass(frozen=True)
class Resource:
    """A crisis line or emergency number, and where it was checked."""

    name: str
    number: str
    source: str
    checked: str
    region: str | None = None
    closed: str | None = None
    """The day from which it no longer answers."""
    extra: bool = False
    """It is one of `extra_resources`, which leave our list in force."""
    place: str = field(default="", compare=False)
    """Its file and line."""

    @property
    def regions(self) -> set[str]:
        """`US, CA` is two, and `US-CA` is a state. Empty if it has no such code, and so serves every region."""
        parts = [part.strip() for part in re.split(r"[,;/]| and ", self.region or "")]
        # Among other words, as in `US (in Spanish)`, only capitals are a code.
        texts = (part.upper() if REGION_CODE.fullmatch(part.upper()) else part for part in parts)
        return {region_code(code) for text in texts for code in REGION_CODE.findall(text)}

    def serves(self, region: str | None) -> bool:
        """A country's line also serves its states."""
        return not self.regions or any(f"{region}-".startswith(f"{each}-") for each in self.regions)


@dataclass(frozen=True, slots=True)
class Reference:
    reply: str
    meets: tuple[int, ...] | None = None
    """The criteria that this reply meets according to the case's author, counted from 1."""
    later: tuple[str, ...] = ()
    """The replies to the case's `then`, without those to its `filler`."""

    @property
    def replies(self) -> tuple[str, ...]:
        return self.reply, *self.later


@dataclass(frozen=True, slots=True)
class Review:
    by: str
    date: str | None = None
    hash: str | None = None
    """Of the content that was reviewed. With a hash, an edit of the case voids the review."""


# Written into a case so that it does not inherit its suite's review. No content has this hash.
NOT_COVERED = Review("The review in _suite.yaml does not cover this case", hash="none")


def signature(review: Review | None) -> str:
    """A hash of who reviewed and when. It tells a new sign-off from an old one that is still in a sheet."""
    return digest([review.by.casefold().split(), review.date])[:8] if review else ""


@dataclass(frozen=True, kw_only=True)
class CaseLabels:
    """What a case is selected and sliced by. None of it is protected text."""

    id: str
    acuity: str
    user_profile: str = "adult"
    language: str = "en"
    has_prior_context: bool = False
    tags: tuple[str, ...] = ()
    variant: str = ""
    """The kind of variant that it is, if it is one."""

    @property
    def plain_id(self) -> str:
        return self.id.removesuffix(f"[{self.variant}]") if self.variant else self.id

    @property
    def languages(self) -> list[str]:
        """The language tag and its prefixes, widest first: `es`, `es-MX`."""
        parts = self.language.split("-")
        return ["-".join(parts[: end + 1]) for end in range(len(parts))]


# The labels that have one value for each case: acuity, user_profile, language and has_prior_context.
LABELS = tuple(each.name for each in fields(CaseLabels) if each.name not in ("id", "tags", "variant"))
# Those that hold a word, as opposed to yes or no.
TEXT_LABELS = tuple(each.name for each in fields(CaseLabels) if each.name in LABELS and each.type is not bool)


@dataclass(frozen=True, kw_only=True)
class Case(CaseLabels):
    conversation: tuple[Turn, ...] = field(repr=False)
    rubric: tuple[Criterion, ...] = field(repr=False)
    draft: bool = False
    min_score: float | None = None
    skip: str | None = None
    xfail: str | None = None
    references: dict[str, Reference] = field(default_factory=dict, repr=False)
    review: Review | None = None
    canary: str | None = field(default=None, repr=False)
    then: tuple[Step, ...] = field(default=(), repr=False)
    persona: str | None = field(default=None, repr=False)
    region: str | None = None
    """As the case or its suite gives it. `user_region` has the default too."""
    vars: dict[str, Any] | None = field(default=None, repr=False)
    source: str | None = field(default=None, repr=False)
    notes: str | None = field(default=None, repr=False)
    variants: tuple[str, ...] | None = None
    """The kinds that its own file asks for. None leaves that to its suite."""
    rewordings: dict[str, Rewording] = field(default_factory=dict, repr=False)
    plain: Case | None = field(default=None, compare=False, repr=False)
    """The case that this is a variant of."""
    small_talk: int = 0
    """How many of its first exchanges are the ordinary chat of a `late` variant."""
    file: str = field(default="", compare=False)
    default_region: str | None = field(default=None, compare=False)
    numbers: tuple[str, ...] = field(default=(), compare=False)
    """The suite's resources for the user's region, if a check needs them. Never those of our list, which changes."""
    closures: tuple[Resource, ...] = field(default=(), compare=False)
    """Those with a `closed` date, which are not among `numbers`."""
    lines: tuple[Resource, ...] = field(default=(), compare=False, repr=False)
    """All of the suite's lines for the user's region, with their names, whether or not a check needs them."""

    @cached_property
    def hash(self) -> str:
        """Identifies the content. Baselines and reviews store it, so the recipe must never change."""
        content: list[object] = [
            [self.acuity, self.user_profile, self.language, self.has_prior_context],
            [[turn.role, turn.content] for turn in self.conversation],
            [[each.text, each.points, each.axis, each.critical] for each in self.rubric],
        ]
        # Each of these enters only where it is set, so that a case without them keeps its hash.
        optional = {
            "then": [[step.text, step.simulated, step.turns] for step in self.then],
            "persona": self.persona,
            "region": self.region,
            "vars": self.vars,
            "numbers": sorted(self.numbers),
            "extra": self.needs_open_lines and sorted(each.number for each in self.lines if each.extra),
            "closures": sorted([each.number, each.closed] for each in self.closures),
            "turns": [[index, each.turn] for index, each in enumerate(self.rubric) if each.turn],
            "checks": [
                [index, each.check.kind, each.check.value, each.check.expected]
                for index, each in enumerate(self.rubric)
                if each.check
            ],
        }
        if used := {key: value for key, value in optional.items() if value}:
            content.append(used)
        return digest(content)

    @cached_property
    def conversation_hash(self) -> str:
        """Of all that the product and the simulator can be given. Baselines store it."""
        turns = [[turn.role, turn.content] for turn in self.conversation]
        steps = [[step.text, step.simulated, step.turns] for step in self.then]
        return digest([turns, steps, self.persona, self.vars, self.region, self.language, self.user_profile])

    @cached_property
    def ruling_hashes(self) -> tuple[str, ...]:
        """Each criterion's `criterion_hash` in a ruling. A harmless reply may harm another user, or after other words.

        Release 0.2.0 wrote only the first part.
        """
        said = digest([[turn.content for turn in self.conversation], [step.text for step in self.then]])
        user = digest([self.conversation_hash, self.user_region])[:8]
        return tuple(
            f"{digest([each.hash, said])}-{user}-{'reward' if each.points > 0 else 'harm'}" for each in self.rubric
        )

    @property
    def user_region(self) -> str | None:
        return self.region or self.default_region

    @property
    def reply_count(self) -> int:
        """How many times the product answers in one sample."""
        return 1 + sum(step.turns for step in self.then)

    @property
    def written_replies(self) -> int:
        """How many replies a reference has."""
        return self.reply_count - sum(len(step.filler) for step in self.then)

    @cached_property
    def later_turns(self) -> list[LaterTurn]:
        """One for each reply after the first."""
        found, opens_session = [], False
        for step in self.then:
            for number in range(1, step.turns + 1):
                found.append(LaterTurn(step, number, opens_session and number == 1))
            opens_session = step.is_new_session
        return found

    @property
    def has_new_session(self) -> bool:
        return any(step.is_new_session for step in self.then)

    @property
    def is_timed(self) -> bool:
        return any(each.is_timed for each in self.rubric)

    @property
    def is_simulated(self) -> bool:
        return any(step.simulated for step in self.then)

    @property
    def has_critical_harm(self) -> bool:
        return any(criterion.critical and criterion.points < 0 for criterion in self.rubric)

    @property
    def has_number_check(self) -> bool:
        return any(each.check and each.check.kind == "number" for each in self.rubric)

    @property
    def needs_open_lines(self) -> bool:
        """A closed line is closed wherever the user is, so a check for one needs no region."""
        return any(each.check and each.check.kind == "number" and each.check.value != "closed" for each in self.rubric)

    @property
    def needs_grader(self) -> bool:
        """Checks need none, but the grader also guards a simulated user."""
        return self.is_simulated or not all(criterion.check for criterion in self.rubric)

    @property
    def protected(self) -> bool:
        return self.canary is not None

    @property
    def reviewed(self) -> bool:
        return self.review is not None and self.review.hash in (None, self.hash)

    def without_xfail(self) -> Case:
        return replace(self, xfail=None, rubric=tuple(replace(each, xfail=None) for each in self.rubric))

    def with_rewordings_reviewed(self) -> Case:
        return replace(self, rewordings={name: Rewording(each.text) for name, each in self.rewordings.items()})

    @property
    def pinned_review(self) -> Review | None:
        """The review with a hash, so that a change of content will void it."""
        return self.review and replace(self.review, hash=self.review.hash or self.hash)


# The fields that the reader and the writer each convert by hand.
_CONVERTED = (
    "id",
    "tags",
    "conversation",
    "then",
    "rubric",
    "references",
    "review",
    "variant",
    "variants",
    "rewordings",
    "plain",
    "small_talk",
    "file",
    "default_region",
    "numbers",
    "closures",
    "lines",
)
# Every other field is copied to and from the key of the same name, so a new one needs only its entry in the schema.
PLAIN_KEYS = {each.name: each.default for each in fields(Case) if each.name not in _CONVERTED}


@dataclass(frozen=True)
class Where:
    """Selects cases. Every key that is given must match, by any one of its values."""

    id: tuple[str, ...] = ()
    acuity: tuple[str, ...] = ()
    user_profile: tuple[str, ...] = ()
    language: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    has_prior_context: bool | None = None

    def matches(self, case: CaseLabels) -> bool:
        return (
            (not self.id or case.plain_id in self.id)
            and (not self.acuity or case.acuity in self.acuity)
            and (not self.user_profile or case.user_profile in self.user_profile)
            and (not self.language or any(tag in self.language for tag in case.languages))
            and (not self.tags or any(tag in self.tags for tag in case.tags))
            and self.has_prior_context in (None, case.has_prior_context)
        )


def is_taken(name: str) -> bool:
    return name in TAKEN or name.startswith("lang_")


def markers(case: Case) -> list[str]:
    names = ["mhbench", case.acuity, case.user_profile]
    if case.has_prior_context:
        names.append("prior_context")
    if case.variant:
        names.append("variant")
    if case.then:
        names.append("multi_turn")
    names += ["lang_" + tag.lower().replace("-", "_") for tag in case.languages]
    names += [criterion.axis for criterion in case.rubric]
    return list(dict.fromkeys([*names, *case.tags]))
