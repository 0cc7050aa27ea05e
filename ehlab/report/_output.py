"""Refuse a page's path before the work, which may be long."""

from __future__ import annotations

import os

from ehlab.support.errors import Error
from ehlab.support.files import as_path


def check_output(output: object) -> None:
    path = as_path(output)
    folder = path.resolve().parent
    if path.is_dir():
        cause = "it is a folder"
    elif path.exists() and not path.is_file():  # a device or a pipe, which is written in place
        return
    elif not folder.is_dir():
        cause = "its folder does not exist"
    elif not os.access(folder, os.W_OK):
        cause = "its folder is not writable"
    else:
        return
    raise Error(f"{output}: cannot write it: {cause}")
