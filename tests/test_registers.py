"""Coverage of public registers. They are not part of the project, and are read where present; `-s` shows figures."""

import pytest
from conftest import SHARED, deidentifier, needs_shared

from tools.coverage import in_title_case, measure, read_column, sample

pytestmark = needs_shared

FROM_HOSPITAL = ["He was transferred from {} yesterday.", "She was admitted to {} with pneumonia."]
RELATIVE = ["Her daughter {} visited today.", "Discussed with his son {} by phone."]
FOUND = {
    ("us", "us/hospitals_cms.tsv", "name"): (0.945, FROM_HOSPITAL),
    ("au", "au/hospitals_myhospitals.tsv", "name"): (0.95, FROM_HOSPITAL),
    ("de", "de/hospitals_destatis.tsv", "name"): (
        0.95,  # legal names, many of them generic or with long tails
        ["Verlegung aus dem {} am Vortag.", "Sie wurde im {} behandelt."],
    ),
    ("us", "au/given_names_sa.tsv", "name"): (0.98, RELATIVE),
    ("au", "au/given_names_sa.tsv", "name"): (0.98, RELATIVE),
    ("de", "de/given_names_cities.tsv", "name"): (
        0.98,
        ["Ihre Tochter {} kam zu Besuch.", "Gespräch mit Sohn {} geführt."],
    ),
    ("us", "us/postcodes_us.tsv.gz", "place"): (0.95, ["He lives in {} with his wife."]),
    ("au", "au/postcodes_au.tsv", "place"): (0.95, ["He lives in {} with his wife."]),
    ("de", "de/postcodes_at.tsv.gz", "place"): (0.95, ["Er wohnt in {} mit seiner Frau."]),
}
KEPT = {
    ("common/drugs_fda.tsv", "name"): ["She was started on {} last week.", "Continue {} as before."],
    ("common/diseases_doid_en.tsv", "term"): [
        "He has a history of {} and is stable.",
        "Findings suggest {} as the cause.",
    ],
}


def shares(locale, register, column, sentences, size):
    entries = [in_title_case(entry) for entry in sample(read_column(SHARED / "registers" / register, column), size)]
    whole, touched = (len(found) / len(entries) for found in measure(deidentifier(locale), entries, sentences))
    print(f"{locale} {register}: {whole:.2%} hidden whole, {touched:.2%} touched")
    return whole, touched


@pytest.mark.parametrize(("locale", "register", "column"), FOUND)
def test_entries_are_found_after_an_ordinary_cue(locale, register, column):
    least, sentences = FOUND[locale, register, column]
    assert shares(locale, register, column, sentences, 2000)[0] >= least


@pytest.mark.parametrize("locale", ["us", "au"])
@pytest.mark.parametrize(("register", "column"), KEPT)
def test_drugs_and_diseases_stay(locale, register, column):
    assert shares(locale, register, column, KEPT[register, column], 4000)[1] < 0.005
