"""Figures as plain text, which reads the same in a terminal, a pipe and a file."""

from collections.abc import Mapping, Sequence

from truhla.lab.statistics import histogram

LONGEST_BAR = 40


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def bars(counts: Mapping[int, int]) -> str:
    """A histogram, whose last bar holds all of a long tail."""
    bins = histogram(counts, bins=12)
    total, tallest = sum(bins.values()), max(bins.values())
    return columns(
        [
            [
                f"{span[0]:,}" + (f" to {span[-1]:,}" if len(span) > 1 else ""),
                f"{count / total:6.1%}",
                "■" * round(LONGEST_BAR * count / tallest),
            ]
            for span, count in bins.items()
        ]
    )
