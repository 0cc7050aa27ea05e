"""What exception flow tells a pass about unwinding."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach(__name__, ["nounwind"])
