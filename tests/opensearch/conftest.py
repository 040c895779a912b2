"""A real OpenSearch on loopback, outside the default suite. It needs micromamba.

python -m pytest tests/opensearch
"""

import json
import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from build.tools import conda_program

START_UP_SECONDS = 240
NOBODY = 65534
SETTINGS = {
    "discovery.type": "single-node",
    "network.host": "127.0.0.1",
    "http.port": 0,  # any free port, which the server then writes to a file
    "transport.port": 0,
    "node.portsfile": True,
    "cluster.routing.allocation.disk.threshold_enabled": False,
}


@dataclass
class Server:
    port: int
    config: Path

    def ask(self, method, path, body=None):
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, data, {"Content-Type": "application/json"})
            return json.load(connection.getresponse())
        finally:
            connection.close()


@pytest.fixture(scope="session")
def server():
    program = conda_program("opensearch", "opensearch=3.5.0")
    # OpenSearch does not run as root, which is who runs tests in many containers.
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    environment = os.environ | {
        "OPENSEARCH_JAVA_HOME": str(program.parents[1] / "lib" / "jvm"),
        "OPENSEARCH_JAVA_OPTS": "-Xms256m -Xmx256m -XX:TieredStopAtLevel=1",
    }
    with TemporaryDirectory() as folder, (Path(folder) / "output.txt").open("w") as output:
        home = Path(folder)
        _install(program.resolve().parents[1], home, user.get("user"))
        environment["OPENSEARCH_TMPDIR"] = str(home / "logs")
        process = subprocess.Popen(
            [home / "bin" / "opensearch"],
            cwd=home,
            env=environment,
            stdout=output,
            stderr=output,
            **user,
        )
        try:
            port = _port(process, home / "logs" / "http.ports", home / "output.txt")
            running = Server(port, home / "config")
            running.ask("GET", "/_cluster/health?wait_for_status=yellow&timeout=60s")
            yield running
        finally:
            process.terminate()
            process.wait()


def _install(installed, home, owner):
    """A copy, since the server writes its logs and data where it lives."""
    shutil.copytree(installed, home, dirs_exist_ok=True)
    (home / "plugins").mkdir(exist_ok=True)
    (home / "config" / "opensearch.yml").write_text(json.dumps(SETTINGS))
    for path in [home, *home.rglob("*")] if owner else []:
        os.chown(path, owner, owner)


def _port(process, ports, output):
    deadline = time.monotonic() + START_UP_SECONDS
    while not ports.exists():
        if process.poll() is not None or time.monotonic() > deadline:
            pytest.fail(f"OpenSearch did not start:\n{output.read_text()[-3000:]}")
        time.sleep(0.5)
    return int(ports.read_text().splitlines()[0].rpartition(":")[2])
