"""A scratch folder that is full or gone costs no request and no count."""

import shlex
import shutil
import sys

import psutil
import pytest

from tests.api.raw_http import exchange
from tests.serving.servers import A_TURN, DROPPED, counted, replace_worker, started, started_with
from tests.support.programs import free_port, require_program, wait_until

pytestmark = pytest.mark.slow


def test_a_deleted_scratch_folder_costs_no_worker_and_no_count(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with started_with("", tmp_path, TMPDIR=str(scratch)) as server:
        exchange(server, A_TURN)
        shutil.rmtree(scratch)
        replace_worker(server)
        exchange(server, A_TURN)
        assert counted(server, "hornref_requests_total", route="/resolve") == 2


def test_with_no_writable_folder_at_all_the_master_waits_for_one(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    code = "import hornref.serving.master as master; master._FOLDERS = []"
    with started_with("", tmp_path, code, TMPDIR=str(scratch)) as server:
        scratch.rmdir()
        replace_worker(server)
        wait_until(lambda: "no writable folder" in server.log, "the master to say why")
        scratch.mkdir()
        assert exchange(server, A_TURN).status_code == 200


@pytest.mark.parametrize(
    "server",
    [
        "hornref serve --workers 2 --port $0",
        "gunicorn -w 2 --no-control-socket --worker-tmp-dir $TMPDIR -b 127.0.0.1:$0 "
        "'hornref:create_app()'",
    ],
    ids=["ours", "a plain gunicorn"],
)
def test_a_full_scratch_folder_fails_no_request(server, tmp_path):
    unshare = [require_program("unshare"), "--map-root-user", "--mount"]
    if psutil.Popen([*unshare, "true"]).wait():
        pytest.skip("needs a mount namespace, for a disk of its own")
    (scratch := tmp_path / "scratch").mkdir()
    script = f"""
    mount -t tmpfs -o size=64k none "$TMPDIR" && head -c 64k /dev/zero > "$TMPDIR/full" &&
    exec {shlex.quote(sys.executable)} -m {server}
    """
    port, env = free_port(), dict.fromkeys(["TMPDIR", "PROMETHEUS_MULTIPROC_DIR"], str(scratch))
    with started([*unshare, "sh", "-c", script, str(port)], port, tmp_path, **env) as running:
        assert exchange(running, A_TURN).status_code == 200
        assert counted(running, DROPPED) == 0
        assert "SIGBUS" not in running.log


def test_under_a_plain_gunicorn_the_workers_share_their_counts_through_the_folder(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket", f"-b127.0.0.1:{port}"]
    env = {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with started([*command, "hornref:create_app()"], port, tmp_path, **env) as server:
        exchange(server, A_TURN)
        replace_worker(server)
        exchange(server, A_TURN)
        assert counted(server, "hornref_requests_total", route="/resolve") == 2
