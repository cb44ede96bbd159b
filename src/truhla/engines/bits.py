"""Tricks with 64 bits, in plain Python. In a kernel each is a single instruction."""


def popcount(bits: int) -> int:
    return bits.bit_count()


def lowest_bit(bits: int) -> int:
    """The index of the lowest set bit, or 64 if there is none."""
    return (bits & -bits).bit_length() - 1 if bits else 64


def highest_bit(bits: int) -> int:
    """The index of the highest set bit, or -1 if there is none."""
    return bits.bit_length() - 1


def reversed_bits(bits: int) -> int:
    return int(f"{bits:064b}"[::-1], 2)
