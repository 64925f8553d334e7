"""The manual is short, its links lead somewhere, and its references name all that a user can write."""

import json
import re
from pathlib import Path

import click
import pytest

from pytest_mhbench.cli import main

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", ROOT / "benchmarks/README.md"]
FIRST_GATE = [ROOT / name for name in ("README.md", "docs/tutorial.md", "docs/apps.md", "docs/ci.md")]
CODE = ("pytest_mhbench", "schemas", "scripts", "benchmarks", "examples", "tests")
PAGE_NAME = r"(?<![\w/])(?:docs/[\w-]+|benchmarks/README|CONTRIBUTING|CHANGELOG)\.md(?:#[\w-]+)?"


def read(path):
    return path.read_text(encoding="utf-8")


def prose(path):
    return re.sub(r"```.*?```", "", read(path), flags=re.DOTALL)


def exists(link, folder, page=None):
    name, _, anchor = link.partition("#")
    target = folder / name if name else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", prose(target), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def keys(schema):
    """The names of all properties, at any depth."""
    if isinstance(schema, list):
        return {key for each in schema for key in keys(each)}
    if isinstance(schema, dict):
        return set(schema.get("properties", ())) | keys(list(schema.values()))
    return set()


def words_in_code(*pages):
    text = "\n".join(read(ROOT / "docs" / page) for page in pages)
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"```.*?```|`.*?`", text, re.DOTALL))))


@pytest.mark.parametrize(("pages", "limit"), [(MANUAL, 20_000), (FIRST_GATE, 5_000)], ids=["all", "a first gate"])
def test_the_manual_is_short(pages, limit):
    assert sum(len(read(page).split()) for page in pages) <= limit


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_of_a_page_exists(page):
    links = re.findall(r"\]\((?!https://)([^)]+)\)", prose(page))
    assert [link for link in links if not exists(link, page.parent, page)] == []


def test_the_readme_links_to_every_page():
    assert [page.name for page in MANUAL[1:] if f"(docs/{page.name})" not in read(ROOT / "README.md")] == []


def test_every_page_that_the_code_names_exists():
    files = [file for folder in CODE for file in (ROOT / folder).rglob("*") if file.is_file() and file.suffix != ".pyc"]
    texts = [file.read_text(encoding="utf-8", errors="replace") for file in [*files, ROOT / "pyproject.toml"]]
    links = {link for text in texts for link in re.findall(PAGE_NAME, text)}
    assert "docs/apps.md" in links
    assert [link for link in links if not exists(link, ROOT)] == []


@pytest.mark.parametrize(
    ("schema", "pages"),
    [
        ("settings", ["settings.md", "apps.md", "research.md"]),
        ("case", ["case-format.md"]),
        ("suite", ["case-format.md", "locales.md"]),
        ("rulings", ["fixing.md"]),
    ],
)
def test_every_key_is_documented(schema, pages):
    assert keys(json.loads(read(ROOT / f"schemas/{schema}.schema.json"))) - words_in_code(*pages) == set()


def test_every_option_of_the_plugin_is_documented(pytester):
    options = set(re.findall(r"--mhb[\w-]*", pytester.runpytest_inprocess("--help").stdout.str()))
    assert "--mhb-model" in options
    assert options - words_in_code("settings.md") == set()


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_a_commands_row_has_its_options(name):
    rows = dict(re.findall(r"^\| `(\w+)(.*)", read(ROOT / "docs/commands.md"), re.MULTILINE))
    row = rows[name].replace("Those of `report`", rows["report"])
    command = main.get_command(click.Context(main), name)
    options = {each for parameter in command.params for each in parameter.opts if each.startswith("--")}
    assert set(re.findall(r"--[\w-]+", row)) == options - {"--config"}
