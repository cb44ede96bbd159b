"""An immutable set that grows at a steady cost: adding copies one short path of a tree, not the whole."""

from zlib import crc32

from truhla.core.state import put

#: A leaf of a few texts, or a fork that sorts them by four bits of their checksum.
History = frozenset[str] | tuple["History", ...]

EMPTY: History = frozenset()
_WIDTH = 16
_DEEPEST = 8


def remembers(history: History, text: str) -> bool:
    depth = 0
    while isinstance(history, tuple):
        history, depth = history[_branch(text, depth)], depth + 1
    return text in history


def extended(history: History, text: str, depth: int = 0) -> History:
    if isinstance(history, tuple):
        at = _branch(text, depth)
        return put(history, at, extended(history[at], text, depth + 1))
    leaf = history | {text}
    if len(leaf) <= _WIDTH or depth == _DEEPEST:
        return leaf
    return tuple(frozenset(each for each in leaf if _branch(each, depth) == at) for at in range(_WIDTH))


def _branch(text: str, depth: int) -> int:
    # Not hash(), which differs from process to process.
    return (crc32(text.encode()) >> 4 * depth) % _WIDTH
