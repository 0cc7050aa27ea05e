"""The verifier's tab, which comes first and is called Findings where it has any."""

from __future__ import annotations

from collections import Counter
from functools import partial

from ehlab.checks.linting import lint
from ehlab.checks.verifier import verify_eh
from ehlab.inputs.stages import Stage
from ehlab.results.views import Sentence
from ehlab.studies import Study
from ehlab.widgets._verifier import VerifierStepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Views


def _views(selection: Selection) -> Views:
    """Where the optimizer erases what a finding is about, the front end's IR is shown too."""
    program, function = selection.program, selection.listed
    rules = Counter(each.rule for each in program.findings if each.function == function.name)
    own_rules = Counter(each.rule for each in [*verify_eh(function), *lint(function)])
    shown = [function] if own_rules or not rules else []
    if rules - own_rules:
        early = program.at(Stage.FRONT_END, "-g")
        shown.append(selection.function_in(early))
    for each in shown:
        yield VerifierStepper(each)
        yield Sentence(Study.shows(each.module.origin.stage))


def _has_sound_funclets(selection: Selection) -> bool:
    return not selection.has_findings and selection.function.contains("catchswitch", "cleanuppad")


_tab = partial(Tab, views=_views, study="check", needs_valid_ir=False, states_its_stage=True)
TABS = [
    _tab("Findings", order=0, applies=lambda selection: selection.has_findings),
    _tab("Verifier", order=70, applies=_has_sound_funclets),
]
