"""nginx goes on when a certificate is due, or a container comes back at another address."""

import re
import socketserver
import subprocess
import threading
from contextlib import contextmanager

import pytest

from tests.deploy.nginx import TO_HTTPS, nginx, problem_of
from tests.support.programs import require_program, wait_until


def test_certbots_challenge_is_served_over_plain_http_and_nothing_else_is():
    with nginx({}, tls=True) as proxy, proxy.client(TO_HTTPS) as client:
        (folder := proxy.folder / "acme/.well-known/acme-challenge").mkdir(parents=True)
        (folder / "token").write_text("token.thumbprint")
        assert client.get("/.well-known/acme-challenge/token").text == "token.thumbprint"
        problem_of(client.get("/.well-known/acme-challenge/other"), 404)
        problem_of(client.get("/.well-known/acme-challenge/"), 404)
        assert client.get("/.well-known/acme-challenge/%2e%2e/x").status_code == 308


@contextmanager
def name_server(address):
    """Answers every question with the four bytes that `address` holds at the time."""

    class Answer(socketserver.BaseRequestHandler):
        def handle(self):
            question, listener = self.request
            header = question[:2] + bytes.fromhex("8180 0001 0001 0000 0000")
            record = bytes.fromhex("c00c 0001 0001 00000001 0004") + address
            listener.sendto(header + question[12:] + record, self.client_address)

    with socketserver.UDPServer(("127.0.0.1", 0), Answer) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


@pytest.mark.slow
def test_nginx_finds_a_replica_at_its_new_address(referee):
    version = subprocess.run(
        [require_program("nginx"), "-v"], capture_output=True, text=True
    ).stderr
    if [int(number) for number in re.findall(r"\d+", version)[:3]] < [1, 27, 3]:
        pytest.skip("needs nginx 1.27.3 or later")
    address, replicas = (
        bytearray([127, 0, 0, 2]),
        dict.fromkeys(["referee-1", "referee-2"], referee.port),
    )
    with (
        name_server(address) as port,
        nginx(replicas, name_server=port) as proxy,
        proxy.client() as client,
    ):
        wait_until(
            lambda: client.get("/healthz").is_server_error and "127.0.0.2" in proxy.log,
            "the old address to be tried",
        )
        address[3] = 1
        wait_until(lambda: client.get("/healthz").is_success, "the new address to be used")
