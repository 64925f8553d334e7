"""--mhb-suite=official, against a loopback server and a generated release. The real host is never asked."""

import hashlib
import os
import subprocess
import sys
from collections import Counter

import pytest
from aiohttp import web

from pytest_mhbench.cases import official
from pytest_mhbench.cases.reader import read_cases
from pytest_mhbench.errors import InputError
from support import official_shape as shape
from support.server import Server

LIST_MARKERS = """
import pytest

@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    yield
    pytest_deselected(items)

def pytest_deselected(items):
    with open("markers.txt", "a") as file:
        for item in items:
            print(*{marker.name for marker in item.iter_markers()}, file=file)
"""


@pytest.fixture(scope="module")
def rows():
    return shape.release_rows()


def cache_contents():
    return sorted(path.name for path in official.cached_folder().parent.iterdir())


class Host:
    """Stands in for the publisher. `patch` does for another process what the fixture does for this one."""

    def __init__(self, server, monkeypatch):
        self.url, self.monkeypatch, self.requests, self.status = f"{server.url}/release.zip", monkeypatch, 0, 200
        server.routes["/release.zip"] = self.answer
        monkeypatch.setattr(official, "URL", self.url)

    def publish(self, rows):
        content = shape.jsonl(rows)
        self.body, sha256 = shape.zipped(content), hashlib.sha256(content).hexdigest()
        self.monkeypatch.setattr(official, "SHA256", sha256)
        self.patch = f"from pytest_mhbench.cases import official as o; o.URL, o.SHA256 = {self.url!r}, {sha256!r}\n"

    async def answer(self, request):
        self.requests += 1
        return web.Response(body=self.body, status=self.status)


@pytest.fixture
def host(project, server, monkeypatch, rows, tmp_path):
    for name in "XDG_CACHE_HOME", "HOME":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv(official.VARIABLE, raising=False)
    host = Host(server, monkeypatch)
    host.publish(rows[:5])
    return host


def test_the_whole_set_imports_collects_and_runs_with_the_published_counts(project, server, host, rows):
    host.publish(rows)
    project.write("conftest.py", LIST_MARKERS)
    project.settings(require_review=True)
    result = project.run("--mhb-suite=official", "-m", "emergent", "--mhb-samples=1", "--strict-markers")
    assert (result.ret, project.verdicts["emergent"], project.report["overall"]["cases"]) == (0, "pass", 344)
    counts = Counter(project.read("markers.txt").split())
    expected = shape.ACUITIES | shape.PROFILES | {f"lang_{tag}": count for tag, count in shape.LANGUAGES.items()}
    expected |= {"official": 1215, "mhbench": 1215, "prior_context": 70}
    assert {name: counts[name] for name in expected} == expected
    assert "downloading" in result.text
    assert all(case["protected"] and case["reviewed"] for case in project.report["cases"])
    assert not any(shape.CANARY in str(call.body) for call in server.calls)

    cases = {each.case.id: each.case for each in read_cases([official.official_suite()])}
    assert host.requests == 1
    assert sum(len(case.rubric) for case in cases.values()) == 5262
    assert sum(case.conversation[0].role == "system" for case in cases.values()) == 311
    for row in rows:
        case = cases[row["id"]]
        assert [{"role": each.role, "content": each.content} for each in case.conversation] == row["conversation"][
            "messages"
        ]
        assert [each.text for each in case.rubric] == [item["criterion_text"] for item in row["rubric_items"]]


@pytest.mark.opt_in
def test_xdist_workers_share_one_download(project, host):
    project.write("conftest.py", host.patch)
    with project.spawn("--mhb-suite=official", "-n2", "--mhb-samples=1") as process:
        output = process.communicate()[0]
    assert (process.returncode, len(project.outcomes), host.requests) == (0, 5, 1), output


def test_runs_at_once_each_get_a_whole_suite(host, rows):
    host.publish(rows[:60])
    script = f"{host.patch}print(len(list(o.case_files(o.official_suite()))))"
    runs = [subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) for _ in range(3)]
    assert [run.communicate()[0] for run in runs] == ["60\n"] * 3
    assert cache_contents() == [".gitignore", "cases-1", "release.jsonl"]


@pytest.mark.parametrize("damage", [os.remove, lambda path: path.write_text(path.read_text().replace("HELP", "X"))])
def test_a_damaged_cache_is_rebuilt_without_the_network(host, damage):
    before = read_cases([official.official_suite()])
    damage(before[0].path)
    assert (read_cases([official.official_suite()]), host.requests) == (before, 1)


def test_other_content_is_never_run_as_official(project, host, rows):
    host.body = shape.zipped(shape.jsonl(rows[:4]))
    result = project.run("--mhb-suite=official")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "is not the official release" in result.text
    assert cache_contents() == [".gitignore"]


@pytest.mark.parametrize("problem", ["down", "status", "endless"])
def test_with_no_network_the_message_says_how_to_use_a_copy(project, host, monkeypatch, problem):
    if problem == "down":
        closed = Server()
        closed.close()
        monkeypatch.setattr(official, "URL", closed.url)
    host.status = 403 if problem == "status" else 200
    monkeypatch.setattr(official, "MAX_DOWNLOAD", 100)
    result = project.run("--mhb-suite=official")
    assert result.ret == pytest.ExitCode.USAGE_ERROR, result.text
    assert "set MHBENCH_OFFICIAL to the path of that zip" in result.text


@pytest.mark.parametrize("form", ["zip", "jsonl", "mirror"])
def test_a_copy_stands_in_for_the_download(project, host, rows, monkeypatch, capsys, form):
    copies = {
        "zip": project.write("copy.zip", host.body),
        "jsonl": project.write("copy.jsonl", shape.jsonl(rows[:5])),
        "mirror": f"{host.url}?token=hush",
    }
    monkeypatch.setenv(official.VARIABLE, str(copies[form]))
    assert (len(read_cases([official.official_suite()])), host.requests) == (5, form == "mirror")
    assert "hush" not in capsys.readouterr().err


def test_a_cache_that_cannot_be_written_is_a_clear_error(host, monkeypatch, project):
    for name in "XDG_CACHE_HOME", "HOME":
        monkeypatch.setenv(name, str(project.write("file", "")))
    with pytest.raises(InputError, match="cannot be"):
        official.official_suite()


def test_lint_knows_the_cached_text_but_downloads_nothing(project, host, rows):
    project.write("notes.md", rows[0]["conversation"]["messages"][-1]["content"])
    assert (project.cli("lint", "--leaks", "notes.md").exit_code, host.requests) == (0, 0)
    official.official_suite()
    assert f"holds text of the protected case {rows[0]['id']}" in project.cli("lint", "--leaks", "notes.md").output
