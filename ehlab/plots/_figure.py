"""A figure whose PDF and PostScript files publishers accept."""

from __future__ import annotations

from typing import Any

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

_TRUETYPE = 42


class TrueTypeFigure(Figure):
    """Embeds TrueType fonts in place of Type 3, and leaves the user's settings as they are."""

    def savefig(self, fname: Any, **options: Any) -> None:
        # PdfPages embeds its fonts when it closes, and they must be of the type that was drawn.
        fonts: dict[Any, int] = {"pdf.fonttype": _TRUETYPE, "ps.fonttype": _TRUETYPE}
        with matplotlib.rc_context({} if isinstance(fname, PdfPages) else fonts):
            super().savefig(fname, **options)
