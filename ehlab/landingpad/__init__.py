"""Landing pads: their exception tables, and the passes in which exception bugs are born.

The passes run through `ehlab.run`: `inline`, `split-landing-pads`, `unswitch` and
`lower-emscripten-eh`.
"""

from ehlab.landingpad._call_sites import UncoveredCall
from ehlab.landingpad._tables import Tables, tables, uncovered_calls

__all__ = ["Tables", "UncoveredCall", "tables", "uncovered_calls"]
