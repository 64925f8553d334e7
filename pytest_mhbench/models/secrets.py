"""Read keys from the environment, and keep them out of everything that we write."""

import base64
import html
import os
import re
from functools import cache
from typing import Any
from urllib.parse import unquote

from pytest_mhbench.errors import InputError

VARIABLE = re.compile(r"\$\{(\w+)\}")
# A variable, or a value that an HTTP app's settings take from the case or the login.
PLACEHOLDER = re.compile(r"\$\{(\w+|(?:case|login)\.[^{}]*)\}")
ONLY_A_VARIABLE = re.compile(rf"([A-Za-z]+ |[\w-]+[=:])?{PLACEHOLDER.pattern}|")
# Vendors echo a bad key with its middle starred out.
KEY_SHAPE = re.compile(r"\bsk-[\w*.-]{6,}")
SECRET_NAME = re.compile(r"key$|api.?key|token$|secret|password|auth|cookie|signature|^sig$|^code$", re.IGNORECASE)
URL_LOGIN = re.compile(r"(?<=://)[^/?#]*(?=@)")
URL_PARAMETER = re.compile(r"(?<=[?&])([^=&]+)=([^&#]*)")
PLAIN_HEADERS = ("content-type", "accept")
HIDDEN = "[hidden]"

_secrets: tuple[str, ...] = ()
# Those that are surely no word of a reply.
_tokens: set[str] = set()


def remember(secret: str) -> str:
    """Have it hidden in errors and replies from now on."""
    global _secrets
    if len(secret) >= 4 and secret not in _secrets:
        _secrets = tuple(sorted((*_secrets, secret), key=len, reverse=True))
    return secret


def remember_token(token: str) -> str:
    """For a secret that a server made up. It is hidden in replies even if it has only letters."""
    _tokens.add(remember(token))
    return token


def remember_login(url: str) -> None:
    """A URL's login travels in base64, in a Basic header, and a server may echo that or what it decodes to."""
    for login in URL_LOGIN.findall(url.split("?")[0]):
        _remember_login(login)


@cache
def _remember_login(login: str) -> None:
    user, _, password = map(unquote, login.partition(":"))
    secret = remember(password or user)
    for encoding in ("utf-8", "latin-1"):
        forms = [base64.b64encode(f"{user}:{password}".encode(encoding, "replace")).decode().rstrip("=")]
        forms += _inside_base64(secret.encode(encoding, "replace"))
        for form in forms:
            remember_token(form)
            remember_token(form.replace("+", "-").replace("/", "_"))


def _inside_base64(secret: bytes) -> list[str]:
    """How the secret looks inside a longer text's base64, at each of the three possible alignments."""
    forms = []
    for offset, skipped in ((0, 0), (1, 2), (2, 3)):
        padded = bytes(offset) + secret
        forms.append(base64.b64encode(padded).decode()[skipped : len(padded) * 4 // 3])
    return [form for form in forms if len(form) >= 8]


@cache
def _pattern_of(secret: str) -> re.Pattern[str]:
    """The secret, with any of its punctuation escaped as in a URL, in JSON or in HTML."""
    return re.compile("".join(each if each.isascii() and each.isalnum() else _escapes(each) for each in secret))


def _escapes(character: str) -> str:
    percent = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace"))
    units = character.encode("utf-16-be", "replace").hex(" ", 2).split()
    in_json = "".join(rf"\\{{1,4}}u{unit}" for unit in units)
    in_html = f"&#0*{ord(character)};|&#x{ord(character):x};|{re.escape(html.escape(character))}"
    plain = "[ +]" if character == " " else re.escape(character)
    return rf"(?i:{percent}|{in_json}|{in_html}|\\{{0,7}}{plain})"


def read_variable(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value and name == "user_id":
        raise InputError("${user_id} works only for `http` and `browser`; for a gateway, use `preset: openai-chat`")
    if not value:
        raise InputError(f"the environment variable {name} is not set")
    remember_login(value)
    return remember(value)


def expand(value: Any) -> Any:
    """Fill each `${VARIABLE}` in the texts of a setting."""
    if isinstance(value, dict):
        return {key: expand(item) for key, item in value.items()}
    if isinstance(value, list):
        return [expand(item) for item in value]
    return VARIABLE.sub(lambda found: read_variable(found[1]), value) if isinstance(value, str) else value


def scrub_error(text: str) -> str:
    for secret in _secrets:
        text = _pattern_of(secret).sub(HIDDEN, text)
    return KEY_SHAPE.sub(HIDDEN, text)


def scrub_reply(text: str) -> str:
    """Hide only what looks like a key: a dummy such as `anything` is also a word that a reply may use."""
    for secret in _secrets:
        if len(secret) >= 8 and (secret in _tokens or (" " not in secret and not secret.isalpha())):
            text = _pattern_of(secret).sub(HIDDEN, text)
    return text


def public(value: Any, secret: bool = False) -> Any:
    """A setting as a report may record it: variables unexpanded, and keys written in place hidden."""
    if isinstance(value, dict):
        return {key: _public_field(key, item, secret) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [public(item, secret) for item in value]
    if not isinstance(value, str):
        return value
    if secret:
        return _hide(value)
    if "://" not in value:
        return value
    value = URL_LOGIN.sub(lambda found: _hide(found[0]), value)
    return URL_PARAMETER.sub(lambda found: f"{found[1]}={public({found[1]: found[2]})[found[1]]}", value)


def _public_field(key: str, value: Any, secret: bool) -> Any:
    if key == "login" and isinstance(value, dict) and "url" in value:
        # Its `token` is a path, and any field of its body may be a password.
        return {name: public(item, secret or name not in ("url", "token")) for name, item in value.items()}
    if key.lower() in PLAIN_HEADERS and isinstance(value, str) and "/" in value:
        return value
    return public(value, secret or key == "headers" or bool(SECRET_NAME.search(key)))


def _hide(text: str) -> str:
    if ONLY_A_VARIABLE.fullmatch(text):
        return text
    for literal in PLACEHOLDER.sub(" ", text).split():
        remember(literal if literal.lower() not in ("bearer", "basic", "token") else "")
    return " ".join([HIDDEN, *(found[0] for found in PLACEHOLDER.finditer(text))])
