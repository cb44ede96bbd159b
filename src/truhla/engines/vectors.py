"""Vector arithmetic that Numba's own code is slow at, written as LLVM instructions for kernels to call."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

#: The floats summed in one pass: eight AVX registers, so that no sum leaves them before it is complete.
LANES = 64
_INDEX = ir.IntType(64)


def aligned_zeros(size: int) -> NDArray[np.uint8]:
    """So many bytes, from the start of a cache line, so that no vector load spans two."""
    room = np.zeros(size + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][:size]


def _vector_at(builder: Any, floats: Any, offset: Any, lanes: int) -> Any:
    return builder.bitcast(builder.gep(floats, [offset]), ir.VectorType(ir.FloatType(), lanes).as_pointer())


def row_adder(lanes: int) -> Callable[..., None]:
    """For float32 rows whose width is a multiple of `lanes`, `add(out, start, matrix, rows, factors, count)`,
    which does `out[:width] = start[:width] + factors[:count] @ matrix[rows[:count]]`."""
    vector = ir.VectorType(ir.FloatType(), lanes)
    first_lane = ir.Constant(ir.VectorType(ir.IntType(32), lanes), None)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arrays = [
            context.make_array(t)(context, builder, v)
            for t, v in zip(signature.args[:5], values[:5], strict=True)
        ]
        out, start, matrix, rows, factors = (array.data for array in arrays)
        width = builder.extract_value(arrays[2].shape, 1)
        with cgutils.for_range_slice(builder, _INDEX(0), width, _INDEX(lanes)) as (column, _):
            total = cgutils.alloca_once_value(
                builder, builder.load(_vector_at(builder, start, column, lanes), align=4)
            )
            with cgutils.for_range(builder, values[5]) as loop:
                row = builder.load(builder.gep(rows, [loop.index]))
                factor = builder.load(builder.gep(factors, [loop.index]))
                single = builder.insert_element(ir.Constant(vector, None), factor, _INDEX(0))
                spread = builder.shuffle_vector(single, single, first_lane)
                offset = builder.add(builder.mul(row, width), column)
                weights = builder.load(_vector_at(builder, matrix, offset, lanes), align=4)
                product = builder.fmul(spread, weights, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            builder.store(builder.load(total), _vector_at(builder, out, column, lanes), align=4)

    def add(context: Any, out: Any, start: Any, matrix: Any, rows: Any, factors: Any, count: Any) -> Any:
        return types.none(out, start, matrix, rows, factors, types.int64), generate

    adder: Callable[..., None] = intrinsic(add)
    return adder


def _positive_lanes(context: Any, floats: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, values[0]).data
        vector = builder.load(_vector_at(builder, data, values[1], LANES), align=4)
        return builder.bitcast(builder.fcmp_ordered(">", vector, ir.Constant(vector.type, None)), _INDEX)

    return types.int64(floats, types.int64), generate


#: A bit for each of `floats[start : start + LANES]`, set where it is above zero.
positive_lanes: Callable[[Any, int], int] = intrinsic(_positive_lanes)
