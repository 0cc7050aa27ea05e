"""What all our widgets share: one script, an offline page, and a copy that outlives the kernel.

JupyterLab does not save a widget's state unless the user asks it to, and it always prefers an
output's widget to its HTML. So a widget is displayed as two outputs: itself, and a saved copy in
plain HTML. The live view hides the copy. Where there is no live view, as in a notebook that was
opened again, the copy shows, and hides JupyterLab's complaint about the missing widget.
"""

from __future__ import annotations

import uuid
from typing import Any

import anywidget
import traitlets
from IPython.display import publish_display_data

from ehlab.support.files import PathLike, write_atomically
from ehlab.widgets import page


class Widget(anywidget.AnyWidget):
    """A subclass says what is on its page."""

    _esm = page.script()
    _css = page.stylesheet()
    _key = traitlets.Unicode().tag(sync=True)  # the model's id, which the script cannot ask for

    def __init__(self, title: str, **traits: Any) -> None:
        key = uuid.uuid4().hex
        self._title, self._is_displayed = title, False
        super().__init__(model_id=key, _key=key, **traits)

    def to_html(self) -> str:
        """A whole page that shows this as it stands. Its steppers work offline."""
        return page.page(self._title, self.placeholder())

    def save(self, path: PathLike) -> None:
        """Write `to_html()` to a file."""
        write_atomically(path, self.to_html())

    def placeholder(self) -> str:
        """An element that the viewer's script turns into this widget, in a page that has both."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": page.framed(self._title, self.to_html())}, metadata

    def _ipython_display_(self) -> None:
        data, metadata = super()._repr_mimebundle_() or ({}, {})
        publish_display_data(data, metadata)  # type: ignore[no-untyped-call]
        self._is_displayed = True
        self._publish_saved_copy(update=False)

    def _publish_saved_copy(self, update: bool = True) -> None:
        if self._is_displayed:
            copy = page.saved_copy(self._key, self._title, self.to_html())
            publish_display_data(  # type: ignore[no-untyped-call]
                {"text/html": copy},
                {page.SAVED_COPY: self._key},
                transient={"display_id": f"ehlab-{self._key}"},
                update=update,
            )
