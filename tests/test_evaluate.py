import json

import pytest
from conftest import write_jsonl

from deidrules import Document, InputError, Span
from deidrules.scoring.evaluation import evaluate
from deidrules.scoring.intervals import clustered_interval

TEXT = "Ada Müller saw Dr Wu on 3/4/91 at home"
GOLD = Document("a", TEXT, (Span(0, 10, "PATIENT"), Span(18, 20, "DOCTOR"), Span(24, 30, "DATE")))
PREDICTED = Document(
    "a", TEXT, (Span(0, 8, "PATIENT"), Span(18, 20, "PATIENT"), Span(24, 30, "DATE"), Span(34, 38, "CITY"))
)


def counts(scores):
    return scores["right"], scores["predicted"], scores["gold"]


def test_the_official_measures_on_a_worked_example():
    result = evaluate([GOLD], [PREDICTED])
    assert counts(result["strict"]) == (1, 4, 3)
    assert counts(result["relaxed"]) == (2, 4, 3)
    assert counts(result["binary_strict"]) == (2, 4, 3)
    assert counts(result["token"]) == (5, 8, 7)  # the scripts cut Müller into M and ller
    assert counts(result["binary_token"]) == (6, 8, 7)
    assert counts(result["hipaa"]["strict"]) == (1, 4, 2)
    assert counts(result["by_category"]["NAME"]["strict"]) == (0, 2, 2)
    assert counts(result["by_label"]["DATE"]["token"]) == (3, 3, 3)
    assert result["strict"]["f1"] == pytest.approx(2 / 7)


def test_a_partly_hidden_word_leaks():
    blind = evaluate([GOLD], [PREDICTED])["label_blind"]
    assert blind["tokens"] == {"hidden": 5, "identifying": 6, "lost": 1, "others": 5}
    assert blind["recall_by_label"] == {"DATE": 1, "DOCTOR": 1, "PATIENT": 0.5}
    assert (blind["leak_free_documents"], blind["text_lost"]) == (0, 0.2)


def test_fifty_clean_notes_are_no_certainty():
    gold = [Document(str(number), TEXT, GOLD.spans) for number in range(50)]
    blind = evaluate(gold, gold)["label_blind"]
    assert blind["leaking_documents_interval"] == pytest.approx((0, 1 - 0.025 ** (1 / 50)))
    assert blind["recall_interval"][0] < 0.95


def test_mistakes_that_cluster_widen_the_interval():
    spread, clustered = (
        clustered_interval([(8, 10), (10, 10)] * 10),
        clustered_interval([(10, 10)] * 18 + [(0, 10)] * 2),
    )
    assert clustered[0] < spread[0] < 0.9 < spread[1] < clustered[1]


def test_a_missing_document_counts_as_all_missed_and_is_named(cli):
    spans = [{"start": 0, "end": 3, "label": "PATIENT"}]
    write_jsonl("gold.jsonl", [{"id": "a", "text": "Ada", "spans": spans}, {"id": "b7", "text": "Bob", "spans": spans}])
    write_jsonl("found.jsonl", [{"id": "a", "spans": spans}])
    status, output, errors = cli("evaluate", "gold.jsonl", "found.jsonl", "--json")
    strict = json.loads(output)["strict"]
    assert (status, strict["precision"], strict["recall"], strict["macro"]["precision"]) == (0, 1, 0.5, 0.5)
    assert "all missed: b7" in errors
    assert "Documents that leak" in cli("evaluate", "gold.jsonl", "found.jsonl")[1]


def test_different_texts_and_clashing_ids_are_refused():
    with pytest.raises(InputError, match="different texts"):
        evaluate([GOLD], [Document("a", "Other")])
    with pytest.raises(InputError, match="have the id 'a'"):
        evaluate([GOLD, PREDICTED], [GOLD])


def test_a_scheme_brings_both_sides_to_its_labels(cli):
    for name, label in ("gold", "NAME_PATIENT"), ("found", "PATIENT"):
        write_jsonl(f"{name}.jsonl", [{"id": "a", "text": "Ada", "spans": [{"start": 0, "end": 3, "label": label}]}])
    assert "--scheme" in cli("evaluate", "gold.jsonl", "found.jsonl")[2]
    result = json.loads(cli("evaluate", "gold.jsonl", "found.jsonl", "--scheme", "gemtex", "--json")[1])
    assert (
        result["strict"]["f1"] == result["hipaa"]["strict"]["f1"] == result["by_category"]["NAME"]["strict"]["f1"] == 1
    )
