"""Arrays of other libraries, by the DLPack protocol."""

import ctypes
from ctypes import POINTER, c_int32, c_int64, c_uint8, c_uint16, c_uint64, c_void_p
from typing import Any

import numpy as np

from hyla._device_array import DeviceArray, packed_strides

CPU, CUDA, CUDA_HOST, CUDA_MANAGED = 1, 2, 3, 13
_KINDS = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
_DTYPES = {
    (code, 8 * dtype.itemsize): dtype
    for code, kind in _KINDS.items()
    for dtype in map(np.dtype, "?bhiqBHIQefdFD")
    if dtype.kind == kind
}
_CAPSULE_NAME = b"dltensor"
# From version 1.0 the description follows a header.
_TENSOR_OFFSETS = {_CAPSULE_NAME: 0, b"dltensor_versioned": 32}


class _ManagedTensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_number", c_int32),
        ("rank", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
        ("manager", c_void_p),
        ("deleter", c_void_p),
    )


# Prototypes of their own, since those of ctypes.pythonapi are shared with the whole program.
_pointer_of = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, ctypes.c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))
_name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, ctypes.c_char_p, c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)
_C_LIBRARY = ctypes.CDLL(None)
_allocate = ctypes.CFUNCTYPE(c_void_p, ctypes.c_size_t)(("malloc", _C_LIBRARY))


def described(capsule: object) -> DeviceArray:
    """The array in a capsule, which keeps its memory alive and frees itself."""
    name = _name_of(capsule)
    tensor = _ManagedTensor.from_address(_pointer_of(capsule, name) + _TENSOR_OFFSETS[name])
    dtype = _DTYPES.get((tensor.code, tensor.bits))
    if dtype is None or dtype.char == "e":
        raise TypeError(f"arrays of {tensor.bits}-bit floating-point numbers are unsupported in linalg")
    rank, size = tensor.rank, dtype.itemsize
    shape = tuple(tensor.shape[:rank])
    strides = tuple([step * size for step in tensor.strides[:rank]]) if tensor.strides else packed_strides(shape, size)
    return DeviceArray((tensor.data or 0) + tensor.byte_offset, dtype, shape, strides)


class Loan:
    """Lends a finished array in C order to another library, which must let go of it before the session ends."""

    def __init__(self, array: DeviceArray, device: tuple[int, int]) -> None:
        code = next(code for code, kind in _KINDS.items() if kind == array.dtype.kind)
        self._shape = (c_int64 * array.ndim)(*array.shape)
        self._device = device
        self._tensor = _ManagedTensor(
            array.address, *device, array.ndim, code, 8 * array.dtype.itemsize, 1, self._shape
        )
        self._tensor.deleter = ctypes.cast(_C_LIBRARY.free, c_void_p)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device

    def __dlpack__(self, **_: object) -> Any:
        # The borrower may delete it at any time and on any thread, so no Python code takes part in that.
        size = ctypes.sizeof(self._tensor)
        copy = _allocate(size)
        ctypes.memmove(copy, ctypes.byref(self._tensor), size)
        return _new_capsule(copy, _CAPSULE_NAME, None)
