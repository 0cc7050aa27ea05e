"""Offline HTML: a report on files or on a survey, and any notebook with its steppers alive."""

import lazy_loader

# The names are in __init__.pyi. A report does not wait for nbconvert to be imported.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
