"""Writing cards in a test."""

from truhla import CHANCE


def cards(text):
    """In the order written: cards("TH 7C")."""
    return tuple(text.split())


def hands(*texts):
    return tuple(tuple(sorted(text.split())) for text in texts)


def dealt(state, first=""):
    """The state after a whole deal: these cards first, and then the rest of the stock in ASCII order."""
    order = list(cards(first))
    while state.chances():
        state = state.apply(CHANCE, order.pop(0) if order else state.chances()[0][0])
    return state
