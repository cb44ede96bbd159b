"""A TCP proxy on loopback that can fail as Wi-Fi does: silently, with every socket still looking open."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, server):
        self.server = server
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.cut = False
        #: Connections made before the latest cut stay dead for good.
        self.era = 0
        self.sockets = []

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for each in (self.listener, *self.sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def drop_traffic(self):
        self.cut = True
        self.era += 1

    def mend(self):
        self.cut = False

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                self.sockets.append(client)
                if not self.cut:
                    self._connect(client)

    def _connect(self, client):
        try:
            upstream = socket.create_connection(("127.0.0.1", self.server.port))
        except OSError:
            client.close()
            return
        self.sockets.append(upstream)
        for ends in ((client, upstream), (upstream, client)):
            ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._pump, args=(*ends, self.era), daemon=True).start()

    def _pump(self, source, sink, era):
        with suppress(OSError):
            while data := source.recv(65536):
                if era == self.era:
                    sink.sendall(data)
        with suppress(OSError):
            if era == self.era:
                sink.shutdown(socket.SHUT_RDWR)
