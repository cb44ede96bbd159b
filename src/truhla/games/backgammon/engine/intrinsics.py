"""Summing rows, which Numba's own code is slow at, written as LLVM instructions for kernels to call."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

#: The floats summed in one pass: eight AVX registers, so that no sum leaves them before it is complete.
_LANES = 64


def row_adder(width: int) -> Callable[..., None]:
    """For float32 rows of this width, `add(out, start, matrix, rows, factors, count)`, which does
    `out[:width] = start[:width] + factors[:count] @ matrix[rows[:count]]`."""
    lanes = min(width, _LANES)
    vector = ir.VectorType(ir.FloatType(), lanes)
    index = ir.IntType(64)
    first_lane = ir.Constant(ir.VectorType(ir.IntType(32), lanes), None)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arrays = zip(signature.args[:5], values, strict=False)
        out, start, matrix, rows, factors = (
            context.make_array(t)(context, builder, v).data for t, v in arrays
        )

        def vector_at(floats: Any, offset: Any) -> Any:
            return builder.bitcast(builder.gep(floats, [offset]), vector.as_pointer())

        for column in map(index, range(0, width, lanes)):
            total = cgutils.alloca_once_value(builder, builder.load(vector_at(start, column), align=4))
            with cgutils.for_range(builder, values[5]) as loop:
                row = builder.load(builder.gep(rows, [loop.index]))
                factor = builder.load(builder.gep(factors, [loop.index]))
                single = builder.insert_element(ir.Constant(vector, None), factor, index(0))
                spread = builder.shuffle_vector(single, single, first_lane)
                offset = builder.add(builder.mul(row, index(width)), column)
                weights = builder.load(vector_at(matrix, offset), align=4)
                product = builder.fmul(spread, weights, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            builder.store(builder.load(total), vector_at(out, column), align=4)

    def add(context: Any, out: Any, start: Any, matrix: Any, rows: Any, factors: Any, count: Any) -> Any:
        return types.none(out, start, matrix, rows, factors, types.int64), generate

    adder: Callable[..., None] = intrinsic(add)
    return adder
