from ._notebook import export_notebook as export_notebook
from ._report import write as write
