"""A push service on loopback. It checks each signature and decrypts each message as a browser
would, by the RFCs and without the libraries that the table uses."""

import json
import os
import ssl
import subprocess
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.programs import DEADLINE, require_program


def decode(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


@dataclass
class Mailbox:
    """One browser's subscription."""

    endpoint: str
    answer: tuple = (201, {})
    reason: bytes = b""
    may_answer: threading.Event = field(default_factory=threading.Event)
    key: object = field(default_factory=lambda: ec.generate_private_key(ec.SECP256R1()))
    auth: bytes = field(default_factory=lambda: os.urandom(16))
    requests: Queue = field(default_factory=Queue)

    @property
    def point(self):
        return self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    @property
    def keys(self):
        keys = {"p256dh": self.point, "auth": self.auth}
        return {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}

    def subscribe(self, person):
        body = {"endpoint": self.endpoint, **self.keys}
        person.http.post("/api/push", json=body).raise_for_status()
        return self

    def next(self):
        """The next push: its message, with its `headers` and its signed `claims` and `key`."""
        headers, body = self.requests.get(timeout=DEADLINE)
        return {**self._decrypt(body), **_verify(headers["Authorization"]), "headers": headers}

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), _public_key(sender))
        material = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.point + sender).derive(
            shared
        )
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(
            AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
        )


def _verify(authorization):
    parts = dict(
        part.strip().split("=", 1) for part in authorization.removeprefix("vapid ").split(",")
    )
    signed, _, signature = parts["t"].rpartition(".")
    r, s = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    signer = _public_key(decode(parts["k"]))
    signer.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    return {"claims": json.loads(decode(signed.split(".")[1])), "key": parts["k"]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mailbox = self.server.mailboxes[self.path]
        status, headers = mailbox.answer
        mailbox.requests.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        mailbox.may_answer.wait(DEADLINE)
        self.send_response(status)
        for name, value in {"Content-Length": len(mailbox.reason), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(mailbox.reason)

    def log_message(self, *arguments):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mailboxes, self.host = {}, f"127.0.0.1:{self.server_port}"
        self.certificate, key = folder / "certificate.pem", folder / "key.pem"
        how = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=push"
        files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", self.certificate, "-keyout", key]
        subprocess.run(
            [require_program("openssl"), *how.split(), *files], check=True, capture_output=True
        )
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def mailbox(self, **behaviour):
        path = f"/{len(self.mailboxes)}"
        self.mailboxes[path] = mailbox = Mailbox(f"https://{self.host}{path}", **behaviour)
        mailbox.may_answer.set()
        return mailbox


@contextmanager
def push_service(folder):
    with PushService(folder) as service:
        threading.Thread(target=service.serve_forever, args=[0.05], daemon=True).start()
        yield service
        service.shutdown()
