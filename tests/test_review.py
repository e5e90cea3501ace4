"""Review work without a browser: edits, the files, suspects, and whom the server answers."""

import json
import random
from itertools import pairwise

import pytest
from conftest import LOCALES, ROOT, deidentifier, read_jsonl, write_jsonl
from random_notes import random_notes

from deidrules import InputError, Span
from deidrules.matching.adding import with_added
from deidrules.model import paint
from deidrules.reviewing.editing import Edit, Editor
from deidrules.reviewing.record import Mark, Record, load_record
from deidrules.reviewing.server import ReviewApp
from deidrules.reviewing.suspects import suspects_of
from deidrules.reviewing.work import Settings, Work

LABELS = {"PATIENT": "NAME", "DATE": "DATE"}
OWN = {"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}


def edited(record, action, start=0, end=0, **more):
    Editor(record, LABELS).apply(Edit(action, start, end, revision=record.revision, **more))
    return [record.text[mark.start : mark.end] for mark in record.spans]


@pytest.fixture
def app(tmp_path):
    work = Work.begun(tmp_path / "anna", Settings("anna", LABELS))
    work.add(Record("a", "Ada Quill left"))
    return ReviewApp(work, 8000)


@pytest.mark.parametrize("seed", range(30))
def test_any_edits_keep_spans_apart_and_can_all_be_undone(seed):
    chance = random.Random(seed)
    text = "".join(chance.choices(["Ada", "ada", " ", "\r\n", "😀", "e\u0301", "12", "-", "."], k=60))
    record = Record("a", text)
    actions = ["accept", "delete", "mark_all", "delete_all", "start_left", "start_right", "end_left", "end_right"]
    for _ in range(60):
        try:
            if record.spans and chance.random() < 0.7:
                edited(record, chance.choice([*actions, "finish"]), *chance.choice(record.spans)[:2])
            else:
                edited(record, "mark", start := chance.randrange(len(text) - 9), start + 9, label="DATE")
        except InputError:
            pass
        record = load_record(record.dumped())
        assert all(earlier.end <= later.start for earlier, later in pairwise(record.spans))
    assert record.history
    while record.history:
        edited(record, "undo")
    assert not record.spans and not record.done


def test_marking_part_of_a_span_leaves_the_rest_marked():
    record = Record("a", "Ada Quill, 3 May", spans=[Mark(0, 16, "PATIENT")])
    assert edited(record, "mark", 10, 16, label="DATE") == ["Ada Quill", "3 May"]


def test_every_occurrence_is_a_whole_word_outside_longer_spans():
    record = Record("a", "Ada, ADA's adage, Ada Quill", spans=[Mark(0, 3, "PATIENT"), Mark(18, 27, "PATIENT")])
    assert edited(record, "mark_all", 0, 3) == ["Ada", "ADA", "Ada Quill"]
    assert edited(record, "delete_all", 0, 3) == ["Ada Quill"]


def test_a_stale_tab_cannot_finish_what_it_has_not_seen():
    record = Record("a", "Ada")
    edited(record, "mark", 0, 3, label="PATIENT")
    with pytest.raises(InputError, match="another tab"):
        Editor(record, LABELS).apply(Edit("finish", revision=0))


@pytest.mark.parametrize(
    "headers",
    [OWN | {"Host": "rebound.example:8000"}, OWN | {"Origin": "http://127.0.0.1:8001"}, {"Host": OWN["Host"]}],
)
def test_another_host_or_origin_is_refused(app, headers):
    body = {"action": "mark", "start": 0, "end": 3, "label": "PATIENT"}
    assert app.test_client().post(f"/{app.token}/documents/1", json=body, headers=headers).status_code == 403
    assert app.test_client().get(f"/{app.token}/documents/1", headers=OWN).json["spans"] == []


def test_nothing_is_served_without_the_token_and_the_ticket_works_once(app):
    client, ticket = app.test_client(), app.ticket
    for path in "/", "/work", "/é/documents/1", f"/{app.token[:-1]}/page/review.js":
        assert client.get(path, headers=OWN).status_code == 403
    assert [client.get(f"/{ticket}", headers=OWN).status_code for _ in range(2)] == [302, 403]
    assert "default-src 'none'" in client.get(f"/{app.token}/work", headers=OWN).headers["Content-Security-Policy"]


@pytest.mark.parametrize("body", [[1], {"action": 1}, {"action": "mark", "start": "0"}, {"x": 1}, {"seconds": "x"}])
def test_a_malformed_edit_is_refused(app, body):
    assert app.test_client().post(f"/{app.token}/documents/1", json=body, headers=OWN).status_code == 400


def test_active_time_adds_up_within_bounds(app):
    for seconds in 2.5, 1e9, -7:
        answer = app.test_client().post(f"/{app.token}/documents/1", json={"seconds": seconds}, headers=OWN)
    assert answer.json["seconds"] == 122.5


def test_format_1_opens_whole(cli):
    status, _, errors = cli("convert", ROOT / "tests/stored/review-1", "-o", "out.jsonl")
    assert status == 0 and "review is not finished were left out: 1" in errors
    review = {"reviewer": "anna", "batch": "1", "setting": "pre-annotated", "seconds": 12.5}
    spans = [{"start": 0, "end": 9, "label": "PATIENT", "rule": "reviewer"}]
    assert read_jsonl("out.jsonl") == [{"id": "a", "text": "Ada Quill left", "spans": spans, "review": review}]
    record = Work(ROOT / "tests/stored/review-1").load(2)
    assert edited(record, "undo") == [] and not record.conflicts[0].settled and record.suspects[0].label == "DATE"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"deidrules_review": 2}, "needs a newer deidrules"),
        ({"deidrules_review": 1, "id": "a"}, "is damaged"),
        ({"deidrules_review": 1, "id": "a", "text": "x", "done": "no"}, "'done' has the wrong type"),
        ({"deidrules_review": 1, "id": "a", "text": "x", "spans": [{"start": 0, "end": 4, "label": "A"}]}, "not fit"),
    ],
)
def test_unusable_work_is_named(cli, tmp_path, content, message):
    (tmp_path / "1.review").write_text(json.dumps(content))
    status, _, errors = cli("convert", "1.review", "-o", "out.jsonl")
    assert status == 1 and "1.review" in errors and message in errors


def test_work_is_never_replaced_by_another_text(cli, tmp_path):
    Work.begun(tmp_path / "reviews/anna", Settings("anna", LABELS)).add(Record("a", "one text"))
    write_jsonl("notes.jsonl", [{"id": "a", "text": "another"}])
    status, _, errors = cli("review", "notes.jsonl", "--locale", "us", "--reviewer", "Anna")
    assert status == 2 and "holds another text with the id 'a'" in errors
    assert "cannot name" in cli("review", "notes.jsonl", "--locale", "us", "--reviewer", "../x")[2]
    assert "--locale" in cli("review", "notes.jsonl", "--reviewer", "ben")[2]


def suspected(text, policy="strict", spans=None):
    analysis = deidentifier("us", policy).analyse(text)
    shown = analysis.spans() if spans is None else spans
    return {text[one.start : one.end]: one.reason for one in suspects_of(analysis, shown)}


def test_suspects_are_unknown_words_and_unexplained_numbers_but_no_doses():
    assert list(suspected("😀 He then lost his Zibbo again.\r\nHe took 1250 mg and wore 58213 all day.")) == [
        "Zibbo",
        "58213",
    ]


def test_a_find_that_the_input_lacks_is_a_suspect_unless_the_policy_leaves_it():
    assert list(suspected("Dr. Anand saw a 72-year-old.", "safe-harbor", [])) == ["Anand"]


@pytest.mark.parametrize("locale", LOCALES)
def test_suspects_fit_any_text(locale):
    for text in random_notes(deidentifier(locale).pack, 40, seed=1):
        analysis = deidentifier(locale).analyse(text)
        assert all(0 <= one.start < one.end <= len(text) for one in suspects_of(analysis, analysis.spans()))


@pytest.mark.parametrize("seed", range(100))
def test_adding_spans_uncovers_nothing_and_covers_nothing_else(seed):
    chance = random.Random(seed)
    text = "".join(chance.choices("ab -", k=60))
    edges = sorted(chance.sample(range(61), 10))
    spans = [Span(start, end, chance.choice("XY")) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    others = [Span(start := chance.randrange(50), start + chance.randint(1, 10), chance.choice("XY")) for _ in range(5)]
    result = with_added(text, spans, others)
    assert all(a == b for a, b, c in zip(paint(60, result), paint(60, spans + others), text, strict=True) if c != " ")
    assert all(earlier.end <= later.start for earlier, later in pairwise(result))
