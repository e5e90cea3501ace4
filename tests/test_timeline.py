import json
import pickle
import random
import re
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest
from conftest import ROOT, SHARED, deidentifier, needs_shared, read_jsonl, write_jsonl
from random_notes import random_notes

from deidrules import Deidentifier, Span, TimeTagger
from deidrules.formats.inputs import Inputs
from deidrules.scoring.evaluation import evaluate
from deidrules.timeline.examples import check_time_examples

TIMED = ["us", "au", "de"]
TEXT = "😀 Cough <b> for three weeks.\r\nShe takes daily aspirin since 3/4/2021, and had a CT two days ago.\r\n"
EVENTS = {"Cough": "problem", "daily aspirin": "treatment", "a CT": "test"}

tagger = cache(TimeTagger)


def values(text, written_on=None, locale="us"):
    return {text[s.start : s.end]: f"{s.label} {s.value}" for s in tagger(locale).annotate(text, written_on).spans}


@pytest.fixture
def notes(cli):
    spans = [{"start": (at := TEXT.index(word)), "end": at + len(word), "label": kind} for word, kind in EVENTS.items()]
    return write_jsonl("notes.jsonl", [{"id": "a", "date": "2021-03-10", "text": TEXT, "spans": spans}])


@pytest.mark.parametrize("locale", TIMED)
def test_the_examples_in_the_rules_hold(locale):
    assert list(map(str, check_time_examples(tagger(locale)))) == []


def test_extents_are_smallest_and_values_normalised():
    text = "A recent cough for three weeks, worse now, began six months ago. "
    text += "Six days after surgery: q6h, b.i.d., 3/52, x5d."
    assert values(text, "2021-03-10") == {
        "three weeks": "DURATION P3W",
        "now": "DATE PRESENT_REF",
        "six months ago": "DATE 2020-09",
        "Six days": "DURATION P6D",
        "q6h": "SET PT6H",
        "b.i.d.": "SET P1D",
        "3/52": "DURATION P3W",
        "5d": "DURATION P5D",
    }


def test_the_anchor_is_the_date_then_the_admission_and_never_today():
    text = "DOB: 2/1/50. Admission Date: 3/4/2021. Fell yesterday. Seen March 2."
    assert values(text, "1 May 2022")["yesterday"] == "DATE 2022-04-30"
    assert [values(text)[key] for key in ("2/1/50", "yesterday", "March 2")] == [
        "DATE 1950-02-01",
        "DATE 2021-03-03",
        "DATE 2021-03-02",
    ]
    assert values("Fell yesterday. Seen March 4.") == {"yesterday": "DATE XXXX-XX-XX", "March 4": "DATE XXXX-03-04"}


@pytest.mark.parametrize(
    ("text", "written_on", "value"),
    [
        ("Admit date:   DOB: 02/17/1951\nFell yesterday", None, "XXXX-XX-XX"),
        ("Previously admitted on 06/05/2015. Fell yesterday", None, "XXXX-XX-XX"),
        ("Admitted 03/08/2021. Knee surgery on 06/05/2015. Well on POD 1", None, "2021-03-09"),
        ("Admitted 03/08/2021. Extubated on April 20", None, "2021-04-20"),
        ("She fell on April 20", date(2021, 3, 10), "2020-04-20"),
        ("Seen 02/30/2021", None, "2021-02-XX"),
    ],
)
def test_what_a_value_counts_from(text, written_on, value):
    assert tagger("us").annotate(text, written_on).spans[-1].value == value


def test_the_order_of_day_and_month_is_the_locales():
    assert [values("on 3/4/2021", locale=locale)["3/4/2021"] for locale in ("us", "au")] == [
        "DATE 2021-03-04",
        "DATE 2021-04-03",
    ]


def test_durations_and_frequencies_are_never_redacted():
    text = "Cough for three weeks; takes it q6h, b.i.d. and twice a day, x5d. Review in 3/52."
    assert deidentifier("us").redact(text) == deidentifier("au").redact(text) == text
    assert not any(".time." in rule or ".link." in rule for rule in deidentifier("us").pack.rules)


@pytest.mark.parametrize("locale", TIMED)
def test_any_text_gets_well_formed_values(locale):
    form = r"\w+_REF|P(?=.)([\d.X]+[YMWD])*(T([\d.X]+[HMS])+)?"
    form += r"|[\dX]{3,4}(-[\dXW]{2,3}(-(\d\d?|XX|WE))?|-[A-Z]{2})?(T[\d:A-Z]+)?"
    for number, text in enumerate(random_notes(tagger(locale).pack, 150, seed=3)):
        words = [Span(*word.span(), "problem") for word in re.finditer(r"\b[a-z]{7}\b", text)]
        result = tagger(locale).annotate(text, "2020-02-29" if number % 2 else None, words)
        for span in set(result.spans).difference(words):
            assert re.fullmatch(form, span.value) and 0 <= span.start < span.end <= len(text), (span, text)


FORMS = {
    "us": (
        "Admitted on {0:%m/%d/%Y}.",
        "Seen {0:%B} {0.day}, {0.year}.",
        "CT on {0.month}/{0.day}/{0:%y}.",
        "On {0:%B} {0.day} and two days later.",
        "Fell yesterday.",
    ),
    "au": (
        "Admitted on {0:%d/%m/%Y}.",
        "Seen {0.day} {0:%B %Y}.",
        "CT on {0:%d.%m.%y}.",
        "On {0.day} {0:%B} and the next day.",
        "Fell 3/7 ago.",
    ),
    "de": (
        "Aufnahme am {0:%d.%m.%Y}.",
        "CT am {0:%d.%m.%y}.",
        "Am {0:%Y-%m-%d} und drei Tage später.",
        "Sturz vor zwei Tagen.",
    ),
}


@pytest.mark.parametrize("locale", TIMED)
def test_shifting_keeps_the_intervals_between_normalised_dates(locale, cli):
    cli("key", "-o", "secret.key")
    shifter, chance = Deidentifier(locale, key_file="secret.key"), random.Random(5)

    def days(text):
        return [date.fromisoformat(span.value) for span in tagger(locale).annotate(text).spans]

    for number in range(60):
        first = date(2005, 1, 1) + timedelta(chance.randrange(6000))
        later = (
            form.format(first + timedelta(chance.randrange(-60, 30))) for form in chance.choices(FORMS[locale][1:], k=5)
        )
        text = " ".join([FORMS[locale][0].format(first), *later])
        before, after = days(text), days(shifter.redact(text, "surrogate", patient=str(number)))
        shifts = {new - old for old, new in zip(before, after, strict=True)}
        assert len(before) > 5 and len(shifts) == 1 and shifts != {timedelta()}, text


def test_every_event_and_time_in_a_sentence_is_linked(cli, notes):
    (result,) = map(json.loads, cli("timeline", notes, "--locale", "us")[1].splitlines())

    def words(place):
        return TEXT[result["spans"][place]["start"] : result["spans"][place]["end"]]

    links = {(words(link["event"]), words(link["time"])): link["type"] for link in result["links"]}
    assert len(links) == 1 + 2 * 3 and result["anchor"] == "2021-03-10"
    assert links["Cough", "three weeks"] == links["a CT", "two days ago"] == "OVERLAP"
    assert (links["daily aspirin", "3/4/2021"], links["a CT", "3/4/2021"]) == ("OVERLAP-OR-AFTER", "AFTER")


@pytest.mark.parametrize("name", ["timeml", "brat"])
def test_formats_keep_times_values_and_links(cli, notes, name):
    cli("timeline", notes, "--locale", "us", "-o", "ours.jsonl")
    assert cli("timeline", notes, "--locale", "us", "--to", name, "-o", "out")[0] == 0
    cli("convert", "out", "-o", "back.jsonl")
    (ours,), (back,) = read_jsonl("ours.jsonl"), read_jsonl("back.jsonl")
    assert [back[key] for key in ("text", "spans", "links")] == [ours[key] for key in ("text", "spans", "links")]
    scores = json.loads(cli("evaluate", "ours.jsonl", "out", "--json")[1])["time"]
    assert scores["times"]["value_accuracy"] == scores["links"]["typed"]["f1"] == 1


def test_stand_off_holds_no_text_and_rebuilds_the_inline_form(cli, notes):
    cli("timeline", notes, "--locale", "us", "--to", "timeml", "-o", "inline")
    cli("timeline", notes, "--locale", "us", "--to", "standoff", "-o", "off.jsonl")
    assert not re.search("Cough|aspirin|three", Path("off.jsonl").read_text())
    assert cli("convert", "off.jsonl", "--texts", notes, "--to", "timeml", "-o", "rebuilt")[0] == 0
    inline = Path("inline/a.tml").read_text("utf-8")
    assert Path("rebuilt/a.tml").read_text("utf-8") == inline
    assert '<TIMEX3 tid="t0" type="DATE" value="2021-03-10" functionInDocument="CREATION_TIME"/>' in inline
    assert "--texts" in cli("convert", "off.jsonl", "-o", "x.jsonl")[2]
    write_jsonl("other.jsonl", [{"id": "a", "text": TEXT.upper()}])
    assert "another text" in cli("convert", "off.jsonl", "--texts", "other.jsonl", "-o", "x.jsonl")[2]


def test_the_page_is_in_the_order_of_time_and_text_stays_text(cli, notes):
    assert cli("timeline", notes, "--locale", "us", "-o", "page.html")[0] == 0
    page = Path("page.html").read_text("utf-8")
    assert re.findall("<div><b>(.*?)</b>", page) == ["2021-03-04", "2021-03-08", "P3W", "P1D"] and "&lt;b&gt;" in page


def test_a_section_runs_to_the_next_heading():
    text = "Admitted 3/4/2021\r\nHISTORY OF PRESENT ILLNESS:\r\nFell yesterday.\r\nPain: 2 days."
    text += "\r\nWOUND CARE: daily\nHPI: for a week. Meds: q6h"
    result = TimeTagger("us", ["history of present illness"]).annotate(text)
    assert [span.value for span in result.spans] == ["2021-03-03", "P2D", "P1W"]


def test_scores_of_extents_types_values_and_links(cli, notes):
    cli("timeline", notes, "--locale", "us", "-o", "anna.jsonl")
    (other,) = read_jsonl("anna.jsonl")
    other["spans"][1] |= {"start": other["spans"][1]["start"] - 4, "value": "P21D"}
    other["links"][0]["type"] = "VAGUE"
    write_jsonl("ben.jsonl", [other])
    wanted = [3 / 4, 1, 1, 3 / 4, 1, 1, 6 / 7, 6 / 7]
    assert list(json.loads(cli("agree", "anna.jsonl", "ben.jsonl", "--json")[1])["time"].values())[:8] == pytest.approx(
        wanted
    )
    assert re.search(r"same value, of those that overlap +0\.7500", cli("evaluate", "anna.jsonl", "ben.jsonl")[1])
    assert "Disagreements: 3" in cli("agree", "anna.jsonl", "ben.jsonl")[1]
    assert "would lose the values" in cli("adjudicate", "anna.jsonl", "ben.jsonl", "--union", "-o", "g.jsonl")[2]
    rules = json.loads(cli("tune", "anna.jsonl", "--locale", "us", "--json", "--report", "r.html")[1])["rules"]
    assert next(rule for rule in rules if rule["id"] == "en.time.ago")["kept"] == 1


def test_mistakes_are_named(cli, notes):
    write_jsonl("bad.jsonl", [{"id": "a", "date": "March 2021", "text": "x"}, {"id": "b", "text": "today"}])
    status, output, errors = cli("timeline", "bad.jsonl", "--locale", "us")
    assert status == 1 and "a: has a date that is no day" in errors and "XXXX-XX-XX" in output
    assert "no rules for time" in cli("timeline", notes, "--locale", "es")[2]
    assert "did you mean 'hpi'" in cli("timeline", notes, "--locale", "us", "--section", "hpii")[2]


def test_a_site_adds_time_rules_and_taggers_pickle(make_pack):
    folder = make_pack("extends: us")
    (folder / "time").mkdir()
    rule = (
        "{id: site.handover, label: DATE, match: handover, value: note - 1 day, examples: [x], counter_examples: [x]}"
    )
    (folder / "time/own.yaml").write_text(f"rules: [{rule}]")
    assert (
        pickle.loads(pickle.dumps(TimeTagger(folder))).annotate("at handover", "2021-03-01").spans[0].value
        == "2021-02-28"
    )


@pytest.mark.parametrize("locale", TIMED)
def test_scores_hold(locale):
    gold = list(Inputs(sorted((ROOT / "tests/notes/time").glob(f"{locale}-*.jsonl"))))
    scores = evaluate(gold, tagger(locale).annotate_many(gold))["time"]
    assert scores["times"]["overlapping"]["f1"] > 0.95 and scores["times"]["value_accuracy"] > 0.88
    assert scores["links"]["type_accuracy"] > scores["links"]["always_overlap"]


@needs_shared
def test_scores_hold_on_e3c():
    gold = list(Inputs([SHARED / "corpora/timex_e3c.jsonl"]))
    scores = evaluate(gold, tagger("us").annotate_many(gold))["time"]["times"]
    assert scores["overlapping"]["f1"] > 0.88 and scores["type_accuracy"] > 0.88
