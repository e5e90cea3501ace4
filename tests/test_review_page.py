"""The review page in a real browser."""

import json

import pytest
from browsing import Server, chromium
from conftest import read_jsonl, write_jsonl

from deidrules.reviewing.work import Work

NOTES = [
    {
        "id": "a",
        "patient": "1",
        "text": "Mr Osric Pellam was seen on 3/4/2023.\nHe then lost his Zibbo again, his only Zibbo.",
    },
    {"id": "b", "patient": "2", "text": "Dr. Anand will call 617-555-0142 about the scan."},
]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)
        self.page.wait_for_selector("#note div")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.page.wait_for_selector("body:not([aria-busy=true])")

    def label(self, typed):
        self.press("l", *typed, "Enter")

    def spans(self):
        script = "all => all.map(span => [span.textContent, span.dataset.label])"
        return [tuple(one) for one in self.page.eval_on_selector_all("#note .span", script)]

    def text(self, selector):
        return self.page.inner_text(selector)


@pytest.fixture
def desk(browser, tmp_path):
    """Runs a command and opens its page. No page may raise an error, or ask anything of another address."""
    context, servers, faults = browser.new_context(viewport={"width": 1366, "height": 768}), [], []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", lambda r: any(r.url.startswith(s.address) for s in servers) or faults.append(r.url))

    def start(*arguments):
        servers.append(Server(*arguments, cwd=tmp_path))
        return servers[-1], Tab(context, servers[-1].address)

    yield start
    context.close()
    for server in servers:
        server.kill()
    assert not faults


def saved(folder, number=1):
    record = Work(folder).load(number)
    return [(record.text[mark.start : mark.end], mark.label) for mark in record.spans]


def test_from_raw_notes_through_two_reviewers_to_gold(desk, cli, tmp_path):
    write_jsonl("notes.jsonl", NOTES)
    assert cli("corpus", "batch", "notes.jsonl", "--locale", "us", "--reviewers", "anna,ben", "-o", "study")[0] == 0
    numbers = {record.id: number for number, record in Work(tmp_path / "study/anna")}
    for name in "anna", "ben":
        server, tab = desk("review", f"study/{name}")
        tab.page.select_option("#documents", str(numbers["a"]))
        tab.press()
        if name == "anna":
            tab.press("s")
            assert "Zibbo" in tab.text("#current")
            tab.label("rel")
            tab.press("o")
        else:
            tab.press("j", "q")
        tab.press("n", "n")
        assert "All documents are finished" in tab.text("#message")
        assert "2 of 2 documents are finished" in server.interrupt()

    figures = json.loads(cli("agree", "study", "--json")[1])
    assert len(figures["disagreements"]) == 3 and figures["strict"] == pytest.approx(2 * 3 / (6 + 4))
    assert figures["reviewers"]["anna"]["seconds"] > 0

    server, tab = desk("adjudicate", "study", "-o", "gold")
    assert [card.split()[1] for card in tab.page.locator("#conflict button").all_inner_texts()] == ["anna", "ben", "No"]
    tab.press("n")
    assert "Conflicts still open: 3" in tab.text("#message")
    assert cli("redact", "gold", "--locale", "us", "-o", "early.jsonl")[0] == 1
    tab.press("1", "1", "1", "n")
    server.interrupt()
    wanted = [("Osric Pellam", "PATIENT"), ("3/4/2023", "DATE"), ("Zibbo", "RELATIVE"), ("Zibbo", "RELATIVE")]
    assert saved(tmp_path / "gold", numbers["a"]) == wanted

    assert json.loads(cli("tune", "gold", "--locale", "us", "--json")[1])["documents"] == 2
    cli("key", "-o", "secret.key")
    for way in [], ["--reviewed"]:
        options = ["--locale", "us", "--mode", "surrogate", "--key-file", "secret.key", "-o", "out.jsonl", *way]
        assert cli("redact", "gold", *options)[0] == 0
        released = str(read_jsonl("out.jsonl"))
        assert "He then lost" in released and "Zibbo" not in released and "Pellam" not in released


def test_keys_edit_spans(desk, tmp_path):
    write_jsonl(tmp_path / "notes.jsonl", NOTES)
    _, tab = desk("review", "notes.jsonl", "--locale", "us", "--reviewer", "anna")
    tab.press("j")
    assert "proposed" in tab.text("#current") and "name" in tab.text("#current small")
    tab.press("e")
    assert tab.spans()[0] == ("Osric", "PATIENT")
    tab.press("r", "r", "w")
    assert tab.spans()[0] == ("Pellam was", "PATIENT")
    tab.press("u", "u", "u", "Control+z")
    tab.label("doc")
    assert tab.spans()[0] == ("Osric Pellam", "DOCTOR")
    tab.press("a", "d", "p")
    assert tab.text("#preview").startswith("Mr [DOCTOR] was seen on 3/4/2023.")
    tab.press("k", "ArrowDown")
    assert tab.page.evaluate("String(getSelection())") == "then"
    tab.press("k", "ArrowRight", "Shift+ArrowRight")
    tab.label("other")
    assert saved(tmp_path / "reviews/anna") == [("Osric Pellam", "DOCTOR"), ("was seen", "OTHER")]
    tab.press("n", "u", ".")
    assert tab.spans() == [("Anand", "DOCTOR"), ("617-555-0142", "PHONE")] and "0 of 2" in tab.text("#count")


def test_edits_survive_a_reload_a_second_tab_and_a_killed_server(desk, tmp_path):
    write_jsonl(tmp_path / "notes.jsonl", NOTES)
    command = "review", "notes.jsonl", "--locale", "us", "--reviewer", "anna"
    server, tab = desk(*command)
    other = Tab(tab.page.context, server.address)
    tab.press("j", "d")
    other.press("s")
    other.label("rel")
    both = [("3/4/2023", "DATE"), ("Zibbo", "RELATIVE")]
    tab.page.reload()
    tab.page.wait_for_selector("#note div")
    assert tab.spans() == other.spans() == both
    server.kill()
    tab.press("j", "d")
    assert "not saved" in tab.text("#message") and tab.spans() == both
    _, tab = desk(*command)
    assert tab.spans() == both
    tab.press("u", "u")
    assert tab.spans() == [("Osric Pellam", "PATIENT"), ("3/4/2023", "DATE")]


def test_a_selection_has_the_right_offsets_and_markup_stays_text(desk, tmp_path):
    attack = "<img src=x onerror=alert(1)><script>alert(2)</script>"
    text = f"\ufeff👩‍👩‍👧 e\u0301\r\n\r\n{attack}\rlone 😀\r\n" * 40 + "😀 then quokka\r\nend"
    write_jsonl(
        tmp_path / "notes.jsonl", [{"id": attack, "text": text, "spans": [{"start": 1, "end": 2, "label": attack}]}]
    )
    _, tab = desk("review", "notes.jsonl", "--reviewer", "anna", "--locale", "us")
    box = tab.page.evaluate("""() => {
        const node = [...document.querySelectorAll("#note span")].find(s => s.textContent.includes("quokka")).firstChild
        document.querySelector("#note").scrollTop = 1e6
        const range = new Range()
        range.setStart(node, node.data.indexOf("quokka")); range.setEnd(node, range.startOffset + 6)
        return range.getBoundingClientRect().toJSON()
    }""")
    middle = box["top"] + box["height"] / 2
    tab.page.mouse.move(box["left"] + 1, middle)
    tab.page.mouse.down()
    tab.page.mouse.move(box["right"] - 1, middle)
    tab.page.mouse.up()
    tab.press("l", "Enter", "p")
    assert saved(tmp_path / "reviews/anna") == [("👩", attack), ("quokka", attack)]
    assert tab.page.locator("img, body script").count() == 0 and attack in tab.text("#preview")


def test_an_edit_in_a_long_note_redraws_only_its_block(desk, tmp_path):
    write_jsonl(tmp_path / "notes.jsonl", [{"id": "long", "text": (NOTES[1]["text"] + "\n") * 2100}])
    _, tab = desk("review", "notes.jsonl", "--locale", "us", "--reviewer", "anna")
    tab.page.evaluate("document.querySelectorAll('#note > div').forEach(block => block.old = true)")
    tab.press("k", "d")
    assert tab.page.evaluate("[...document.querySelectorAll('#note > div')].filter(block => !block.old).length") == 1
    assert len(saved(tmp_path / "reviews/anna")) == 4199


def test_a_serial_document_waits_for_its_first_reviewer(desk, cli):
    write_jsonl("notes.jsonl", NOTES[:1])
    cli("corpus", "batch", "notes.jsonl", "--setting", "serial", "--reviewers", "anna,ben", "--first-phase", "-o", "s")
    (_, second), (_, first) = desk("review", "s/ben"), desk("review", "s", "--reviewer", "Anna")
    second.press("n")
    assert "waits until anna" in second.text("#message")
    first.press("ArrowRight", "ArrowRight", "l", "n")
    second.page.reload()
    second.page.wait_for_selector(".span")
    assert second.spans() == [("Osric", "PHI")]
