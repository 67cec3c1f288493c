"""What differs among the array libraries beside NumPy: their streams, and how they get a new array."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import array_api_compat
import numpy as np

from hyla import _dlpack
from hyla._device_array import DeviceArray, DType, Shape

if TYPE_CHECKING:
    from hyla._session import ForeignSession

_PLAIN = (np.ndarray, np.generic, str, int, float, complex, type(None))
_LEGACY_DEFAULT_STREAM = 1
_NO_SYNCHRONIZATION = -1
_name_of = cache(attrgetter("name"))


class Library:
    """Any library that follows the array API standard. Hyla cannot know its stream, and so waits for each result."""

    shares_stream = False

    def __init__(self, array: Any, device: tuple[int, int]) -> None:
        self.xp = array_api_compat.array_namespace(array)
        self.device = array_api_compat.device(array)
        self.dlpack_device = device
        self.is_on_gpu = _is_on_gpu(device)

    @staticmethod
    def check(array: Any) -> None:
        """Raises if Hyla cannot take it."""

    def stream(self) -> int:
        return _LEGACY_DEFAULT_STREAM

    def on_its_device(self) -> AbstractContextManager[object]:
        return nullcontext()

    def prepared(self, array: Any) -> Any:
        return array

    def export(self, array: Any) -> object:
        """A capsule, whose contents are ready for work on the stream."""
        if self.shares_stream:
            return self.prepared(array).__dlpack__(stream=_NO_SYNCHRONIZATION if self.is_on_gpu else None)
        # Only this version can export an array that is read-only.
        return array.__dlpack__(stream=self.stream() if self.is_on_gpu else None, max_version=(1, 0))

    def to_numpy(self, array: Any) -> Any:
        return np.asarray(array)

    def from_numpy(self, result: Any) -> Any:
        is_array = isinstance(result, (np.ndarray, np.generic))
        return self.xp.asarray(np.require(result, requirements=["C", "W"]), device=self.device) if is_array else result

    def empty(self, shape: Shape, dtype: DType) -> Any:
        return self.xp.empty(shape, dtype=getattr(self.xp, _name_of(dtype)), device=self.device)

    def copy_of(self, session: ForeignSession, source: DeviceArray, dtype: DType) -> Any:
        result = self.empty(source.shape, dtype)
        session.assign(session.borrow(result), source)
        if not (self.shares_stream and self.is_on_gpu):
            session.wait()
        return result

    def release_cached_memory(self) -> None:
        """Gives the memory that the library keeps for later back to the GPU."""


class CuPy(Library):
    shares_stream = True

    def stream(self) -> int:
        return int(sys.modules["cupy"].cuda.get_current_stream(self.dlpack_device[1]).ptr)

    def on_its_device(self) -> AbstractContextManager[object]:
        scope: AbstractContextManager[object] = sys.modules["cupy"].cuda.Device(self.dlpack_device[1])
        return scope

    def empty(self, shape: Shape, dtype: DType) -> Any:
        return sys.modules["cupy"].empty(shape, dtype)

    def to_numpy(self, array: Any) -> Any:
        return array.get()

    def release_cached_memory(self) -> None:
        with self.on_its_device():
            sys.modules["cupy"].get_default_memory_pool().free_all_blocks()


class PyTorch(Library):
    shares_stream = True

    @staticmethod
    def check(array: Any) -> None:
        if array.requires_grad:
            raise RuntimeError("Hyla computes no gradients, and this tensor requires them. Pass tensor.detach().")

    def stream(self) -> int:
        return int(sys.modules["torch"].cuda.current_stream(self.dlpack_device[1]).cuda_stream)

    def on_its_device(self) -> AbstractContextManager[object]:
        return sys.modules["torch"].cuda.device(self.dlpack_device[1]) if self.is_on_gpu else nullcontext()

    def prepared(self, array: Any) -> Any:
        return array.resolve_conj().resolve_neg() if array.is_conj() or array.is_neg() else array

    def to_numpy(self, array: Any) -> Any:
        return array.numpy(force=True)

    def empty(self, shape: Shape, dtype: DType) -> Any:
        torch = sys.modules["torch"]
        return torch.empty(shape, dtype=getattr(torch, _name_of(dtype)), device=self.device)

    def release_cached_memory(self) -> None:
        sys.modules["torch"].cuda.empty_cache()


class Jax(Library):
    @staticmethod
    def check(array: Any) -> None:
        if isinstance(array, sys.modules["jax"].core.Tracer):
            raise TypeError("Hyla cannot be traced: call it outside jax.jit, jax.grad and jax.vmap.")

    def on_its_device(self) -> AbstractContextManager[object]:
        # Arrays that a traced function closes over are real ones, and so are the results.
        scope: AbstractContextManager[object] = sys.modules["jax"].ensure_compile_time_eval()
        return scope

    def copy_of(self, session: ForeignSession, source: DeviceArray, dtype: DType) -> Any:
        """Nobody else may write to JAX's arrays, so it copies one of Hyla's."""
        dtype = sys.modules["jax"].dtypes.canonicalize_dtype(dtype)
        if 0 in source.shape:
            return self.empty(source.shape, dtype)
        with session.scratch():
            packed = session.assign(session.packed(source.shape, dtype), source)
            session.wait()
            loan = _dlpack.Loan(packed, self.dlpack_device)
            return self.xp.array(self.xp.from_dlpack(loan), copy=True).block_until_ready()


# These two remember their answers, since a call on a small array takes only some tens of microseconds.
_KINDS: dict[type, type[Library] | None] = {}
_LIBRARIES: dict[tuple[type, tuple[int, int]], Library] = {}


def _kind_of(value: object) -> type[Library] | None:
    if type(value) not in _KINDS:
        kinds = (
            (array_api_compat.is_torch_array, PyTorch),
            (array_api_compat.is_jax_array, Jax),
            (array_api_compat.is_cupy_array, CuPy),
            (lambda x: hasattr(x, "__dlpack__") and hasattr(x, "__array_namespace__"), Library),
        )
        _KINDS[type(value)] = next((kind for is_of, kind in kinds if is_of(value)), None)
    return _KINDS[type(value)]


def is_foreign(value: object) -> bool:
    """Whether it is an array of another library than NumPy."""
    return not isinstance(value, _PLAIN) and _kind_of(value) is not None


def foreign_among(values: Iterable[object]) -> list[Any]:
    """It looks into lists of arrays too, and into pairs such as lu_solve's."""
    found = []
    for value in values:
        if isinstance(value, (list, tuple)):
            found += [each for each in value if is_foreign(each)] if value and hasattr(value[0], "shape") else []
        elif is_foreign(value):
            found.append(value)
    return found


def _library_of_one(array: Any) -> Library:
    kind = _kind_of(array) or Library
    kind.check(array)
    key = type(array), array.__dlpack_device__()
    if key not in _LIBRARIES:
        device_type, number = key[1]
        if device_type not in (_dlpack.CPU, _dlpack.CUDA_HOST, _dlpack.CUDA, _dlpack.CUDA_MANAGED):
            raise TypeError(f"Hyla takes arrays on the CPU and on NVIDIA GPUs, but this one is on {array.device}.")
        _LIBRARIES[key] = kind(array, (int(device_type), number or 0))
    return _LIBRARIES[key]


def library_of(arrays: list[Any]) -> Library:
    library = _library_of_one(arrays[0])
    for array in arrays[1:]:
        other = _library_of_one(array)
        if other.xp is not library.xp:
            raise TypeError(f"The arrays must be of one library, not {type(arrays[0])} and {type(array)}.")
        if (other.is_on_gpu, other.dlpack_device[1]) != (library.is_on_gpu, library.dlpack_device[1]):
            raise ValueError(f"The arrays must be on one device, not on {library.device} and {other.device}.")
    return library


def _is_on_gpu(device: tuple[int, int]) -> bool:
    return device[0] in (_dlpack.CUDA, _dlpack.CUDA_MANAGED)
