"""`python -m hyla` puts this folder on PYTHONPATH, so that every Python process of the program starts here."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec


def start() -> None:
    folder = os.path.dirname(__file__)
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    # The program may start a Python that has no Hyla.
    if find_spec("hyla") is not None:
        import_module("hyla").accelerate()
    # The installation's own file of this name must still run.
    own = sys.modules.pop(__name__)
    sys.modules[__name__] = import_module(__name__) if find_spec(__name__) is not None else own


start()
