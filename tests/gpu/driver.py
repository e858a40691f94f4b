"""The little of CUDA's driver API that the GPU tests need."""

from __future__ import annotations

import ctypes as c
from pathlib import Path

_cuda = c.CDLL("libcuda.so.1")
_INVALID_VALUE = 1
_BUFFER_POINTER, _BUFFER_SIZE = 1, 2
_DYNAMIC_SHARED_BYTES = 1024


class DriverError(Exception):
    """A call that did not succeed."""


def _call(function: str, *arguments: object) -> None:
    if status := getattr(_cuda, function)(*arguments):
        name = c.c_char_p()
        _cuda.cuGetErrorName(status, c.byref(name))
        raise DriverError(f"{function}: {name.value!r}")


def start() -> None:
    """Makes the first GPU's context the current one."""
    context = c.c_void_p()
    _call("cuInit", 0)
    _call("cuDevicePrimaryCtxRetain", c.byref(context), 0)
    _call("cuCtxSetCurrent", context)


def allocate(size: int) -> int:
    address = c.c_uint64()
    _call("cuMemAlloc_v2", c.byref(address), c.c_size_t(size))
    return address.value


def write(address: int, data: bytes) -> None:
    _call("cuMemcpyHtoD_v2", c.c_uint64(address), data, c.c_size_t(len(data)))


def read(address: int, size: int) -> bytes:
    data = c.create_string_buffer(size)
    _call("cuMemcpyDtoH_v2", data, c.c_uint64(address), c.c_size_t(size))
    return data.raw


class Module:
    """A PTX file, compiled and loaded."""

    def __init__(self, ptx: Path) -> None:
        self._handle = c.c_void_p()
        _call("cuModuleLoadData", c.byref(self._handle), ptx.read_bytes())

    def read_global(self, name: str) -> bytes:
        address, size = c.c_uint64(), c.c_size_t()
        _call("cuModuleGetGlobal_v2", c.byref(address), c.byref(size), self._handle, name.encode())
        return read(address.value, size.value)

    def parameters(self, kernel: str) -> list[tuple[int, int]]:
        """The offset and the size of each."""
        function, found = self._function(kernel), list[tuple[int, int]]()
        while True:
            index, offset, size = c.c_size_t(len(found)), c.c_size_t(), c.c_size_t()
            status = _cuda.cuFuncGetParamInfo(function, index, c.byref(offset), c.byref(size))
            if status == _INVALID_VALUE:
                return found
            if status:
                raise DriverError(f"cuFuncGetParamInfo: {status}")
            found.append((offset.value, size.value))

    def launch(self, kernel: str, block: bytes, threads: int) -> None:
        """Runs one block of threads to its end."""
        data, size = c.create_string_buffer(block), c.c_size_t(len(block))
        words = _BUFFER_POINTER, c.addressof(data), _BUFFER_SIZE, c.addressof(size), 0
        extra = (c.c_void_p * len(words))(*words) if block else None
        shape = 1, 1, 1, threads, 1, 1
        _call("cuLaunchKernel", self._function(kernel), *shape, _DYNAMIC_SHARED_BYTES, None, None, extra)
        _call("cuCtxSynchronize")

    def _function(self, kernel: str) -> c.c_void_p:
        function = c.c_void_p()
        _call("cuModuleGetFunction", c.byref(function), self._handle, kernel.encode())
        return function
