"""A proxy on loopback whose connections can die without a word, as they do when a phone roams."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _Relay(BaseRequestHandler):
    def handle(self):
        proxy, born = self.server, self.server.generation
        with suppress(OSError), socket.create_connection(("127.0.0.1", proxy.target)) as upstream:
            other = {self.request: upstream, upstream: self.request}
            ends, is_stream, is_answer_lost = list(other), False, False
            while self.request in ends:
                for end in select.select(ends, [], [])[0]:
                    data = end.recv(65536)
                    is_stream |= b"/events" in data
                    if proxy.lose_answer_to and data.startswith(proxy.lose_answer_to):
                        proxy.lose_answer_to, is_answer_lost = None, True
                    is_dead = born < proxy.dead_before["streams" if is_stream else "calls"]
                    if not data and not is_dead:
                        return
                    if not data:
                        ends.remove(end)
                    elif not is_dead and not (is_answer_lost and end is upstream):
                        other[end].sendall(data)


class Proxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.url = target, f"http://127.0.0.1:{self.server_address[1]}"
        self.generation, self.dead_before = 0, {"streams": 0, "calls": 0}
        self.lose_answer_to = None

    def drop(self, *kinds):
        """The connections that are open now stay open, and carry nothing more."""
        self.generation += 1
        self.dead_before.update(dict.fromkeys(kinds, self.generation))


@contextmanager
def proxy_to(server):
    with Proxy(server.port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        yield proxy
        proxy.shutdown()
