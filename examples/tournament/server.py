"""Puts the starter bot behind a URL.

    python3 server.py 9000
    hornref check-bot http://127.0.0.1:9000/move

To let another machine reach it, add the address to listen on: python3 server.py 9000 0.0.0.0
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bot import answer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps(answer(request)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, *_):
        pass  # A tournament sends thousands.


if __name__ == "__main__":
    port = int(sys.argv[1]) if len(sys.argv) > 1 else 9000
    host = sys.argv[2] if len(sys.argv) > 2 else "127.0.0.1"
    with ThreadingHTTPServer((host, port), Handler) as server:
        print(f"Listening on http://{host}:{server.server_port}/move", flush=True)
        server.serve_forever()
