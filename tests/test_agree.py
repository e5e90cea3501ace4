import json
import re
import shutil
from dataclasses import replace
from math import sqrt
from pathlib import Path

import pytest
from conftest import SHARED, needs_shared, read_jsonl, write_jsonl

from deidrules.agreement.comparing import anova
from deidrules.reviewing.work import Work

TEXT = "Ada Quill saw <b>Wu</b> on 3 May."
ADA, ADA_QUILL, WU, MAY = (0, 3, "PATIENT"), (0, 9, "PATIENT"), (17, 19, "DOCTOR"), (27, 32, "DATE")


def note(spans, name="a", **more):
    return {"id": name, "text": TEXT, "spans": [{"start": a, "end": b, "label": c} for a, b, c in spans]} | more


def marked(path):
    return [[(span["start"], span["end"], span["label"]) for span in record["spans"]] for record in read_jsonl(path)]


@pytest.fixture
def team(cli):
    for name, spans in {"anna": [ADA_QUILL, WU, MAY], "ben": [ADA, MAY], "cem": [ADA_QUILL, MAY]}.items():
        write_jsonl(f"{name}.jsonl", [note(spans)])
    return "anna.jsonl", "ben.jsonl", "cem.jsonl"


def test_average_pairwise_f_and_deviation(cli, team):
    figures = json.loads(cli("agree", *team, "--gold", "anna.jsonl", "--json")[1])
    assert figures["strict"] == pytest.approx((2 / 5 + 4 / 5 + 2 / 4) / 3)
    assert figures["token"] == pytest.approx((6 / 8 + 8 / 9 + 6 / 7) / 3)
    assert figures["by_label"]["PATIENT"]["strict"] == pytest.approx(1 / 3)
    assert figures["by_category"]["DATE"] == {"strict": 1, "token": 1}
    assert figures["reviewers"]["ben"]["deviation"] == pytest.approx(
        {"precision": 1 / 2, "recall": 1 / 3, "f1": 0.4, "documents": 1}
    )
    assert [one["passed"] for one in figures["reviewers"].values()] == [True, False, True]
    output = cli("agree", *team)[1]
    assert re.search(r"Average +0\.5667 +0\.8320", output) and re.search("'Wu' DOCTOR +not marked", output)


def test_any_formats_can_be_compared(cli, team):
    cli("convert", "anna.jsonl", "--to", "brat", "-o", "brat")
    cli("convert", "anna.jsonl", "--to", "i2b2", "-o", "xml")
    assert json.loads(cli("agree", "brat", "xml", "anna.jsonl", "--json")[1])["strict"] == 1


@needs_shared
def test_agreement_equals_the_official_strict_f1(cli):
    folder = SHARED / "samples/scoring/i2b2"
    official = re.search(r"\nStrict.*?F1 +\S+ +(\S+)", (folder / "expected.txt").read_text(), re.DOTALL)[1]
    assert cli("agree", folder / "gold", folder / "system")[1].splitlines()[1].split()[1] == official


def test_training_is_passed_by_the_latest_round(cli):
    for name, first in ("anna", [ADA_QUILL, WU, MAY]), ("ben", [ADA]):
        write_jsonl(f"{name}.jsonl", [note([WU], "round-10/x"), note(first, "round-9/x")])
    figures = json.loads(cli("agree", "anna.jsonl", "ben.jsonl", "--json", "--report", "r.html")[1])
    assert [(one["round"], one["strict"]) for one in figures["rounds"]] == [("round-9", 0), ("round-10", 1)]
    assert figures["reviewers"]["ben"]["passed"] and "<polyline" in Path("r.html").read_text()


def test_statistics_equal_a_worked_example():
    """Means 2, 3 and 7: 42 between groups on 2 degrees of freedom, and 6 within them on 6, so F is 21.
    For these degrees both distributions have closed forms."""
    pytest.importorskip("scipy")

    def two_sided(t):
        cosine_squared = 6 / (6 + t * t)
        return 1 - sqrt(1 - cosine_squared) * (1 + cosine_squared / 2 + 3 * cosine_squared**2 / 8)

    result = anova({"a": [1, 2, 3], "b": [2, 3, 4], "c": [6, 7, 8]})
    assert (result["f"], result["df"], result["p"]) == (pytest.approx(21), [2, 6], pytest.approx((1 + 21 / 3) ** -3))
    wanted = [3 * two_sided(difference / sqrt(2 / 3)) for difference in (1, 5, 4)]
    assert [pair["p"] for pair in result["pairs"]] == pytest.approx(wanted)
    assert anova({"a": [1, 1], "b": [2]}) is None


def test_settings_are_compared_over_their_batches(cli, monkeypatch):
    pytest.importorskip("scipy")
    minutes = {"serial": [1, 2, 3], "parallel": [2, 3, 4], "pre-annotated": [6, 7, 8]}
    batches = [(setting, value) for setting, values in minutes.items() for value in values]
    reviews = [{"batch": n, "setting": setting, "seconds": 30 * value} for n, (setting, value) in enumerate(batches, 1)]
    write_jsonl("anna.jsonl", [note([WU, MAY], str(n), review=review) for n, review in enumerate(reviews)])
    write_jsonl(
        "ben.jsonl", [note([WU, MAY, (14, 20, "OTHER")][: 1 + n % 3], str(n), review=r) for n, r in enumerate(reviews)]
    )
    output = cli("agree", "anna.jsonl", "ben.jsonl", "--gold", "anna.jsonl", "--report", "r.html")[1]
    page = Path("r.html").read_text()
    assert "F(2, 6) = 21.0000, p = 0.0020" in output and "F(2, 6) = 21.0000, p = 0.0020" in page
    assert page.count("<svg") == 4 and "&lt;b&gt;Wu" in page and "<b>Wu" not in page
    monkeypatch.setattr("deidrules.agreement.comparing.find_spec", lambda name: None)
    assert "Not tested: the tests need SciPy" in cli("agree", "anna.jsonl", "ben.jsonl")[1]


@pytest.mark.parametrize(
    ("strategy", "wanted"),
    [(["--union"], [ADA_QUILL, WU, MAY]), (["--majority"], [ADA_QUILL, MAY]), (["--prefer", "ben"], [ADA, MAY])],
)
def test_a_strategy_settles_conflicts_and_lists_each(cli, team, strategy, wanted):
    status, output, _ = cli("adjudicate", *team, *strategy, "-o", "gold.jsonl")
    assert status == 0 and marked("gold.jsonl") == [wanted]
    assert len(output.splitlines()) == 3 and "Quill" not in output


def test_a_tie_is_not_settled_silently(cli, team):
    status, output, errors = cli("adjudicate", *team[:2], "--majority", "-o", "gold.jsonl")
    assert status == 1 and output.count("OPEN") == 2 and "left out" in errors and not Path("gold.jsonl").exists()
    assert "there are conflicts" in cli("adjudicate", *team, "-o", "gold.jsonl")[2]
    assert cli("adjudicate", *team[:2], "--majority", "-o", "gold")[0] == 1
    assert cli("adjudicate", *team[:2], "--majority", "--union", "-o", "gold")[0] == 0
    cli("convert", "gold", "-o", "gold.jsonl")
    assert marked("gold.jsonl") == [[ADA_QUILL, WU, MAY]]


def test_redact_hides_what_people_marked_even_where_no_rule_would(cli):
    for name in "anna", "ben":
        write_jsonl(f"{name}.jsonl", [note([(10, 13, "OTHER")])])
    cli("adjudicate", "anna.jsonl", "ben.jsonl", "-o", "gold.jsonl")
    assert "[OTHER]" in (output := cli("redact", "gold.jsonl", "--locale", "us")[1]) and "[DATE]" in output


def test_gold_keeps_decisions_and_takes_later_changes(cli, team):
    assert cli("adjudicate", *team[:2], "--prefer", "anna", "-o", "gold")[0] == 0
    assert cli("adjudicate", *team[:2], "-o", "gold")[0] == 0
    write_jsonl("ben.jsonl", [note([ADA, (10, 13, "OTHER"), MAY])])
    status, output, errors = cli("adjudicate", *team[:2], "--majority", "-o", "gold")
    assert status == 1 and "a is open again" in errors and output.count("OPEN") == 1
    cli("adjudicate", *team[:2], "--prefer", "ben", "-o", "gold")
    cli("convert", "gold", "-o", "gold.jsonl")
    assert marked("gold.jsonl") == [[ADA_QUILL, (10, 13, "OTHER"), WU, MAY]]
    assert "holds other work" in cli("adjudicate", *team[1:], "--union", "-o", "gold")[2]
    assert "holds reviewed work" in cli("annotate", "anna.jsonl", "--locale", "us", "-o", "gold.jsonl")[2]


def test_a_study_needs_each_reviewer_once_and_is_no_corpus(cli, team):
    cli("corpus", "batch", "anna.jsonl", "--reviewers", "anna,ben,cem", "--shared", 1, "-o", "study")
    for work in map(Work, Path("study").iterdir()):
        work.save(1, replace(work.load(1), done=True))
    assert "adjudicate them first" in cli("redact", "study", "--locale", "us")[2]
    assert "finished by all" in cli("adjudicate", "study/anna", "study/ben", "--union", "-o", "g.jsonl")[2]
    shutil.copytree("study/anna", "study/backup")
    assert "hold the work of anna" in cli("agree", "study")[2]


def test_mistakes_are_named(cli, team):
    write_jsonl("other.jsonl", [{"id": "a", "text": "another", "spans": []}])
    assert "a: two versions of it have different texts" in cli("agree", "anna.jsonl", "other.jsonl")[2]
    assert "two or more" in cli("agree", "anna.jsonl")[2]
    assert "did you mean 'anna'" in cli("adjudicate", *team, "--prefer", "ana", "-o", "g.jsonl")[2]
    assert "among the reviewers' work" in cli("adjudicate", *team, "--union", "-o", "ben.jsonl")[2]
