"""How one call's arrays get to the device, and its results back: for NumPy's arrays, and for other libraries'."""

from __future__ import annotations

import ctypes
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import reduce
from typing import Any, TypeVar

import array_api_compat
import numpy as np

from hyla import _dlpack, _native
from hyla._device import Device
from hyla._device_array import PRECISIONS, DeviceArray, DType, packed_strides
from hyla._libraries import Library, foreign_among, is_foreign, library_of

_DOUBLE = np.dtype(np.float64)
_LARGEST_DIMENSION = 2**31 - 1
# That of accelerate(), during a call that comes through it.
MIN_ORDER: ContextVar[int | None] = ContextVar("MIN_ORDER", default=None)
_ON_ANY_GPU = 2
Shaped = TypeVar("Shaped", bound=Any)


class Declined(Exception):
    """The call goes to NumPy or SciPy, for this reason."""


class Session(Device, ABC):
    """A context manager. `xp` is the array namespace in which its results come."""

    xp: Any
    device: Any
    # Whether NumPy or SciPy can take the call instead.
    can_decline: bool

    def __init__(self, gpu: int, stream: int, gain: int, surroundings: AbstractContextManager[object]) -> None:
        super().__init__()
        self._place = gpu, stream, gain
        self._surroundings = surroundings

    def __enter__(self) -> Session:  # noqa: PYI034
        self._surroundings.__enter__()
        try:
            self.core.hyla_private_begin(ctypes.byref(self.context), *self._place)
        except BaseException:
            self.__exit__(None, None, None)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            if self.context:
                self.core.hyla_private_end(self.context)
        finally:
            self._surroundings.__exit__(None, None, None)

    @abstractmethod
    def take(self, x: Any, check_finite: bool = False) -> DeviceArray:
        """The caller's array on the device. It must not be written to."""

    def take_own(self, x: Any) -> DeviceArray:
        """The same for one that the call has computed itself."""
        return self.take(x)

    @abstractmethod
    def deliver(self, *results: DeviceArray | tuple[DeviceArray, DType], order: str = "C") -> list[Any]:
        """New arrays of the caller's kind, each of its own type or of the one beside it. It calls `check`."""

    def give(self, result: DeviceArray, dtype: DType = None, order: str = "C") -> Any:
        return self.deliver((result, result.dtype if dtype is None else dtype), order=order)[0]

    def imaginary(self, x: Any) -> Any:
        """i times a real array of `xp`."""
        return self.xp.astype(x, self.xp.complex64 if x.dtype == self.xp.float32 else self.xp.complex128) * 1j

    def decline_if(self, condition: object, why: str) -> None:
        """For a case in which only the installed NumPy or SciPy knows its own exact behaviour."""
        if condition and self.can_decline:
            raise Declined(why)

    def numpy_types(self, *arrays: DeviceArray) -> tuple[DType, DType]:
        """The types in which numpy.linalg computes and answers. Only NumPy itself computes single in double."""
        answered = reduce(np.promote_types, [x.dtype if x.dtype in PRECISIONS else _DOUBLE for x in arrays])
        return np.promote_types(answered, _DOUBLE) if self.can_decline else answered, answered

    def scipy_type(self, *arrays: DeviceArray) -> DType:
        self.decline_if(any(x.dtype.itemsize < 4 for x in arrays), "SciPy's versions differ on short integers")
        return self.numpy_types(*arrays)[1]

    def upload(self, x: Any) -> DeviceArray:
        """A NumPy array, whose axes keep their order in memory."""
        if x.dtype.kind not in "biu" and x.dtype.newbyteorder("=") not in PRECISIONS:
            raise TypeError(f"array type {x.dtype.name} is unsupported in linalg")
        axes = sorted(range(x.ndim), key=lambda axis: -x.strides[axis])
        stored = x.transpose(axes)
        run = stored.shape[-1] * x.itemsize if x.ndim else 0
        has_gaps = x.ndim == 2 and stored.strides[1] == x.itemsize and stored.strides[0] > run >= 1024
        if not (has_gaps and x.dtype.isnative):
            has_gaps, stored = False, np.asarray(stored, x.dtype.newbyteorder("="), order="C")
        copy = self.packed(stored.shape, stored.dtype)
        pitch, run, runs = (stored.strides[0], run, stored.shape[0]) if has_gaps else (x.nbytes, x.nbytes, 1)
        self.core.hyla_private_move(self.context, False, stored.ctypes.data, pitch, copy.address, run, run, runs)
        return copy.view(x.shape, tuple(copy.strides[axes.index(axis)] for axis in range(x.ndim)))


def _typed(results: Sequence[DeviceArray | tuple[DeviceArray, DType]]) -> list[tuple[DeviceArray, DType]]:
    return [(each, each.dtype) if isinstance(each, DeviceArray) else (each[0], np.dtype(each[1])) for each in results]


def _within_limits(x: Shaped) -> Shaped:
    if max(x.shape[-2:], default=0) > _LARGEST_DIMENSION:
        raise ValueError(f"No dimension of a matrix may exceed {_LARGEST_DIMENSION}.")
    return x


def _is_plain(x: object) -> bool:
    """Whether NumPy's functions treat it as the array that it converts to."""
    return type(x) in (np.ndarray, list, tuple)


class NumPySession(Session):
    """Whatever is not a clean call is declined, so that every error and warning is NumPy's or SciPy's own."""

    xp = array_api_compat.array_namespace(np.empty(0))
    device = "cpu"
    can_decline = True

    def __init__(self, gain: int) -> None:
        super().__init__(_native.FROM_HOST, 0, gain, np.errstate(all="raise", under="ignore"))
        self._overwritten: Any = None

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)
        if keep_pages := _native.page_keeper():
            keep_pages()
        if self._overwritten is not None and isinstance(exception[1], Exception):
            # NumPy or SciPy must not start again from what is no longer the input.
            self._overwritten[...] = np.nan
            raise RuntimeError(f"The call failed after it had overwritten an array: {exception[1]}") from exception[1]

    def take(self, x: Any, check_finite: bool = False) -> DeviceArray:
        self.decline_if(not _is_plain(x), f"it has an argument of {type(x)}")
        x = np.asarray(x)
        self.decline_if(x.size == 0 or x.dtype.metadata, "it has an empty array, or one with metadata")
        copy = self.upload(_within_limits(x))
        is_finite = np.isfinite(x).all() if x.size <= 1 << 14 else self.survey(copy).is_finite
        self.decline_if(not is_finite, "the input holds NaN or Inf")
        return copy

    def take_own(self, x: Any) -> DeviceArray:
        return self.upload(np.asarray(x))

    def deliver(self, *results: DeviceArray | tuple[DeviceArray, DType], order: str = "C") -> list[Any]:
        typed = _typed(results)
        hosts = [np.empty(x.shape, dtype, order="F" if order == "F" and x.ndim == 2 else "C") for x, dtype in typed]
        for host in hosts:
            if host.nbytes >= 4 << 20:
                self.core.hyla_private_touch(self.context, host.ctypes.data, host.nbytes)
        self.check()
        for (x, _), host in zip(typed, hosts, strict=True):
            self.download(x, host)
        return hosts

    def download(self, x: DeviceArray, host: Any, is_callers: bool = False) -> None:
        """Into an array that is contiguous in either order."""
        if not host.flags.c_contiguous:
            x, host = x.mT, host.T
        with self.scratch():
            is_stored_so = x.dtype == host.dtype and not x.conjugated
            if is_stored_so and x.ndim == 2 and x.mT.leading_dimension() > x.shape[1] >= 128:
                pitch, run, runs = x.strides[0], host.strides[0], x.shape[0]
            else:
                if not is_stored_so or x.strides != packed_strides(x.shape, host.itemsize):
                    x = self.assign(self.packed(x.shape, host.dtype), x)
                pitch, run, runs = host.nbytes, host.nbytes, 1
            if is_callers:
                self._overwritten = host
            self.core.hyla_private_move(self.context, True, host.ctypes.data, run, x.address, pitch, run, runs)


class ForeignSession(Session):
    """The arrays stay where they are, and the work is ordered on their library's current stream."""

    can_decline = False

    def __init__(self, library: Library) -> None:
        # Arrays on the CPU get here only for the host executor, whose device memory they can be.
        gpu, stream = (library.dlpack_device[1], library.stream()) if library.is_on_gpu else (_native.FROM_HOST, 0)
        super().__init__(gpu, stream, 0, library.on_its_device())
        self.xp, self.device = library.xp, library.device
        self._library = library
        self._capsules: list[object] = []

    def __exit__(self, *exception: object) -> None:
        try:
            # The library may reuse what was borrowed, and only its own stream keeps the order.
            if exception[0] is not None and self.context and not self._library.shares_stream:
                self.wait()
        finally:
            super().__exit__(*exception)

    def borrow(self, x: Any) -> DeviceArray:
        self._capsules.append(self._library.export(x))
        return _dlpack.described(self._capsules[-1])

    def take(self, x: Any, check_finite: bool = False) -> DeviceArray:
        array = _within_limits(self.borrow(x) if is_foreign(x) else self.upload(np.asarray(x)))
        if check_finite and not self.survey(array).is_finite:
            raise ValueError("array must not contain infs or NaNs")
        return array

    def deliver(self, *results: DeviceArray | tuple[DeviceArray, DType], order: str = "C") -> list[Any]:
        copies = [self._library.copy_of(self, x, dtype) for x, dtype in _typed(results)]
        self.check()
        return copies


def gain_of(rule: str, a: Any, b: Any = None) -> int:
    """Declines a call on NumPy's arrays unless it gains from a GPU, by this rule in native/routing.cpp."""
    if not _is_plain(a) or not (b is None or _is_plain(b)):
        raise Declined(f"it has an argument of {type(b if _is_plain(a) else a)}")
    a = np.asarray(a)
    shape = np.shape(b) if b is not None else (0, 0)
    if a.ndim < 2 or a.size == 0:
        raise Declined("it has no matrix")
    count = max(math.prod(a.shape[:-2]), math.prod(shape[:-2]))
    sizes = *a.shape[-2:], shape[-1] if len(shape) > 1 else 1, count
    # numpy.linalg computes single precision in double, so that is the safe guess.
    gain = int(_native.library().hyla_private_gain(rule.encode(), a.dtype.kind == "c", False, *sizes))
    is_forbidden = _native.backend() == _native.BACKEND_LAPACK
    if (min_order := MIN_ORDER.get()) is not None and not is_forbidden:
        gain = _ON_ANY_GPU if math.prod(a.shape[-2:]) >= min_order**2 else 0
    if gain == 0:
        raise Declined("HYLA_BACKEND=lapack" if is_forbidden else "too small to gain from a GPU")
    return gain


def session_for(rule: str, a: Any, b: Any = None, *others: Any) -> Session:
    """For a call with the matrices a, perhaps the right-hand sides b, and further arrays."""
    foreign = foreign_among((a, b, *others))
    return ForeignSession(library_of(foreign)) if foreign else NumPySession(gain_of(rule, a, b))


@contextmanager
def library_session(*arrays: Any, rule: str | None = None) -> Iterator[tuple[Any, list[Any]]]:
    """For a function that leaves the device to others. It gives the arrays' namespace, and the arrays in it.

    NumPy's are declined unless there is a rule, and the first array gains by it. An empty rule takes any size.
    """
    if foreign := foreign_among(arrays):
        library = library_of(foreign)
        with library.on_its_device():
            yield library.xp, [x if is_foreign(x) else library.xp.asarray(x, device=library.device) for x in arrays]
        return
    if rule is None or not all(map(_is_plain, arrays)):
        raise Declined("it has no work for a GPU")
    if rule:
        gain_of(rule, arrays[0])
    yield NumPySession.xp, [np.asarray(x) for x in arrays]
