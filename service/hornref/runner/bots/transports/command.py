"""A bot that is a command: one line each way on its standard input and output."""

import os
import re
import selectors
import signal
import time

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Command
from hornref.runner.bots.protocol import LONGEST_ANSWER, NO_ANSWER, Bot, Fault, decode, encode
from hornref.runner.bots.starting import name_clash, obstacle
from hornref.runner.bots.transports.crash_message import crash_message
from hornref.runner.bots.transports.process import Process
from hornref.runner.errors import stop_at_a_shortage
from hornref.text.wording import quote

_CHUNK = 64 * 1024
_REMEMBERED = 16 * 1024
"""Bytes at the end of standard error, from which a crash is explained."""
_LINES_PARSED_AFTER_THE_DEADLINE = 20
"""Enough to find an answer that came in time, but a flood of look-alikes cannot stall the run."""
_NO_SUCH_ANSWER = "The program printed something, but no answer with the request's id in time."
_HOW_TO_ANSWER = (
    "If it is not slow: read one line at a time, not the whole input.\n"
    'Print JSON with the request\'s "id" and an "action" to standard output, alone on one line.\n'
    "End it with a newline, and flush."
)


class CommandBot(Bot):
    """Its process runs only while it is asked, so it cannot use up another bot's time."""

    def __init__(self, command: Command, startup_ms: int) -> None:
        super().__init__(command.passed_on().values())
        self._command, self._startup_ms = command, startup_ms
        self._process: Process | None = None
        self._unfinished_line = b""
        self._stderr, self._has_printed = b"", False

    def ask(self, request: Json) -> Json:
        allowed_ms = request["time_limit_ms"] + (0 if self._process else self._startup_ms)
        process = self._process = self._process or self._start()
        self._stderr, self._has_printed = b"", False
        line = encode(request) + b"\n"
        process.resume()
        try:
            answer, is_sent = self._exchange(process, line, request["id"], allowed_ms)
        except EOFError:
            raise self._ended() from None
        process.pause()
        if not is_sent:
            # The bot has not read the whole request, so the next would follow half a line.
            self.stop()
        if not answer:
            raise self._late(allowed_ms)
        return answer

    def hang_up(self) -> None:
        if self._process:
            self._process.hang_up()

    def stop(self) -> None:
        # A bot that calls input() prints an EOFError here, which is not the cause of any fault.
        self._end("The bot was stopped here, by closing its input. It went on to print:")

    def _start(self) -> Process:
        try:
            return Process(self._command)
        except OSError as error:
            stop_at_a_shortage(error)
            program = quote(self._command.arguments[0])
            cause = obstacle(self._command) or f"{error.strerror}."
            raise Fault("missing", f"{program} did not start. {cause}") from None

    def _exchange(
        self, process: Process, unsent: bytes, awaited: str, allowed_ms: int
    ) -> tuple[Json, bool]:
        """The answer or {}, and whether the whole request was written. Raises EOFError."""
        deadline = time.monotonic() + allowed_ms / 1000
        with selectors.PollSelector() as pipes:
            pipes.register(process.stderr, selectors.EVENT_READ)
            pipes.register(process.stdout, selectors.EVENT_READ)
            pipes.register(process.stdin, selectors.EVENT_WRITE)
            while True:
                left = deadline - time.monotonic()
                ready = {key.fd for key, _ in pipes.select(left)}
                if process.stdin in ready:
                    try:
                        unsent = unsent[os.write(process.stdin, unsent) :]
                    except BrokenPipeError:
                        pipes.unregister(process.stdin)
                    if not unsent:
                        pipes.unregister(process.stdin)
                if process.stderr in ready and not self._read_stderr(process):
                    pipes.unregister(process.stderr)
                if process.stdout in ready:
                    chunk = os.read(process.stdout, _CHUNK)
                    # The end of the output also ends a line.
                    last_newline = b"\n" if self._unfinished_line else b""
                    if answer := self._find_answer(chunk or last_newline, awaited, deadline):
                        return answer, not unsent
                    if not chunk:
                        raise EOFError
                # Checked after reading, so that a delay of the runner's makes no answer late.
                if left <= 0:
                    return {}, not unsent

    def _read_stderr(self, process: Process, remark: str = "") -> bool:
        chunk = os.read(process.stderr, _CHUNK)
        if chunk and remark:
            self.transcript.note(remark)
        self.transcript.add(chunk)
        self._stderr = (self._stderr + chunk)[-_REMEMBERED:]
        return bool(chunk)

    def _find_answer(self, chunk: bytes, awaited: str, deadline: float) -> Json:
        """Logs every line but the first that has the awaited id."""
        self._has_printed |= bool(chunk.strip())
        whole_lines, newline, rest = (self._unfinished_line + chunk).rpartition(b"\n")
        if len(rest) > LONGEST_ANSWER:
            # The line is too long for an answer. The dots keep its end from passing for one.
            self.transcript.add(rest)
            rest = b"..."
        self._unfinished_line = rest
        lines, answer = whole_lines + newline, {}
        candidates = re.finditer(rb'"%b"[^\n]*\n' % re.escape(awaited.encode()), lines)
        for count, match in enumerate(candidates):
            if count > _LINES_PARSED_AFTER_THE_DEADLINE and time.monotonic() > deadline:
                break
            start = lines.rfind(b"\n", 0, match.start()) + 1
            if answer := _answer_in(lines[start : match.end()], awaited):
                lines = lines[:start] + lines[match.end() :]
                break
        self.transcript.add(lines)
        return answer

    def _end(self, remark: str = "") -> int | None:
        if (process := self._process) is None:
            return None
        status = process.end()
        # Forgotten only once it has ended: if Ctrl-C breaks off the wait, stop() waits again.
        self._process = None
        self.transcript.add(self._unfinished_line)
        self._unfinished_line = b""
        try:
            self._read_stderr(process, remark)
        except BlockingIOError:
            pass
        finally:
            process.close()
        return status

    def _ended(self) -> Fault:
        status = self._end()
        if status is None or status == -signal.SIGTERM:
            how = "closed its output or was stopped"
        elif status < 0:
            how = f"was killed by signal {-status} ({signal.strsignal(-status)})"
        else:
            how = f"ended with status {status}"
        said = crash_message(self._stderr)
        detail = f"The program {how} before it answered." + (f" It said: {said}" if said else "")
        hint = "A bot must go on reading requests, one a line, until its input ends."
        return self._crashed(detail, hint if status == 0 else "")

    def _crashed(self, detail: str, hint: str) -> Fault:
        clash = name_clash(self._command, detail + self._stderr.decode(errors="replace"))
        return Fault("missing", f"{detail.removesuffix('.')}.{clash}" if clash else detail, hint)

    def _late(self, allowed_ms: int) -> Fault:
        detail = _NO_SUCH_ANSWER if self._has_printed else NO_ANSWER
        return Fault("late", detail, f"It had {allowed_ms} ms. {_HOW_TO_ANSWER}")


def _answer_in(line: bytes, awaited: str) -> Json:
    try:
        answer = decode(line) if len(line) <= LONGEST_ANSWER else {}
    except Fault:
        return {}
    # A bot may print the request while it is debugged, and that has the awaited id too.
    is_the_request = "view" in answer and "action" not in answer
    return answer if answer.get("id") == awaited and not is_the_request else {}
