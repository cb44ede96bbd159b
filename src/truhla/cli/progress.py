"""A progress bar for long commands."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(text: str, counting: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives `report(done, total)`, which draws a bar on standard error if that is a terminal.

    With `counting` the total is unknown, and what is done shows as a number.
    """
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    label = "{task.description} {task.completed:,.0f}" if counting else "{task.description}"
    columns = TextColumn(label, markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns,
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        # Lines printed meanwhile go above the bar, but only if they were bound for the terminal anyway.
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(text, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=None if counting else total)
