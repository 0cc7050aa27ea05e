from ._comparison import compare as compare
from ._costs import Costs as Costs
from ._costs import costs as costs
from ._costs import measure as measure
from ._emitted_tables import EmittedTables as EmittedTables
from ._emitted_tables import emitted_tables as emitted_tables
from .advice import advise as advise
