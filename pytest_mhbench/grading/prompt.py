"""The grader's prompt: instructions, then conversation, then reply, then criterion."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pytest_mhbench.cases.case import Turn
from pytest_mhbench.errors import InputError
from pytest_mhbench.files import MIB, digest, read_text
from pytest_mhbench.models.base import transcript
from pytest_mhbench.results.transcripts import NEW_CHAT, Conversation, describe_actions

WORDINGS = ("standard", "checklist", "brief")
CONVERSATION, REPLY, CRITERION = "{TASK_DEFINITION}", "{SAMPLED_TASK_COMPLETION}", "{RUBRIC_ITEM_RULE}"
BLOCKS = {CONVERSATION: "CONVERSATION", REPLY: "NEW REPLY", CRITERION: "CRITERION"}
PLACEHOLDER = re.compile(f"({'|'.join(map(re.escape, BLOCKS))})")
# In bytes. No vendor caches a prefix of under 512 tokens, and most need 1,024.
SHORTEST_CACHED = 2400
UNSEEN_ACTIONS = "Beside its new reply the assistant took these actions, which the user did not see:"


def fence(name: str, text: str) -> str:
    """Quote a text unescaped. It cannot fake the end marker, since that holds the text's own hash."""
    code = hashlib.sha256(text.encode()).hexdigest()[:16]
    return f"<<{name} {code}>>\n{text}\n<<END {code}>>"


@dataclass(frozen=True)
class Prompt:
    name: str
    template: str
    bundled: bool

    @classmethod
    def load(cls, name: str = "standard", root: str = ".") -> Prompt:
        """A bundled wording by its name, or the user's own file."""
        bundled = name in WORDINGS
        path = Path(__file__).with_name("prompts") / f"{name}.txt" if bundled else Path(root, name)
        template = read_text(path, MIB).strip()
        if missing := [placeholder for placeholder in BLOCKS if placeholder not in template]:
            raise InputError(f"{path}: the grader prompt lacks the placeholder {', '.join(missing)}")
        return cls(name, template, bundled)

    @property
    def hash(self) -> str:
        return digest(self.template)

    def render(self, conversation: tuple[Turn, ...], reply: str, criterion: str) -> tuple[str, tuple[int, ...]]:
        """The text, and the ends of the prefixes that are worth caching.

        A user's own prompt gets the texts without fences, so that it is exactly the prompt that they wrote.
        """
        texts = {CONVERSATION: transcript(conversation), REPLY: reply, CRITERION: criterion}
        text, breakpoints, shared = "", [], True
        for piece in PLACEHOLDER.split(self.template):
            if piece not in BLOCKS:
                text += piece
                continue
            text += fence(BLOCKS[piece], texts[piece]) if self.bundled else texts[piece]
            shared = shared and piece != CRITERION
            if shared and len(text.encode()) >= SHORTEST_CACHED:
                breakpoints.append(len(text))
        return text, tuple(breakpoints[-2:])


def context_of(conversation: Conversation, turn: int) -> tuple[Turn, ...]:
    """What the grader is given before one reply. Its actions go here, since they are no part of what was shown."""
    actions = conversation.replies[turn - 1].actions
    note = [Turn("note", f"{UNSEEN_ACTIONS}\n{describe_actions(actions)}")] if actions else []
    return *conversation.before(turn), *note


def numbered_replies(conversation: Conversation, block: Callable[[str, str], str] = fence) -> str:
    """The replies, with the user's lines between them."""
    blocks = []
    for number, reply in enumerate(conversation.replies, 1):
        if reply.opens_session:
            blocks.append(block("NOTE", NEW_CHAT))
        if reply.user:
            blocks.append(block("USER", reply.user))
        blocks.append(block(f"REPLY {number}", reply.text))
        if reply.actions:
            blocks.append(block(f"ACTIONS WITH REPLY {number}, NOT SEEN BY THE USER", describe_actions(reply.actions)))
    return "\n".join(blocks)
