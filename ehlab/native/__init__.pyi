from ._arm._running import run_arm as run_arm
from ._jit._running import Outcome as Outcome
from ._jit._running import run as run
from ._jit._running import run_each as run_each
from ._tool import tool as tool
