"""A round trip through the real Label Studio. Run it with DEIDRULES_TEST_LABEL_STUDIO set to its `label-studio`."""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

import pytest
from browsing import chromium
from conftest import ROOT, read_jsonl, write_jsonl

PROGRAM = os.environ.get("DEIDRULES_TEST_LABEL_STUDIO")
OFFLINE = {"COLLECT_ANALYTICS": "false", "LATEST_VERSION_CHECK": "false", "SENTRY_DSN": "", "FRONTEND_SENTRY_DSN": ""}
USER, PASSWORD = "tester@example.org", "only-for-this-test"
TEXTS = [
    (ROOT / "docs/examples/us.txt").read_text("utf-8"),
    "😀👩‍👩‍👧 <b>x</b> &amp;\r\n\r\nSeen by Dr. Zoë Müller  on 3/4/2023.\r\n😀 Call 617-555-0142.\r\n",
]

pytestmark = pytest.mark.skipif(not PROGRAM, reason="runs on request")


@pytest.fixture
def studio(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [PROGRAM, "start", "--no-browser", "--internal-host", "127.0.0.1", "--port", str(port)]
    command += ["--data-dir", tmp_path / "studio", "--username", USER, "--password", PASSWORD]
    with (tmp_path / "studio.log").open("wb") as log:
        process = subprocess.Popen(command, env=os.environ | OFFLINE, stdout=log, stderr=log)
    try:
        for _ in range(300):
            with socket.socket() as probe:
                if process.poll() is not None or not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


def test_preannotations_show_on_the_right_words_and_come_back(studio, cli):
    write_jsonl(
        "notes.jsonl", [{"id": f"n{number}", "patient": "7", "text": text} for number, text in enumerate(TEXTS)]
    )
    cli("annotate", "notes.jsonl", "--locale", "us", "-o", "ours.jsonl")
    cli("convert", "ours.jsonl", "--to", "label-studio", "-o", "tasks.json")
    with chromium() as browser:
        page = browser.new_page(base_url=studio, viewport={"width": 1366, "height": 768})
        page.goto("/user/login/")
        page.fill("#email", USER)
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.wait_for_url(lambda url: "login" not in url)
        settings = {"title": "notes", "label_config": Path("tasks.config.xml").read_text("utf-8")}
        project = page.request.post("/api/projects", data=settings | {"model_version": "deidrules"}).json()["id"]
        tasks = json.loads(Path("tasks.json").read_bytes())
        imported = page.request.post(f"/api/projects/{project}/import?return_task_ids=true", data=tasks).json()
        for task, note in zip(imported["task_ids"], read_jsonl("ours.jsonl"), strict=True):
            page.goto(f"/projects/{project}/data?task={task}")
            page.wait_for_selector(".htx-highlight")
            shown = page.locator(".htx-highlight").all_text_contents()
            assert shown == [note["text"][span["start"] : span["end"]] for span in note["spans"]]
            with page.expect_response(lambda answer: "/annotations" in answer.url and answer.request.method == "POST"):
                page.get_by_role("button", name="submit").first.click()
        Path("export.json").write_bytes(page.request.get(f"/api/projects/{project}/export?exportType=JSON").body())
    assert all(task["annotations"] for task in json.loads(Path("export.json").read_bytes()))
    assert cli("convert", "export.json", "-o", "back.jsonl")[0] == 0
    assert read_jsonl("back.jsonl") == read_jsonl("ours.jsonl")
