"""What every engine's kernels share: the compiling decorators, and bit tricks as single instructions.

Numba checks a cached kernel only against the file that holds it. Here it is checked against its whole
folder and this one, so a kernel is never stale when a kernel that it calls has changed.
"""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast, overload

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Compile a function with Numba at its first call: `@kernel`, or `@kernel(fastmath=True)`.

    It runs without the GIL. Its code is cached beside the source, or else in the user's cache folder;
    where neither can be written, each process compiles it afresh.
    """
    if function is None:
        return lambda function: kernel(function, **options)
    compiled = _once_for_all_constants(njit(**{"nogil": True, "error_model": "numpy", **options})(function))
    with suppress(RuntimeError, AttributeError):  # nowhere to write, or NUMBA_DISABLE_JIT
        compiled.enable_caching()
        compiled._cache._cache_file._source_stamp = _fingerprint(Path(inspect.getfile(function)).parent)
    return compiled


def inlined(function: F) -> F:
    """A small kernel that only other kernels call, and that is compiled into each of them."""
    options = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, _once_for_all_constants(njit(forceinline=True, **options)(function)))


def _once_for_all_constants(compiled: Any) -> Any:
    """Numba would compile a kernel again for each constant that another kernel passes to it."""
    if template := getattr(compiled, "get_call_template", None):
        compiled.get_call_template = lambda args, names: template(tuple(map(types.unliteral, args)), names)
    return compiled


@cache
def _fingerprint(folder: Path) -> str:
    sources = sorted({*Path(__file__).parent.glob("*.py"), *folder.glob("*.py")})
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def _instruction(instruction: Callable[[Any, Any], Any]) -> Any:
    def typed(context: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, _, values: instruction(builder, values[0])

    return intrinsic(typed)


if TYPE_CHECKING:

    def popcount(bits: int) -> int:
        """How many of the 64 bits are set. Only kernels can call this and those below."""

    def lowest_bit(bits: int) -> int:
        """The index of the lowest set bit, or 64 if there is none."""

    def highest_bit(bits: int) -> int:
        """The index of the highest set bit, or -1 if there is none."""

    def reversed_bits(bits: int) -> int:
        """The 64 bits in the opposite order."""

else:
    _ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)
    _TOP = ir.Constant(ir.IntType(64), 63)
    popcount = _instruction(lambda builder, bits: builder.ctpop(bits))
    lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, _ZERO_IS_DEFINED))
    highest_bit = _instruction(lambda builder, bits: builder.sub(_TOP, builder.ctlz(bits, _ZERO_IS_DEFINED)))
    reversed_bits = _instruction(lambda builder, bits: builder.bitreverse(bits))
