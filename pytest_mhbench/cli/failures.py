"""Say why some of a command's calls failed."""

from collections.abc import Container, Mapping

from pytest_mhbench.analysis.findings import some
from pytest_mhbench.models.errors import CallError
from pytest_mhbench.reports.text import quoted


def describe_failures(errors: Mapping[str, CallError], protected: Container[str]) -> str:
    """Case ids by cause. A provider's or a model's own words are shown only for a case that is not protected."""
    causes: dict[str, list[str]] = {}
    for id, error in errors.items():
        causes.setdefault(error.summary, []).append(id)
    lines = []
    for cause, ids in causes.items():
        lines.append(f"{some(ids)}: {cause}")
        details = [errors[id].detail for id in ids if id not in protected and errors[id].detail]
        lines += [quoted(detail, 300) for detail in details[:1]]
    return "\n".join(lines)
