from truhla.games.patience.rules import Patience


class Unruly(Patience):
    id = "unruly"
