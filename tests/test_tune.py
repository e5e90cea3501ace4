import json
import os
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from conftest import LOCALES, deidentifier, read_jsonl, write_jsonl
from random_notes import random_notes

from deidrules import Deidentifier, Document
from deidrules.matching.finding import find
from deidrules.matching.resolution import resolve
from deidrules.packs.examples import unmark
from deidrules.scoring.evaluation import evaluate
from deidrules.tuning.measuring import Tuning


def record(name, example, patient=None):
    text, marks = unmark(example)
    spans = [{"start": start, "end": end, "label": label} for start, end, label in marks]
    return {"id": name, "text": text, "spans": spans, "patient": patient}


def noisy_gold(engine, count):
    """The pack's own spans, with some dropped and some moved."""
    rng = random.Random(1)
    for number, text in enumerate(random_notes(engine.pack, count, seed=11)):
        spans = [
            s._replace(start=max(0, s.start - rng.choice([0, 0, 4])))
            for s in engine.annotate(text)
            if rng.random() < 0.8
        ]
        yield Document(str(number), text, tuple(spans))


def scores_of(gold, predicted):
    result = evaluate(gold, predicted)
    return {name: result["label_blind"][name] for name in ("precision", "recall", "f1")} | {
        "strict_f1": result["strict"]["f1"]
    }


def assert_same_scores(row, real):
    assert {name: row["without"][name] for name in real} == pytest.approx(real, abs=1e-12), row["id"]


@pytest.mark.parametrize(
    ("locale", "policy", "scheme"), [("us", "safe-harbor", None), ("au", "strict", None), ("de", "strict", "3000pa")]
)
def test_scores_without_each_rule_equal_a_whole_run_without_it(locale, policy, scheme):
    engine = deidentifier(locale, policy, scheme)
    gold = list(noisy_gold(engine, 12))
    rows = [row for row in Tuning(engine, gold).figures()["rules"] if row["fired"]]
    assert len(rows) > 30
    for row in rows:
        rules = {
            name: replace(rule, labels=()) if name == row["id"] else rule for name, rule in engine.pack.rules.items()
        }
        skipped = [number for number, rule in enumerate(engine.pack.match_rules) if rule.id == row["id"]]
        pack, predicted = replace(engine.pack, rules=rules), []
        vars(pack)["words"] = engine.pack.words
        for document in gold:
            analysis = type(engine.analyse(""))(pack, document.text, engine.analyse("").choosers)
            attempts = [
                (place, [n for n in numbers if n not in skipped]) for place, numbers in analysis.scan.triggered()
            ]
            analysis.found = find(pack, analysis.scan, attempts)
            spans = analysis.in_original(resolve(analysis.scan.text, analysis.contenders([])))
            predicted.append(replace(document, spans=tuple(spans)))
        assert_same_scores(row, scores_of(gold, predicted))


def test_scores_without_a_rule_equal_a_pack_that_disables_it(make_pack):
    engine = deidentifier("us")
    gold = list(noisy_gold(engine, 40))
    rows = sorted(Tuning(engine, gold).figures()["rules"], key=lambda row: abs(row["change_without"]["strict_f1"]))
    for row in {row["action"]: row for row in rows}.values():  # the weightiest rule of each action
        without = Deidentifier(make_pack(f"extends: us\ndisable: [{row['id']}]"))
        assert_same_scores(row, scores_of(gold, without.annotate_many(gold)))


@pytest.mark.parametrize("locale", LOCALES)
def test_kept_equals_the_spans_of_annotate(locale):
    engine = deidentifier(locale)
    gold = list(noisy_gold(engine, 30))
    figures = Tuning(engine, gold).figures()
    annotated = list(engine.annotate_many(gold))
    kept = Counter(span.rule for document in annotated for span in document.spans)
    assert {row["id"]: row["kept"] for row in figures["rules"] if row["kept"]} == kept
    assert figures["scores"] == pytest.approx(scores_of(gold, annotated))


EXAMPLES = "examples: [x], counter_examples: [x]"
SMALL_PACK = f"""
    lists: {{towns: [Bree, Lorn, Dale], ports: [Lorn]}}
    rules:
      - {{id: town, label: CITY, priority: 40, match: {{list: towns}}, veto: {{left: [no]}}, {EXAMPLES}}}
      - {{id: port, label: CITY, priority: 30, match: {{list: ports}}, {EXAMPLES}}}
      - {{id: fever, action: keep, match: '{{{{towns}}}} fever', {EXAMPLES}}}
      - {{id: idle, label: OTHER, match: 'zzz', {EXAMPLES}}}
"""
SMALL_GOLD = [
    record(
        "a", "[[CITY|Bree]] and [[CITY|Lorn]], <script>x</script> Dale cheese, Dale fever, no Dale, no [[CITY|Bree]]"
    ),
    record("<b>", "[[CITY|Bree]] fever clinic, [[PATIENT|Quill]], [[HOSPITAL|Bree General]]"),
]


def test_each_figure_on_a_worked_example(cli, make_pack):
    figures = json.loads(cli("tune", write_jsonl("gold.jsonl", SMALL_GOLD), "-l", make_pack(SMALL_PACK), "--json")[1])
    rules, lists = ({row["id"]: row for row in figures[key]} for key in ("rules", "gazetteers"))
    expected = {
        "fired": 6,
        "kept": 4,
        "precision": 3 / 4,
        "exact_precision": 2 / 4,
        "recall": 3 / 6,
        "exact_recall": 2 / 6,
    }
    assert rules["town"].items() >= (expected | {"only_finder_of": 1}).items()
    assert rules["town"]["guards"] == [{"name": "veto 1 (left)", "prevented": 1, "cost": 1}]
    assert rules["fever"]["guards"] == [{"name": "keep", "prevented": 1, "cost": 1}]
    assert rules["port"].items() >= {"fired": 1, "kept": 0, "precision": None, "only_finder_of": 0}.items()
    assert rules["town"]["cpu_seconds"] > 0
    assert lists["ports"]["cpu_seconds"] == rules["port"]["cpu_seconds"]
    assert lists["towns"]["cpu_seconds"] == pytest.approx(rules["town"]["cpu_seconds"] + rules["fever"]["cpu_seconds"])
    assert lists["towns"]["false_entries"] == [{"entry": "dale", "count": 1}]
    assert lists["towns"]["without"] == rules["town"]["without"]
    assert figures["never_fired"] == ["idle"]
    assert sorted(figures["misses"].values()) == [1, 1, 1, 1]
    assert {"gold": "HOSPITAL", "found": "CITY", "count": 1} in figures["confusion"]


def test_the_report_is_offline_private_and_keeps_text_as_text(cli, make_pack):
    status, output, _ = cli(
        "tune", write_jsonl("gold.jsonl", SMALL_GOLD), "-l", make_pack(SMALL_PACK), "--report", "r.html"
    )
    assert (status, "Quill" in output) == (0, False)
    page = BeautifulSoup(Path("r.html").read_bytes(), "html.parser")
    assert (len(page.select("script")), page.select("[src], link")) == (1, [])
    assert "<script>x</script>" in page.select_one("#false-town").get_text()
    assert sorted(mark.get_text() for mark in page.select("mark.leak")) == ["Bree", "Bree", "Bree General", "Quill"]
    assert os.name != "posix" or Path("r.html").stat().st_mode & 0o077 == 0
    assert cli("tune", "gold.jsonl", "-l", "site", "--report", "gold.jsonl")[0] == 2


def test_a_baseline_fails_only_a_worse_pack(cli, make_pack):
    gold, pack = write_jsonl("gold.jsonl", SMALL_GOLD), make_pack(SMALL_PACK)
    Path("base.json").write_text(cli("tune", gold, "-l", pack, "--json")[1], encoding="utf-16")
    better = make_pack("extends: ../site\ndisable: [fever]\nlists: {towns: {except: [Dale]}}", "better")
    assert [cli("tune", gold, "-l", one, "--baseline", "base.json")[0] for one in (pack, better)] == [0, 0]
    status, _, errors = cli(
        "tune", gold, "-l", make_pack("extends: ../site\ndisable: [town]", "worse"), "--baseline", "base.json"
    )
    assert (status, "token recall fell" in errors) == (1, True)
    assert (
        "other gold" in cli("tune", write_jsonl("less.jsonl", SMALL_GOLD[:1]), "-l", pack, "--baseline", "base.json")[2]
    )
    assert "is not the output" in cli("tune", gold, "-l", pack, "--baseline", "less.jsonl")[2]


def test_suggestions_gain_on_other_patients_and_name_no_patient(cli, make_pack):
    parent = make_pack(
        f"""
        lists: {{towns: [Dale], exceptions: []}}
        rules:
          - {{id: town, label: CITY, priority: 40, match: {{list: towns}}, {EXAMPLES}}}
          - {{id: exception, action: keep, match: {{list: exceptions}}, {EXAMPLES}}}
        """
    )
    note = "Slot ref: [[IDNUM|K{0}-4{0}]]. [[DOCTOR|Storm Winter]] and "
    note += "[[DOCTOR|Ida Quill]] saw [[PATIENT|Osric Quill]]. Dale cheese."
    gold = [record(f"n{n}", note.format(n) + " [[DOCTOR|Rare]]" * (n < 2), patient=f"p{n // 2}") for n in range(12)]
    result = json.loads(cli("tune", write_jsonl("gold.jsonl", gold), "-l", parent, "--suggest", "new", "--json")[1])[
        "suggested"
    ]
    scores = result["held_back"]
    assert (result["learnt_from"], result["tested_on"], scores["before"]["recall"]) == (8, 4, 0)
    assert scores["after"]["recall"] > 0.4
    assert scores["after"]["precision"] < scores["all_switched_on"]["precision"] == 1
    written = "".join(path.read_text(encoding="utf-8") for path in Path("new").iterdir())
    assert not any(private in written for private in ("Quill]", "Osric", "Ida", "Rare", "K1"))
    assert '#     - "Dale"    # wrongly hidden 8 times' in written
    assert Deidentifier("new").redact("Slot ref: Z9-1, storm winter, Dale") == "Slot ref: [IDNUM], [DOCTOR], [CITY]"
    assert Deidentifier("new").redact("Q3-17 and Q3-170") == "[IDNUM] and Q3-170"
    assert "0 failed" in cli("pack", "check", "new")[1]
    assert "is in use" in cli("tune", "gold.jsonl", "-l", parent, "--suggest", "new")[2]
    assert len(read_jsonl("gold.jsonl")) == 12
