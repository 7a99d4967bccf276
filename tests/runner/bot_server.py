"""A bot behind a URL, which behaves or misbehaves as told."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class _Handler(BaseHTTPRequestHandler):
    """The last part of the path says how to behave."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, dict(self.headers), request))
        answer = {"id": request["id"], "action": request["view"]["legal_actions"][-1]}
        with suppress(OSError):
            self._respond(self.path.partition("?")[0].rpartition("/")[2], answer)

    def _respond(self, behaviour, answer):
        body, ok = json.dumps(answer).encode(), b"HTTP/1.1 200 OK\r\n"
        chunked = ok + b"Transfer-Encoding: chunked\r\n\r\n"
        whole = {
            "good": ok + b"Content-Length: %d\r\n\r\n%b" % (len(body), body),
            "chunked": chunked + b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body),
            "no-id": ok + b"\r\n" + json.dumps({"action": answer["action"]}).encode(),
            "wrong-id": ok + b"\r\n" + json.dumps({**answer, "id": "other"}).encode(),
            "html": ok + b"\r\n<html>Welcome</html>",
            "error": b"HTTP/1.1 500 Oops\r\n\r\nKeyError: 'rows'",
            "always-busy": b"HTTP/1.1 429 Slow down\r\n\r\n",
            "redirect": b"HTTP/1.1 307 Moved\r\nLocation: /good\r\n\r\n",
            "redirect-to-nonsense": b"HTTP/1.1 307 Moved\r\nLocation: mailto:x\r\n\r\n",
            "cut-short": ok + b"Content-Length: 9999\r\n\r\n" + body,
            "not-http": b"SSH-2.0-OpenSSH\r\n\r\n",
            "hang-up": b"",
        }
        # What comes first, what is then repeated for ever, and the seconds between.
        endless = {
            "hang": (b"", b"", 1),
            "trickle-headers": (ok + b"X-Slow: ", b"x", 0.01),
            "trickle-body": (ok + b"\r\n", b" ", 0.01),
            "continue": (b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 100, 0),
            "flood-headers": (ok, b"X-More: x\r\n" * 1000, 0),
            "flood-body": (ok + b"\r\n", b" " * 10_000, 0),
        }
        if behaviour == "busy":
            # It turns each request away once, and the query is its Retry-After.
            after = unquote(self.path.partition("?")[2]).encode()
            is_new = [seen["id"] for _, _, seen in self.server.seen].count(answer["id"]) == 1
            busy = b"HTTP/1.1 503 Busy\r\nRetry-After: %b\r\n\r\n" % after
            whole["busy"] = busy if is_new else whole["good"]
        if behaviour in whole:
            self.wfile.write(whole[behaviour])
            return
        start, again, pause = endless[behaviour]
        self.wfile.write(start)
        while not self.server.closing.wait(pause):
            self.wfile.write(again)


@contextmanager
def bot_server(tls=None):
    """A real server on loopback. `seen` has each request's path, headers and body."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen, server.closing = [], threading.Event()
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
            thread.join()
