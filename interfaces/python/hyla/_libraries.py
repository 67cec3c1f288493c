"""What differs among the array libraries beside NumPy: their streams, and how they get a new array."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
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


class Library:
    """Any library that follows the array API standard. Hyla cannot know its stream, and so waits for each result."""

    shares_stream = False

    def __init__(self, array: Any, device: tuple[int, int]) -> None:
        self.xp = array_api_compat.array_namespace(array)
        self.device = array_api_compat.device(array)
        self.dlpack_device = device
        self.is_on_gpu = _is_on_gpu(device)

    def stream(self) -> int:
        return _LEGACY_DEFAULT_STREAM

    def on_its_device(self) -> AbstractContextManager[object]:
        return nullcontext()

    def prepared(self, array: Any) -> Any:
        return array

    def export(self, array: Any) -> object:
        """A capsule, whose contents are ready for work on the stream."""
        stream = _NO_SYNCHRONIZATION if self.shares_stream else self.stream()
        return self.prepared(array).__dlpack__(stream=stream if self.is_on_gpu else None)

    def from_numpy(self, result: Any) -> Any:
        is_array = isinstance(result, (np.ndarray, np.generic))
        return self.xp.asarray(np.require(result, requirements="CW"), device=self.device) if is_array else result

    def empty(self, shape: Shape, dtype: DType) -> Any:
        return self.xp.empty(shape, dtype=getattr(self.xp, dtype.name), device=self.device)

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

    def release_cached_memory(self) -> None:
        with self.on_its_device():
            sys.modules["cupy"].get_default_memory_pool().free_all_blocks()


class PyTorch(Library):
    shares_stream = True

    def stream(self) -> int:
        return int(sys.modules["torch"].cuda.current_stream(self.dlpack_device[1]).cuda_stream)

    def on_its_device(self) -> AbstractContextManager[object]:
        return sys.modules["torch"].cuda.device(self.dlpack_device[1]) if self.is_on_gpu else nullcontext()

    def prepared(self, array: Any) -> Any:
        return array.resolve_conj().resolve_neg()

    def empty(self, shape: Shape, dtype: DType) -> Any:
        torch = sys.modules["torch"]
        return torch.empty(shape, dtype=getattr(torch, dtype.name), device=self.device)

    def release_cached_memory(self) -> None:
        sys.modules["torch"].cuda.empty_cache()


class Jax(Library):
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


def is_foreign(value: object) -> bool:
    """Whether it is an array of another library than NumPy."""
    return (
        not isinstance(value, _PLAIN)
        and (hasattr(type(value), "__dlpack__") or array_api_compat.is_jax_array(value))
        and array_api_compat.is_array_api_obj(value)
    )


def foreign_among(values: Iterable[object]) -> list[Any]:
    """It looks into lists of arrays too, and into pairs such as lu_solve's."""
    found = []
    for value in values:
        if isinstance(value, (list, tuple)):
            found += [each for each in value if is_foreign(each)] if value and hasattr(value[0], "shape") else []
        elif is_foreign(value):
            found.append(value)
    return found


def _kind_and_device(array: Any) -> tuple[type[Library], tuple[int, int]]:
    if array_api_compat.is_torch_array(array):
        if array.requires_grad:
            raise RuntimeError("Hyla computes no gradients, and this tensor requires them. Pass tensor.detach().")
        kind: type[Library] = PyTorch
    elif array_api_compat.is_jax_array(array):
        if isinstance(array, sys.modules["jax"].core.Tracer):
            raise TypeError("Hyla cannot be traced: call it outside jax.jit, jax.grad and jax.vmap.")
        kind = Jax
    else:
        kind = CuPy if array_api_compat.is_cupy_array(array) else Library
    device_type, number = array.__dlpack_device__()
    if device_type not in (_dlpack.CPU, _dlpack.CUDA_HOST, _dlpack.CUDA, _dlpack.CUDA_MANAGED):
        raise TypeError(f"Hyla takes arrays on the CPU and on NVIDIA GPUs, but this one is on {array.device}.")
    return kind, (int(device_type), number or 0)


def library_of(arrays: list[Any]) -> Library:
    (kind, device), *others = map(_kind_and_device, arrays)
    for other, (other_kind, other_device) in zip(arrays[1:], others, strict=True):
        if other_kind is not kind:
            raise TypeError(f"The arrays must be of one library, not {type(arrays[0])} and {type(other)}.")
        if other_device[1] != device[1] or _is_on_gpu(other_device) != _is_on_gpu(device):
            raise ValueError(f"The arrays must be on one device, not on {arrays[0].device} and {other.device}.")
    return kind(arrays[0], device)


def _is_on_gpu(device: tuple[int, int]) -> bool:
    return device[0] in (_dlpack.CUDA, _dlpack.CUDA_MANAGED)
