"""Compiling with Numba. Every use of its private parts is here, and tests/engines/test_jit.py checks each.

Numba has no public way to do these three things, so `pyproject.toml` caps its version:

- `_Cache` keeps a stale, damaged or unwritable cache from spoiling a game;
- `_once_for_all_constants` keeps the time to compile short;
- `allocates=False` spares a kernel the counting of references to its arrays.
"""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, overload

from llvmlite import ir
from numba import njit, types
from numba.core.caching import FunctionCache
from numba.extending import lower_builtin, type_callable, typeof_impl

from truhla.engines import bits

F = TypeVar("F", bound=Callable[..., Any])

#: For a function in plain Python, what kernels call in its place.
_TWINS: dict[object, object] = {}
#: Those that hold kernels.
_FOLDERS: set[Path] = set()


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(*, allocates: bool = True, fastmath: bool = False) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, *, allocates: bool = True, fastmath: bool = False) -> Any:
    """Compile a function at its first call: `@kernel`, or `@kernel(fastmath=True)`.

    It may call the plain functions of its folder, which are compiled into it. So one text serves both the
    engine and the bots that run without Numba.

    It runs without the GIL. Its code is cached beside the source, or else in the user's cache folder;
    where neither can be written, each process compiles it afresh.
    """
    options = {"nogil": True, "error_model": "numpy"}
    options |= ({} if allocates else {"_nrt": False}) | ({"fastmath": True} if fastmath else {})

    def compiled(function: Any) -> Any:
        _FOLDERS.add(_folder_of(function))
        dispatcher = _once_for_all_constants(njit(**options)(function))
        with suppress(RuntimeError):  # nowhere to write
            dispatcher._cache = _Cache(function)
        return dispatcher

    return compiled(function) if function else compiled


def keep_apart(*functions: Callable[..., Any]) -> None:
    """Compile these plain functions once, and not into each caller, because they are large."""
    for function in functions:
        instead_of(function, kernel(allocates=False)(function))


def instead_of(plain: F, twin: F) -> None:
    """Where a kernel calls the plain function, let it get the twin."""
    _TWINS.setdefault(plain, twin)


@typeof_impl.register(FunctionType)  # type: ignore[untyped-decorator]
def _type_of_function(function: FunctionType, context: Any) -> Any:
    twin = _TWINS.get(function, function)
    if isinstance(twin, FunctionType) and twin.__module__ != bits.__name__ and _folder_of(twin) in _FOLDERS:
        options = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
        twin = _TWINS[function] = _once_for_all_constants(njit(forceinline=True, **options)(twin))
    return typeof_impl.dispatch(object)(twin, context)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's own watches only the kernel's file, not those that it calls, and raises at any fault."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file._source_stamp = _fingerprint(_folder_of(function))

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # a damaged pickle may raise anything
            self.forget()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except Exception:
            self.forget()  # the index is written first, and might now vouch for older code

    def forget(self) -> None:
        with suppress(OSError):
            Path(self._cache_file._index_path).unlink()


def _folder_of(function: Callable[..., Any]) -> Path:
    return Path(inspect.getfile(function)).parent


@cache
def _fingerprint(folder: Path) -> str:
    sources = sorted({*Path(__file__).parent.glob("*.py"), *folder.glob("*.py")})
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def _once_for_all_constants(compiled: Any) -> Any:
    """Numba would compile a kernel again for each constant that another kernel passes to it."""
    if template := getattr(compiled, "get_call_template", None):  # not with NUMBA_DISABLE_JIT
        compiled.get_call_template = lambda args, names: template(tuple(map(types.unliteral, args)), names)
    return compiled


def _instruction(plain: Callable[[int], int], instruction: Callable[[Any, Any], Any]) -> None:
    def lowered(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return instruction(builder, context.cast(builder, values[0], signature.args[0], types.int64))

    type_callable(plain)(lambda context: lambda number: types.int64)
    lower_builtin(plain, types.Integer)(lowered)


_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)
_TOP = ir.Constant(ir.IntType(64), 63)
_instruction(bits.popcount, lambda builder, value: builder.ctpop(value))
_instruction(bits.lowest_bit, lambda builder, value: builder.cttz(value, _ZERO_IS_DEFINED))
_instruction(
    bits.highest_bit, lambda builder, value: builder.sub(_TOP, builder.ctlz(value, _ZERO_IS_DEFINED))
)
_instruction(bits.reversed_bits, lambda builder, value: builder.bitreverse(value))
