"""Starts the command's own server, and a headless Chromium that has no network beyond loopback."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not os.environ.get("DEIDRULES_TEST_BROWSER"):  # where it is set, a missing browser is a failure
        pytest.importorskip("playwright")
        if not path:
            pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=QUIET)


class Server:
    def __init__(self, *arguments, cwd):
        command = [sys.executable, "-m", "deidrules", *map(str, arguments), "--no-browser"]
        self.process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:"), self.process.communicate()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=30)[1]

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()
