import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """The environment for Wine. A new prefix takes 15 seconds, so one that is set is used."""
    settings = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree=;mshtml="}
    if "WINEPREFIX" in os.environ:
        yield os.environ | settings
        return
    prefix = tmp_path_factory.mktemp("wine")
    environment = os.environ | settings | {"WINEPREFIX": str(prefix)}
    yield environment
    subprocess.run(["wineserver", "-k"], env=environment, check=False)
    shutil.rmtree(prefix, ignore_errors=True)  # it takes 700 MB
