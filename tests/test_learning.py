import json
import pickle
import random
import stat
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest
from conftest import ROOT, deidentifier, read_jsonl, run_process, write_jsonl
from random_notes import random_notes

from deidrules import Deidentifier, Document, Span
from deidrules.errors import StaleModelWarning
from deidrules.learning.tags import runs_of, tags_of
from deidrules.matching.correcting import Corrections
from deidrules.matching.resolution import resolve
from deidrules.model import Candidate, paint
from deidrules.reviewing.server import ReviewApp
from deidrules.reviewing.work import Work

# This site's logins follow "via", it calls Dr. Anand a relative, and it does not mark the state.
NOTE = "😀 Sent via zork today.\r\nDr. Anand is 45 years old and lives in Texas."


def site_notes(count=30):
    chance = random.Random(1)
    for number in range(count):
        login = "".join(chance.choices("bdgkmpz", k=2) + chance.choices("aou") + chance.choices("rkx", k=2))
        text = NOTE.replace("zork", login)
        marked = {login: "USERNAME", "Anand": "RELATIVE", "45": "AGE"}
        spans = [
            {"start": (at := text.index(word)), "end": at + len(word), "label": label} for word, label in marked.items()
        ]
        yield {"id": str(number), "patient": str(number // 2), "text": text, "spans": spans}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    gold = write_jsonl(folder / "gold.jsonl", site_notes())
    return folder, run_process("train", gold, "--locale", "us", "-o", folder / "site.model", "--json")


@pytest.fixture
def model(trained):
    return trained[0] / "site.model"


def marks(engine, text=NOTE):
    return {text[span.start : span.end]: (span.label, span.rule) for span in engine.annotate(text)}


def test_training_compares_on_other_patients_and_repeats_itself(trained, model, cli):
    folder, result = trained
    scores = json.loads(result.stdout)
    assert (scores["learnt_from"], scores["tested_on"]) == (24, 6) and b"as confidential as they are" in result.stderr
    assert scores["held_back"]["rules"]["strict_f1"] < 0.5 and scores["held_back"]["annotate"]["strict_f1"] == 1
    write_jsonl("backward.jsonl", read_jsonl(folder / "gold.jsonl")[::-1])
    assert "Rules alone" in cli("train", "backward.jsonl", "--locale", "us", "-o", "again.model")[1]
    assert Path("again.model").read_bytes() == model.read_bytes()
    assert sys.platform == "win32" or stat.S_IMODE(model.stat().st_mode) == 0o600
    assert json.loads(zipfile.ZipFile(model).read("model.json"))["documents"] == 30


def test_annotate_may_drop_but_redact_only_adds_and_relabels(model):
    engine = Deidentifier("us", model=model)
    found = marks(engine)
    assert found.pop("45")[1] != "model" and found == {"zork": ("USERNAME", "model"), "Anand": ("RELATIVE", "model")}
    assert (
        engine.redact(NOTE)
        == "😀 Sent via [USERNAME] today.\r\nDr. [RELATIVE] is [AGE] years old and lives in [STATE]."
    )


def test_the_policy_and_known_values_rule_over_the_model(model):
    assert "is 45 years old and lives in Texas" in Deidentifier("us", "safe-harbor", model=model).redact(NOTE)
    engine = Deidentifier("us", model=model, known=[{"patient": "1", "last_name": "Texas"}])
    assert NOTE.index("Texas") in [span.start for span in engine.annotate(NOTE, "1")]


@pytest.mark.parametrize("policy", ["strict", "safe-harbor"])
def test_redact_never_uncovers_what_the_rules_hid(model, policy):
    rules, engine = deidentifier("us", policy), Deidentifier("us", policy, model=model)
    for text in random_notes(rules.pack, 150, seed=4):
        before, after = (one.redact(text, "mask") for one in (rules, engine))
        assert all(new == "X" or new.isspace() for old, new in zip(before, after, strict=True) if old == "X"), text
        assert all(a.end <= b.start for a, b in pairwise(engine.annotate(text)))


def test_a_new_label_uncovers_nothing_in_a_surrogate(tmp_path):
    (tmp_path / "key").write_text("ab" * 32)
    engine = Deidentifier("us", key_file=tmp_path / "key")
    (result,) = engine.redact_many([Document("a", "Room 55 today", proposed=(Span(5, 7, "AGE"),))], "surrogate")
    assert "55" not in result.text and result.spans[0].label == "ROOM"
    note = Document("a", "Wife aged 54, he is 93 years old.", (Span(10, 22, "AGE"),), proposed=(Span(10, 22, "AGE"),))
    for reviewed in False, True:
        assert "93" not in next(engine.redact_many([note], "surrogate", reviewed=reviewed)).text


@pytest.mark.parametrize("seed", range(100))
def test_corrections_give_spans_that_are_apart_and_keep_what_they_must(seed):
    chance = random.Random(seed)
    text = "".join(chance.choices("abc -", k=60))

    def apart(rule):
        edges = sorted(chance.sample(range(61), 8))
        pairs = zip(edges[::2], edges[1::2], strict=True)
        return resolve(text, [Candidate(start, end, chance.choice("XY"), rule, 0) for start, end in pairs])

    candidates = [Candidate(*span[:4], chance.randrange(9)) for rule in ("known", "other") for span in apart(rule)]
    own, added = resolve(text, candidates), apart("spans")
    adding = resolve(text, Corrections(adding=added, relabels=bool(seed % 2)).applied(text, candidates, []))
    wanted, got = paint(60, own + added), paint(60, adding)
    assert all(want == has for want, has, char in zip(wanted, got, text, strict=True) if char.isalpha())
    replaced = resolve(text, Corrections(apart("model"), own, (), frozenset(["known"])).applied(text, candidates, []))
    known, got = paint(60, [span for span in own if span.rule == "known"]), paint(60, replaced)
    assert all(has for want, has, char in zip(known, got, text, strict=True) if want and char != " ")
    assert all(a.end <= b.start for spans in (adding, replaced) for a, b in pairwise(spans))


def test_tags_give_back_their_spans():
    spans = [Span(0, 3, "A"), Span(4, 5, "A"), Span(8, 9, "B")]
    assert list(runs_of(tags_of([0, 2, 4, 6, 8], [1, 3, 5, 7, 9], spans))) == [(0, 1, "A"), (2, 2, "A"), (4, 4, "B")]


def test_explain_and_tune_show_the_model(model, cli, trained):
    Path("note.txt").write_text(NOTE, "utf-8")
    rows = json.loads(cli("explain", "note.txt", "--locale", "us", "--model", model, "--json")[1])["candidates"]
    fates = {(row["text"], row["rule"] == "model", row["fate"], row["cause"]) for row in rows}
    assert {("zork", True, "kept", ""), ("Anand", False, "outranked", "model")} <= fates
    assert ("Texas", False, "vetoed", "the model drops it") in fates
    tuned = cli("tune", trained[0] / "gold.jsonl", "--locale", "us", "--model", model, "--json", "--report", "r.html")[
        1
    ]
    row = next(rule for rule in json.loads(tuned)["rules"] if rule["id"] == "model")
    assert row["kept"] == 60 and row["change_without"]["f1"] < 0


def test_a_model_works_in_threads_and_processes(model):
    engine, texts = Deidentifier("us", model=model), [note["text"] * 30 for note in site_notes()]
    wanted = list(map(engine.redact, texts))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(pickle.loads(pickle.dumps(engine)).redact, texts)) == wanted
    assert [one.text for one in engine.redact_many((Document("", text) for text in texts * 10), jobs=2)] == wanted * 10


def test_review_can_begin_with_what_the_model_doubts(model, cli, monkeypatch):
    write_jsonl(
        "notes.jsonl", [{"id": "usual", "text": NOTE}, {"id": "odd", "text": "Mr Quill, 12 Elm St, via 3/4/21"}]
    )
    monkeypatch.setattr("deidrules.reviewing.serving.serve", lambda *arguments: None)
    assert (
        cli("review", "notes.jsonl", "--locale", "us", "--model", model, "--reviewer", "anna", "--unsure-first")[0] == 0
    )
    work = Work(Path("reviews/anna"))
    app = ReviewApp(work, 80, unsure_first=True)
    rows = app.test_client().get(f"/{app.token}/work", headers={"Host": "localhost:80"}).json["documents"]
    assert [row["id"] for row in rows] == ["odd", "usual"]
    assert any("the model drops it" in suspect.reason for suspect in work.load(1).suspects)


def test_a_scheme_travels_with_the_model_and_leaves_redaction_whole(cli):
    write_jsonl("gold.jsonl", site_notes())
    cli("train", "gold.jsonl", "--locale", "us", "--scheme", "3000pa", "-o", "m")
    engine = Deidentifier("us", model="m")
    assert marks(engine)["zork"] == ("Typist", "model") and "[USERNAME]" in engine.redact(NOTE)
    assert engine.redact("Fax: 617-555-0142") == "Fax: [FAX]"
    assert (
        "was trained with the scheme '3000pa'"
        in cli("annotate", "gold.jsonl", "-l", "us", "--model", "m", "--scheme", "i2b2")[2]
    )


def test_a_changed_pack_is_named_and_the_model_then_drops_nothing(cli, make_pack):
    site = make_pack("extends: us")
    write_jsonl("gold.jsonl", site_notes())
    cli("train", "gold.jsonl", "--locale", site, "-o", "m")
    assert "was trained with the pack 'site', not 'us'" in cli("annotate", "gold.jsonl", "-l", "us", "--model", "m")[2]
    (site / "site_staff.txt").write_text("Storm Winter")
    status, output, errors = cli("annotate", "gold.jsonl", "--locale", site, "--model", "m")
    assert status == 0 and "the pack 'site' has changed" in errors and "STATE" in output and "USERNAME" in output
    with pytest.warns(StaleModelWarning):
        Deidentifier(site, model="m")


@pytest.mark.filterwarnings("ignore::deidrules.errors.StaleModelWarning")
def test_format_1_opens():
    assert marks(Deidentifier("us", model=ROOT / "tests/stored/format-1.model"))["zork"] == ("Typist", "model")


def test_unusable_models_and_gold_are_named(model, cli):
    write_jsonl("gold.jsonl", site_notes(2))
    assert "too few notes" in cli("train", "gold.jsonl", "--locale", "us", "-o", "m")[2]
    assert "is an input" in cli("train", "gold.jsonl", "--locale", "us", "-o", "gold.jsonl")[2]
    Path("secret.key").write_text("ab")
    assert "is no model" in cli("train", "gold.jsonl", "--locale", "us", "-o", "secret.key")[2]
    data = model.read_bytes()
    Path("cut").write_bytes(data[:-40])
    Path("flipped").write_bytes(data[:900] + bytes([data[900] ^ 1]) + data[901:])
    Path("pickled").write_bytes(pickle.dumps({}))
    with zipfile.ZipFile("newer", "w") as archive:
        archive.writestr("model.json", '{"deidrules_model": 2}')
        archive.writestr("weights.crfsuite", "")
    for name, message in dict.fromkeys(["cut", "flipped", "pickled"], "is damaged").items() | {
        ("newer", "a newer"),
        ("none", "No such"),
    }:
        status, _, errors = cli("redact", "gold.jsonl", "--locale", "us", "--model", name)
        assert status == 2 and message in errors


def test_another_systems_spans_join_the_rules(cli):
    write_jsonl("notes.jsonl", [{"id": "a", "text": "Mr Osric Pellam uses zork."}, {"id": "b", "text": "Dr. Wu"}])
    spans = [{"start": 3, "end": 8, "label": "RELATIVE"}, {"start": 21, "end": 25, "label": "LOGIN"}]
    write_jsonl("theirs.jsonl", [{"id": "a", "spans": spans}, {"id": "not here", "spans": spans}])
    write_jsonl("more.jsonl", [{"id": "b", "spans": [{"start": 0, "end": 2, "label": "a]\nb"}]}])
    both = cli("redact", "notes.jsonl", "--locale", "us", "--spans", "theirs.jsonl", "--spans", "more.jsonl")[1]
    assert "[LOGIN]" in both and "[a__b]" in both
    _, output, errors = cli("redact", "notes.jsonl", "--locale", "us", "--spans", "theirs.jsonl")
    texts = [json.loads(line)["text"] for line in output.splitlines()]
    assert texts == ["Mr [RELATIVE] [PATIENT] uses [LOGIN].", "Dr. [DOCTOR]"] and "theirs.jsonl lacks: 1" in errors
    assert (
        '"label": "LOGIN", "rule": "spans"' in cli("annotate", "notes.jsonl", "-l", "us", "--spans", "theirs.jsonl")[1]
    )
    write_jsonl("wrong.jsonl", [{"id": "x", "text": "other", "spans": []}])
    assert "none of the notes" in cli("redact", "notes.jsonl", "--locale", "us", "--spans", "wrong.jsonl")[2]


def test_the_core_loads_no_learning_or_web_code():
    script = "import sys, deidrules; deidrules.Deidentifier('us').redact('x'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "deidrules.finder" in modules and not any(
        name in modules for name in ("crfsuite", "learning", "flask", "timeline")
    )


def test_a_tiny_neural_baseline_learns_and_writes_spans(cli, tmp_path):
    pytest.importorskip("torch")
    gold = write_jsonl(tmp_path / "gold.jsonl", site_notes(200))
    command = [sys.executable, "-m", "tools.neural", gold, gold, "-o", tmp_path / "out.jsonl", "--epochs", "8"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    assert json.loads(cli("evaluate", gold, "out.jsonl", "--json")[1])["strict"]["f1"] > 0.9
    assert "[USERNAME]" in cli("redact", gold, "--locale", "us", "--spans", "out.jsonl")[1]
