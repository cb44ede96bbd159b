"""An opponent that speaks DXP, the DamExchange protocol, such as Moby Dam. It connects to us, on loopback."""

import shlex
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.draughts_players import Mover, effect_of
from benchmarks.hub_position import write_position
from truhla.games.draughts.rules import Draughts, DraughtsState

#: The moves that a game request covers. A longer game gets another request.
MOVES = 100


class Follower:
    def __init__(self, connection: socket.socket, seconds: float) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connection, self.unread = connection, b""
        self.minutes = f"{seconds * MOVES / 60:.2f}"[-3:]
        #: How many of the game's states it knows.
        self.known = 0

    def send(self, message: str) -> None:
        self.connection.sendall(message.encode() + b"\0")

    def receive(self) -> str:
        """The next message that is not chat."""
        while True:
            while b"\0" not in self.unread:
                if not (more := self.connection.recv(4096)):
                    raise ConnectionError("the DXP engine hung up")
                self.unread += more
            message, _, self.unread = self.unread.partition(b"\0")
            if not message.startswith(b"C"):
                return message.decode()

    def move(self, states: list[DraughtsState]) -> str:
        state = states[-1]
        if not self.known or not self.catch_up(states) or not (answer := self.answer()):
            self.request(state)
            answer = self.answer()
        self.known = len(states) + 1
        origin, target, _, *taken = (int(answer[at : at + 2]) for at in range(5, len(answer), 2))
        return next(
            action
            for action, move in state.moves.items()
            if move.effect == (origin, target, frozenset(taken))
        )

    def request(self, state: DraughtsState) -> None:
        position = write_position(state).translate(str.maketrans("bB", "zZ"))
        self.send(f"R01{'Truhla':32}{position[0]}{self.minutes}{MOVES}B{position}")
        if not self.receive().endswith("0"):
            raise RuntimeError("the DXP engine refused the game")

    def answer(self) -> str:
        """Its move, or nothing if it has ended the game by its own count."""
        message = self.receive()
        if message.startswith("E"):
            self.send("E00")
        return message if message.startswith("M") else ""

    def catch_up(self, states: list[DraughtsState]) -> bool:
        """Send our moves, and let it make those of its own that were forced."""
        for state in states[self.known :]:
            if state.turn == states[-1].turn:
                origin, target, taken = effect_of(state)
                self.send("M0000" + "".join(f"{n:02}" for n in (origin, target, len(taken), *sorted(taken))))
            elif not self.answer():
                return False
        return True


@contextmanager
def dxp_engine(game: Draughts, seed: int, *, seconds: float, command: str) -> Iterator[Mover]:
    """`{port}` in the command stands for our port. It starts in an empty folder, so that it has no book."""
    with socket.create_server(("127.0.0.1", 0)) as server, tempfile.TemporaryDirectory() as folder:
        words, silent = shlex.split(command.format(port=server.getsockname()[1])), subprocess.DEVNULL
        with subprocess.Popen(
            words, cwd=folder, stdin=subprocess.PIPE, stdout=silent, stderr=silent
        ) as process:
            try:
                server.settimeout(30)
                with server.accept()[0] as connection:
                    yield Follower(connection, seconds).move
            finally:
                process.kill()
