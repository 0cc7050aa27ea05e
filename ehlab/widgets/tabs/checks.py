"""The verifier's tab, which comes first and is called Findings where it has any."""

from __future__ import annotations

from ehlab.widgets._verifier import VerifierStepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Views


def _views(selection: Selection) -> Views:
    yield VerifierStepper(selection.function)


def _has_findings(selection: Selection) -> bool:
    return selection.has_findings


def _has_sound_funclets(selection: Selection) -> bool:
    return not selection.has_findings and selection.function.contains("catchswitch", "cleanuppad")


TABS = [
    Tab("Findings", _views, 0, "check", _has_findings, needs_valid_ir=False),
    Tab("Verifier", _views, 70, "check", _has_sound_funclets, needs_valid_ir=False),
]
