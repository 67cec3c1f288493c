"""Dense linear algebra on NVIDIA GPUs.

`hyla.linalg` has the functions of `numpy.linalg` and some of `scipy.linalg`, for NumPy, CuPy, PyTorch and JAX arrays.
`hyla.accelerate()` sends the large calls of `numpy.linalg` and `scipy.linalg` there.
`python -m hyla script.py` does that for a whole program, and speeds up its products too.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hyla._accelerate import Acceleration, accelerate

if TYPE_CHECKING:
    from hyla import linalg

__all__ = ["Acceleration", "accelerate", "linalg"]


def __getattr__(name: str) -> Any:
    # NumPy is imported only at need, since a program may first want to set its variables.
    if name == "linalg":
        return import_module("hyla.linalg")
    if name == "__version__":
        return import_module("hyla._native").library().hyla_version().decode()
    raise AttributeError(f"module 'hyla' has no attribute {name!r}")
