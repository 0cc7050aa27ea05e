from ._released import costs as costs
from .lsda import Tables as Tables
from .lsda import tables as tables
