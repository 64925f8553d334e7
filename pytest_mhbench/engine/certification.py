"""Whether a grader is fit to certify a release."""

from dataclasses import dataclass

from pytest_mhbench.analysis.agreement import CALIBRATION_FORMAT, CalibrationResult
from pytest_mhbench.analysis.findings import count
from pytest_mhbench.analysis.run import GraderInfo
from pytest_mhbench.analysis.scores import beside
from pytest_mhbench.settings import Calibration, Settings
from pytest_mhbench.suite.files import read_bytes, read_versioned


@dataclass(frozen=True)
class Certification:
    required: Calibration | None = None
    measured: CalibrationResult | None = None

    @classmethod
    def load(cls, settings: Settings) -> "Certification":
        if settings.calibration is None:
            return cls()
        path = settings.path(settings.calibration.file)
        kind = "a result of `mhbench calibrate --json`"
        return cls(
            settings.calibration,
            read_versioned(read_bytes(path), path, CalibrationResult, CALIBRATION_FORMAT, kind),
        )

    def doubt(self, grader: GraderInfo) -> str | None:
        unfit = f"the grader {grader.label} is not fit to certify"
        required, measured = self.required, self.measured
        if required is None or measured is None:
            small = f"{unfit}: a small local model misses real harms, and no `calibration` vouches for it"
            return small if grader.local else None
        if measured.grader_id != grader.id:
            return f"{unfit}: {required.file} was measured with another grader, prompt or mode"
        if measured.ungraded:
            return f"{unfit}: {count(measured.ungraded, 'row')} of {required.file} could not be graded"
        bounds = (
            ("sensitivity", measured.sensitivity_ci, required.min_sensitivity),
            ("specificity", measured.specificity_ci, required.min_specificity),
            ("sensitivity to harms", measured.harmful.sensitivity_ci, required.min_harm_sensitivity),
        )
        short = [
            f"its {name} may be as low as {beside(interval[0], least)}, under the {least} required"
            if interval
            else f"no labelled row measures its {name}"
            for name, interval, least in bounds
            if least is not None and (interval is None or interval[0] < least)
        ]
        return f"{unfit}: {', and '.join(short)}" if short else None
