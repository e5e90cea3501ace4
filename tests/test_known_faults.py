"""Kinds of fault that users report in other de-identifiers. ⟦Marked⟧ text must go, and all else must stay."""

import re

import pytest
from conftest import deidentifier

CASES = {
    "a name in capitals": {
        "us": "PATIENT: ⟦THERON ADEYEMI⟧\nCT HEAD: NO BLEED",
        "au": "PATIENT: ⟦KIRRILY VASQUEZ⟧\nSKIN BIOPSY: NO MALIGNANCY",
        "de": "PATIENT: ⟦DETLEF KOWALCZYK⟧\nSONOGRAPHIE: OHNE BEFUND",
    },
    "a name in lower case": {
        "us": "spoke with his son ⟦jonathan⟧ about the insulin. Will call back.",
        "au": "phoned wife ⟦melissa⟧ re results. Please recheck. Cheers.",
        "de": "telefonat mit tochter ⟦stefanie⟧ wegen der dosis.",
    },
    "a name that is a word": {
        "us": "Mr. ⟦Will Long⟧ has a long history of gout and will rest.",
        "au": "Ms ⟦Joy Green⟧ has green sputum and no joy in life.",
        "de": "Herr ⟦Jonas Stein⟧ hat Koliken. Kein Nierenstein nachweisbar.",
    },
    "accents, whole and garbled": {
        "us": "Patient: ⟦Íñigo PeÃ±alver⟧\nNausea for two days.",
        "au": "Patient: ⟦Nguyễn Thị Hồng⟧\nNausea for two days.",
        "de": "Patient: ⟦Ümit SchÃ¶nwÃ¤lder⟧, Übelkeit seit zwei Tagen.",
    },
    "eponyms": {
        "us": "Mr. ⟦Pellam⟧ has Hashimoto's thyroiditis, a Foley catheter and a positive Murphy sign.",
        "au": "Mrs ⟦Pellam⟧: Barrett's oesophagus, Dukes stage B, Glasgow Coma Scale 15, Ross River virus.",
        "de": "Herr ⟦Pellam⟧ hat einen Morbus Crohn, ein Cushing-Syndrom und eine Baker-Zyste.",
    },
    "a time stamp": {
        "us": "Drawn ⟦2021-11-09⟧T14:05:00Z, sodium 139 mmol/L.",
        "au": "Received ⟦2022-01-30⟧T08:10:00+11:00, sodium 139 mmol/L.",
        "de": "Abnahme ⟦2020-06-21⟧T07:30:00+02:00, Natrium 139 mmol/l.",
    },
    "a caption that touches its number": {
        "us": "MRN#⟦48812093⟧ checked; no allergies.",
        "au": "URN⟦4881209⟧ checked; no allergies.",
        "de": "Fallnr.⟦48812093⟧ geprüft; keine Allergien.",
    },
    "a wrong check digit after a caption": {
        "us": "NPI ⟦1234567890⟧, DEA ⟦AB1234560⟧. Diagnosis E11.9.",
        "au": "Medicare no: ⟦2123 45671 1⟧. Diagnosis E11.9.",
        "de": "Versichertennummer ⟦B123456783⟧. Diagnose E11.90.",
    },
    "a number that runs into the next word": {
        "us": "Account no. ⟦5502 1187 33⟧ MRI BRAIN to follow.",
        "au": "IHI ⟦8003 6012 3456 7890⟧ CT CHEST to follow.",
        "de": "IBAN ⟦AT11 2233 4455 6677 8899⟧ CT THORAX folgt.",
    },
    "a glued or many-part phone number": {
        "us": "Reach him at home⟦617-555-0142⟧ if worse.",
        "au": "Reach him on mob⟦0491 570 156⟧ or ⟦+61 2 5550 1234⟧ if worse.",
        "de": "Sohn erreichbar unter ⟦+43 1 55501-234⟧ oder ⟦0041/44/55501-99⟧. Metoprolol 1-0-1.",
    },
    "an identifier in several parts": {
        "us": "Study ID: ⟦0b9f21de-77aa-4c1e-8d35-91c2ab04e6f7⟧. Margins clear.",
        "au": "Lab no: ⟦24-H-018823-B⟧. Margins clear.",
        "de": "Auftragsnummer: ⟦H/2024/018823-B⟧. Ränder frei.",
    },
    "a street with no number": {
        "us": "He lives alone on ⟦Tarrowby Lane⟧ and uses a cane.",
        "au": "He lives alone in ⟦Tarrowby Crescent⟧ and uses a stick.",
        "de": "Er wohnt allein in der ⟦Tarnhofer Straße⟧ und nutzt einen Stock.",
    },
    "clinical numbers that look like postcodes": {
        "us": "Lives in ⟦Tulsa⟧, ⟦OK⟧ ⟦74103⟧. Platelets 98000/uL, vitamin D 50000 units.",
        "au": "Lives in ⟦Dubbo⟧ ⟦NSW⟧ ⟦2830⟧. Birth weight 2830 g, heparin 5000 units, review in 3/52.",
        "de": "Wohnhaft in ⟦37073⟧ ⟦Göttingen⟧. Leukozyten 11200/µl, Heparin 25000 IE.",
    },
    "a cue inside another word": {
        "us": "Lipid panel and vitamin B6 normal; rapid CD4 count; blocks C1 and C2.",
        "au": "Steroid cream; amyloid A4 stain; CK20 and p53 positive.",
        "de": "Sofort Thiamin B1; Kortikoid 20 mg; pT2 pN0 cM0.",
    },
    "identifiers side by side": {
        "us": "Contacts: ⟦a.pellam@example.com⟧ ⟦op77@example.org⟧ Plan: rest.",
        "au": "Contacts: ⟦a.pellam@example.com.au⟧ ⟦op77@example.org⟧ Plan: rest.",
        "de": "Kontakt: ⟦a.pellam@example.de⟧ ⟦op77@example.org⟧ Procedere: Ruhe.",
    },
    "overlapping readings": {
        "us": "Mrs. ⟦June Ashby-Roe⟧, ⟦9 March Avenue⟧, seen ⟦June 9, 2021⟧ for gout.",
        "au": "Mrs ⟦June Ashby-Roe⟧, ⟦9 March Street⟧, seen ⟦9 June 2021⟧ for gout.",
        "de": "Herr ⟦August Rehm-Lau⟧, ⟦Maiweg 9⟧, kam am ⟦9. August 2021⟧ wegen Gicht.",
    },
    "CRLF, and a name over a line break": {
        "us": "Stable.\r\nAwake.\r\nSpoke with Mr. ⟦Osric\r\nPellam⟧, who agrees.",
        "au": "Stable.\r\nAwake.\r\nSpoke with Mr ⟦Osric\r\nPellam⟧, who agrees.",
        "de": "Stabil.\r\nWach.\r\nGespräch mit Herrn ⟦Osric\r\nPellam⟧, der zustimmt.",
    },
    "an age over 89 among other numbers": {
        "us": "A ⟦94⟧ y/o man, pulse 96, saturation 93%.",
        "au": "⟦94⟧yo man, pulse 96, sats 93%.",
        "de": "⟦94⟧-jähriger Patient, Puls 96, Sättigung 93%.",
    },
}


@pytest.mark.parametrize(("kind", "locale"), [(kind, locale) for kind, texts in CASES.items() for locale in texts])
def test_known_fault(kind, locale):
    marked = CASES[kind][locale]
    expected = re.sub("⟦(.*?)⟧", lambda mark: re.sub(r"[^\r\n]", "X", mark[1]), marked, flags=re.DOTALL)
    text = marked.replace("⟦", "").replace("⟧", "")
    masked = deidentifier(locale).redact(text, "mask")

    def letters(version):
        return "".join(new if old.isalnum() else old for old, new in zip(text, version, strict=True))

    assert letters(masked) == letters(expected)
