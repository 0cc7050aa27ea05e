from ._pipeline import Pipeline as Pipeline
from ._pipeline import pipeline as pipeline
from ._results import Validation as Validation
from ._tool import tool as tool
from ._validate import validate as validate
from .counterexample import Counterexample as Counterexample
