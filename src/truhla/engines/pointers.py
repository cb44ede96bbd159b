"""Memory that several threads' records share. A record cannot hold an array, but it can hold its address."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import intrinsic


def _reader(kind: Any) -> Callable[[int], Any]:
    pointer = types.CPointer(kind)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], context.get_value_type(pointer))

    reader: Callable[[int], Any] = intrinsic(lambda context, address: (pointer(types.int64), generate))
    return reader


#: In a kernel, the array at an address. Nothing checks its bounds, and its owner must keep it alive.
words_at, bytes_at = _reader(types.int64), _reader(types.uint8)
