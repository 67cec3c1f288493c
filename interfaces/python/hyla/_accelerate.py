"""accelerate(). It changes the code of NumPy's and SciPy's own function objects.

So it reaches every reference to them, whenever that was taken, and they stay the objects that pickle, Numba and
__array_function__ know.
"""

from __future__ import annotations

import operator
import os
import sys
import threading
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

from hyla._coverage import COVERED
from hyla._offers import LeastEntries, offer_for

Function = Callable[..., Any]

# Each package, after whose import the functions of this module are patched.
_PACKAGES = {"numpy": "numpy.linalg", "scipy.linalg": "scipy.linalg"}
# Python skips the frames of a file with such a name when it looks for the line that a warning is about.
_TRAMPOLINE_FILE = "<hyla.accelerate, unseen by warnings like importlib._bootstrap>"
_TRAMPOLINE = """
def enclosure({cells}):
    def trampoline(*args, **kwargs):
        {mention_cells}
        offer, original = "the two functions"
        result = offer(args, kwargs)
        return original(*args, **kwargs) if result is NotImplemented else result
    return trampoline
"""

_lock = threading.RLock()
_accelerations: list[Acceleration] = []
_patches: dict[Function, _Patch] = {}
# The limits of the latest acceleration, where every offer finds them.
_latest = [LeastEntries(None)]


def _replace_lock() -> None:
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_replace_lock)


class _Patch:
    def __init__(self, public: Function, offer: Function) -> None:
        # NumPy's public functions only dispatch to __array_function__ or to these.
        function: Any = getattr(public, "_implementation", public)
        self.function = function
        self.code = function.__code__
        self.original = FunctionType(self.code, function.__globals__, None, function.__defaults__, function.__closure__)
        self.original.__kwdefaults__ = function.__kwdefaults__
        self.original.__qualname__ = function.__qualname__
        self.has_wrapped = hasattr(function, "__wrapped__")

        # The new code must have as many free variables as the old, and can reach other objects only as constants.
        cells = ", ".join(f"cell_{i}" for i in range(len(self.code.co_freevars)))
        namespace: dict[str, Any] = {}
        source = _TRAMPOLINE.format(cells=cells, mention_cells=f"if False: ({cells})")
        exec(compile(source, _TRAMPOLINE_FILE, "exec"), namespace)  # noqa: S102
        code = namespace["enclosure"](*self.code.co_freevars).__code__
        constants = tuple((offer, self.original) if each == "the two functions" else each for each in code.co_consts)
        if not self.has_wrapped:
            # For inspect.signature and help.
            function.__wrapped__ = self.original
        function.__code__ = code.replace(co_consts=constants, co_name=self.code.co_name)

    def undo(self) -> None:
        self.function.__code__ = self.code
        if not self.has_wrapped:
            del self.function.__wrapped__


def unpatched(public: Function) -> Function:
    patch = _patches.get(public)
    return public if patch is None else patch.original


def _patch(package: str) -> None:
    # Outside the lock, since another thread may be in the middle of this import.
    module = import_module(_PACKAGES[package])
    with _lock:
        for name, rule in COVERED[module.__name__].items() if _accelerations else ():
            public: Any = getattr(module, name, None)
            # Another library may have put something else in its place.
            if type(getattr(public, "_implementation", public)) is FunctionType and public not in _patches:
                _patches[public] = _Patch(public, offer_for(module.__name__, name, rule, public, _latest))


class _PatchingLoader:
    """Stands in for a package's loader until the package has been run."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _patch(module.__name__)


class _ImportWatcher:
    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        for finder in sys.meta_path if name in _PACKAGES else ():
            spec: Any = None if finder is _WATCHER else finder.find_spec(name, path, target)
            if spec is not None:
                spec.loader = spec.loader and _PatchingLoader(spec.loader)
                return spec  # type: ignore[no-any-return]
        return None


_WATCHER: Any = _ImportWatcher


class Acceleration:
    """What accelerate() returns. It lasts until `undo`, or the end of its `with` block."""

    def __init__(self, min_order: int | None) -> None:
        self._limits = LeastEntries(min_order)

    def undo(self) -> None:
        """Gives NumPy and SciPy their own code back, once no other acceleration is left."""
        with _lock:
            if self not in _accelerations:
                return
            _accelerations.remove(self)
            if _accelerations:
                _latest[0] = _accelerations[-1]._limits
            else:
                sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not _WATCHER]
                while _patches:
                    _patches.popitem()[1].undo()

    def __enter__(self) -> Acceleration:  # noqa: PYI034
        return self

    def __exit__(self, *_: object) -> None:
        self.undo()


def accelerate(min_order: int | None = None) -> Acceleration:
    """Sends the large calls of numpy.linalg and scipy.linalg to the GPU, in all threads.

    It works before or after their import, and also on functions that were imported by name. Results, exceptions and
    warnings stay those of the installed NumPy and SciPy, up to rounding, the signs of vectors and the order of eig's
    values. Whatever Hyla does not cover exactly goes to the original function.

    Parameters
    ----------
    min_order
        If given, a call goes to the GPU if its first matrix has at least min_order ** 2 entries. By default Hyla's
        crossovers decide.

    Examples
    --------
    >>> with hyla.accelerate():
    ...     model.fit(x, y)
    """
    if min_order is not None and operator.index(min_order) < 0:
        raise ValueError(f"min_order is {min_order}, but must be at least 0.")
    acceleration = Acceleration(min_order)
    with _lock:
        _accelerations.append(acceleration)
        _latest[0] = acceleration._limits
        if _WATCHER not in sys.meta_path:
            sys.meta_path.insert(0, _WATCHER)
    for package in _PACKAGES:
        if package in sys.modules:
            _patch(package)
    return acceleration
