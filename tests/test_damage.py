"""Text that OCR or an export has damaged gives the finds of the undamaged text, at its own offsets."""

import pytest
from conftest import deidentifier, found


@pytest.mark.parametrize(
    ("locale", "damaged", "identifiers"),
    [
        ("us", "Seen 1l/O4/2O19 by Dr. Wi1kins; te1 6l7-555-O142.", ["1l/O4/2O19", "Wi1kins", "6l7-555-O142"]),
        ("au", "Her husband Wi11iarn visited H0BART in 2OO8 and 2O1O.", ["Wi11iarn", "H0BART", "2OO8", "2O1O"]),
        ("de", "Frau Sch1ömer karn arn l2.O3.2O2l nach Bie1efeld.", ["Sch1ömer", "l2.O3.2O2l", "Bie1efeld"]),
        ("us", "Seen by Dr. Wi1kins for FiO2 and HbA1c.", ["Wi1kins"]),
        ("us", "Seen by Dr. M&uuml;ller &amp; Dr. O&#39;Dowling.", ["M&uuml;ller", "O&#39;Dowling"]),
        ("us", "Her daughter Ang\ufffdlica saw Dr. N??ez. Any pain?no.", ["Ang\ufffdlica", "N??ez"]),
        ("de", "Herr Sonnleit-\nner kam am 28. Sep-\r\ntember 2021.", ["Sonnleit-\nner", "28. Sep-\r\ntember 2021"]),
        ("de", "Wir sahen Herrn M u n t e a n u gestern.", ["M u n t e a n u"]),
        ("au", "Rang duaghter melissa from Tarrowby Hosptial.", ["melissa", "Tarrowby Hosptial"]),
        ("us", "He is a retired carpnter, seen in Septmber.", ["carpnter", "Septmber"]),
        ("us", "PROGRESS NOTEPatient: Osric PellamMRN: 4471093Allergies: none", ["Osric Pellam", "4471093"]),
        ("au", "Spoke withMelissa and herGP; mail annaRoe77@example.org", ["Melissa", "annaRoe77@example.org"]),
    ],
)
def test_damage_is_seen_through(locale, damaged, identifiers):
    assert [text for text, _ in found(deidentifier(locale), damaged)] == identifiers


@pytest.mark.parametrize(
    "text",
    [
        "FiO2 40%, SpO2 97, HbA1c 6.1, pT1N0M0, B12, CD10, I10, 5l O2",
        "McBurney, PowerPort, mmHg, eGFR 10mg",
        "blocks A B C D E F G",
    ],
)
def test_clinical_notation_is_no_damage(text):
    assert deidentifier("us").pack.vocabulary.cleaned(text).text == text
