"""Steppers and explorers for Jupyter. Each has `save(path)`, for a page that works offline."""

from ehlab.widgets._arc import ArcStepper
from ehlab.widgets._costs import CostExplorer
from ehlab.widgets._counterexample import Counterexample
from ehlab.widgets._emitter import EmitterStepper
from ehlab.widgets._fault import FaultStepper
from ehlab.widgets._flow import FlowStepper
from ehlab.widgets._pass import PassStepper
from ehlab.widgets._pipeline import PipelineStepper
from ehlab.widgets._spills import SpillExplorer
from ehlab.widgets._verifier import VerifierStepper
from ehlab.widgets._wineh import WinEHStepper
from ehlab.widgets._wineh_stores import StateStoreStepper
from ehlab.widgets._workbench import Workbench
from ehlab.widgets.panel import SideBySide
from ehlab.widgets.stepper import Stepper

__all__ = [
    "ArcStepper",
    "CostExplorer",
    "Counterexample",
    "EmitterStepper",
    "FaultStepper",
    "FlowStepper",
    "PassStepper",
    "PipelineStepper",
    "SideBySide",
    "SpillExplorer",
    "StateStoreStepper",
    "Stepper",
    "VerifierStepper",
    "WinEHStepper",
    "Workbench",
]
