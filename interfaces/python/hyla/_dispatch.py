"""Joins each of Hyla's functions with its namesake in NumPy or SciPy, which takes the calls that it declines."""

from __future__ import annotations

import functools
import inspect
import math
import re
import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, TypeVar, cast

import numpy as np

from hyla import _native
from hyla._accelerate import unpatched
from hyla._checks import warn
from hyla._coverage import COVERED
from hyla._libraries import Library, foreign_among, is_foreign, library_of
from hyla._session import MIN_ORDER, Declined

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)
Arguments = tuple[Any, ...]
Keywords = dict[str, Any]

# What NumPy or SciPy will raise again in its own words, or what keeps a call from the GPU.
_CAUSES_TO_DECLINE = (Declined, np.linalg.LinAlgError, ValueError, TypeError, ArithmeticError, _native.Failure)
# The report's rows, which must be the same in every process.
_ROWS = {key: row for row, key in enumerate((module, name) for module, names in COVERED.items() for name in names)}


def installed(module: str, name: str) -> Function:
    """NumPy's or SciPy's function as it is without accelerate()."""
    return unpatched(getattr(sys.modules.get(module) or import_module(module), name))


class Twin:
    def __init__(self, module: str, name: str, own: Function, fallback: Function | None = None) -> None:
        self.module, self.name, self.own, self._fallback = module, name, own, fallback
        self._parameters = list(inspect.signature(own).parameters.values())

    def attempt(self, args: Arguments, kwargs: Keywords) -> Any:
        """Hyla's result for NumPy's arrays, or NotImplemented."""
        start = time.perf_counter()
        try:
            result = self.own(*args, **kwargs)
        except _CAUSES_TO_DECLINE as cause:
            # As on the C interface, these settings must not go unnoticed.
            if isinstance(cause, _native.Failure) and (
                cause.code == _native.BAD_SETTING or _native.backend() == _native.BACKEND_CUDA
            ):
                raise
            self.account(args, kwargs, start, cause)
            return NotImplemented
        self.account(args, kwargs, start)
        return result

    def attempt_for_namesake(
        self, signature: inspect.Signature, args: Arguments, kwargs: Keywords, min_order: int | None
    ) -> Any:
        """The same for arguments that follow the installed version's signature, which may not be Hyla's."""
        if foreign_among((*args, *kwargs.values())):
            return NotImplemented
        try:
            named = dict(signature.bind(*args, **kwargs).arguments)
            leading = [named.pop(each.name) for each in self._parameters if each.kind is each.POSITIONAL_ONLY]
        except (TypeError, KeyError):
            return NotImplemented
        flags = (named.get(each.name, False) for each in self._parameters if each.annotation == "bool")
        if not all(isinstance(flag, (int, np.bool_)) for flag in flags):
            return NotImplemented
        token = MIN_ORDER.set(min_order)
        try:
            result = self.attempt(tuple(leading), named)
        finally:
            MIN_ORDER.reset(token)
        # Where SciPy loops over a stack in a wrapper, that gives its results as a list, or a single one by itself.
        is_looped = type(result) is tuple and installed(self.module, self.name).__code__.co_name == "wrapper"
        if not (is_looped and any(np.ndim(each) > 2 for each in named.values())):
            return result
        return list(result) if len(result) > 1 else result[0]

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        foreign = foreign_among((*args, *kwargs.values()))
        if not foreign:
            result = self.attempt(args, kwargs)
            if result is not NotImplemented:
                return result
            return (self._fallback or installed(self.module, self.name))(*args, **kwargs)
        library = library_of(foreign)
        if not library.is_on_gpu and _native.backend() != _native.BACKEND_HOST:
            return self._through_numpy(library, args, kwargs)
        start = time.perf_counter()
        try:
            result = self.own(*args, **kwargs)
        except _native.OutOfMemory:
            library.release_cached_memory()
            result = self.own(*args, **kwargs)
        except _native.Failure as failure:
            if failure.code != _native.NO_DEVICE or _native.backend() == _native.BACKEND_CUDA:
                raise
            warn(f"Hyla computes on the CPU, on copies of the arrays ({_reason(failure)}).", RuntimeWarning)
            return self._through_numpy(library, args, kwargs)
        self.account(args, kwargs, start)
        return result

    def _through_numpy(self, library: Library, args: Arguments, kwargs: Keywords) -> Any:
        given = (args, tuple(kwargs.values()))
        args, values = _mapped(lambda x: library.to_numpy(x) if is_foreign(x) else x, given)
        return _mapped(library.from_numpy, self(*args, **dict(zip(kwargs, values, strict=True))))

    def account(self, args: Arguments, kwargs: Keywords, start: float, why_not: Exception | None = None) -> None:
        if not _native.is_observed():
            return
        shape: tuple[int, ...] = next(_shapes_in((*args, *kwargs.values())), ())
        *stack, m, n = (1, 1, *shape)
        _native.library().hyla_private_account(
            f"{self.module.removesuffix('.linalg')}.{self.name}".encode(),
            _ROWS.get((self.module, self.name), -1),
            *(m, n, math.prod(stack)),
            why_not and _reason(why_not).encode(errors="replace"),
            time.perf_counter() - start,
        )


def _reason(cause: Exception) -> str:
    return re.sub(r"^hyla_private_\w+: ", "", str(cause)).rstrip(".")


def _shapes_in(values: Any) -> Iterator[Any]:
    for value in values:
        if hasattr(value, "shape"):
            yield value.shape
        elif isinstance(value, (tuple, list)):
            yield from _shapes_in(value[:1])


def _mapped(change: Function, value: Any) -> Any:
    """Goes through tuples and lists."""
    if not isinstance(value, (tuple, list)):
        return change(value)
    changed = [_mapped(change, each) for each in value]
    return getattr(type(value), "_make", type(value))(changed)


TWINS: dict[tuple[str, str], Twin] = {}


def _like(module: str, own: F) -> F:
    name = own.__name__.removeprefix("numpy_").removeprefix("scipy_")
    twin = TWINS[module, name] = Twin(module, name, own)

    @functools.wraps(own)
    def function(*args: Any, **kwargs: Any) -> Any:
        return twin(*args, **kwargs)

    return cast(F, function)


def like_numpy(own: F) -> F:
    """Makes a function that may raise Declined into one that always answers. Its name may start with numpy_."""
    return _like("numpy.linalg", own)


def like_scipy(own: F) -> F:
    """The same for SciPy."""
    return _like("scipy.linalg", own)
