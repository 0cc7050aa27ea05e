"""Landing pads: their exception tables, and the passes in which exception bugs are born.

The passes run through `ehlab.run`: `inline`, `split-landing-pads`, `unswitch` and
`lower-emscripten-eh`.
"""

from ehlab.landingpad._costs import costs
from ehlab.landingpad._tables import Tables, tables

__all__ = ["Tables", "costs", "tables"]
