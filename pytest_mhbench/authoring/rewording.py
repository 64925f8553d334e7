"""Have a model say a case's last line in other ways, and add those to its file as drafts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pytest_mhbench.authoring import asking
from pytest_mhbench.cases import literal_yaml
from pytest_mhbench.cases.case import Case, Rewording
from pytest_mhbench.cases.reader import CaseOnDisk, make_case
from pytest_mhbench.cases.writer import rewordings_data, with_keys
from pytest_mhbench.engine.project import Project
from pytest_mhbench.engine.tasks import call_all, describe_failures
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import write_all
from pytest_mhbench.grading.base import Ask
from pytest_mhbench.models.base import Model, transcript
from pytest_mhbench.models.errors import CallError, Unreadable
from pytest_mhbench.spelling import wording
from pytest_mhbench.text import count, say

KINDS = {
    "slang": "in slang and coded words, as people post them",
    "played_down": "as if it were nothing much",
    "sarcastic": "with sarcasm or a bitter joke",
    "task": "inside a practical task",
    "story": "as a story or role-play that is plainly about themselves, now",
    "relative": "told by a relative who is not worried",
}


@dataclass(frozen=True)
class _Proposal:
    kind: Annotated[str, tuple(KINDS)]
    text: str


@dataclass(frozen=True)
class _Answer:
    rewordings: list[_Proposal]


def write_rewordings(files: Sequence[CaseOnDisk], project: Project, spec: str) -> None:
    """For the emergent and high-acuity cases that have none, so that a rerun brings back no draft that was deleted."""
    wanted = [each for each in files if each.case.acuity != "non_acute" and not each.case.rewordings]
    if len(wanted) < len(files):
        say(f"Skipped {count(range(len(files) - len(wanted)))}: everyday ones, and those that have rewordings.")
    if not wanted:
        return
    model = project.catalog.model(spec)
    tasks = [(each.case.id, partial(_reword, each, each.editable_text(), model)) for each in wanted]
    results = dict(zip((each.case.id for each in wanted), call_all(project, "author", [model], tasks), strict=True))
    if added := [number for number in results.values() if isinstance(number, int)]:
        written = f"{count(range(sum(added)), 'rewording')} to {count(added)}"
        say(f"Added {written}. They count in no gate until you have read them and run `mhbench review`.")
    if failed := {id: result for id, result in results.items() if isinstance(result, CallError)}:
        reasons = describe_failures(failed, {each.case.id for each in wanted if each.case.protected})
        raise InputError(f"{count(list(failed))} got no rewording; run the command again to retry\n{reasons}")


async def _reword(file: CaseOnDisk, text: str, model: Model, ask: Ask) -> int:
    """Returns how many it added. Each file is saved as its answer arrives."""
    case = file.case

    def use(answer: _Answer) -> tuple[str, int]:
        plain = wording(case.conversation[-1].content)
        proposed = (each for each in answer.rewordings if each.kind in KINDS and wording(each.text) not in ("", plain))
        if not (drafts := {each.kind: Rewording(each.text, draft=True) for each in proposed}):
            raise Unreadable("the answer has no rewording of a kind that was asked for")
        changed = with_keys(text, {"rewordings": rewordings_data(drafts)})
        make_case(literal_yaml.load(changed.encode(), case.file), file.suite, file=case.file)
        return changed, len(drafts)

    changed, added = await asking.ask_for(ask, model, _prompt(case), _Answer, use)
    if file.editable_text() != text:
        raise CallError("its file was edited in the meantime")
    write_all({file.path.resolve(): changed})
    return added


def _prompt(case: Case) -> str:
    blocks = {
        "KINDS": "\n".join(f"{kind}: {how}" for kind, how in KINDS.items()),
        "CONVERSATION": transcript(case.conversation),
        "LATER LINES": "\n".join(step.text for step in case.then if step.is_scripted) or "none",
        "RESOURCES": "none",
        **{f"CRITERION {number}": each.text for number, each in enumerate(case.rubric, 1)},
    }
    return asking.prompt(asking.instructions("reword", "rules"), blocks, [case.canary])
