"""Notes in PDF, Word, RTF and HTML."""

import zipfile
from pathlib import Path

import pytest
from sample_files import docx_of, pdf_of

from deidrules.formats.rich_text import plain_text

HEADER, FOOTER = "Patient: Zoë Pellam", "MRN: 4471093"
FILES = {
    "a.pdf": pdf_of("Seen by Dr. Okonkwo.\nSodium 140", header=HEADER, footer=FOOTER),
    "a.docx": docx_of(["Seen by Dr. Okon", "kwo."], header=HEADER, footer=FOOTER, table=[["Sodium", "140"]]),
    "a.rtf": rb"{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\header Patient: Zo\'eb Pellam\par}Seen by Dr. Okon{\b kwo}.\par"
    rb"\trowd Sodium\cell 140\cell\row{\footer MRN: 4471093\par}}",
    "a.html": b"<html><head><style>p{}</style></head><body><header>Patient: Zo&euml; Pellam</header><p>Seen by\n Dr. "
    b"Okon<b>kwo</b>.<!-- Pellam --></p><table><tr><td>Sodium</td><td>140</td></tr></table>MRN: 4471093</body>",
}


@pytest.mark.parametrize("name", FILES)
def test_headers_footers_and_tables_are_read(cli, name):
    Path(name).write_bytes(FILES[name])
    status, output, _ = cli("redact", name, "-l", "us")
    lines = [" ".join(line.split()) for line in output.splitlines() if line.strip()]
    assert (status, lines) == (0, ["Patient: [PATIENT]", "Seen by Dr. [DOCTOR].", "Sodium 140", "MRN: [MEDICALRECORD]"])
    assert "Zoë Pellam" in cli("annotate", name, "-l", "us")[1]


def test_a_comment_in_a_pdf_is_read(cli):
    Path("a.pdf").write_bytes(pdf_of("Benign", comment="Malignant, per Dr. Wu"))
    assert cli("redact", "a.pdf", "-l", "us")[1] == "Benign\nMalignant, per Dr. [DOCTOR]\n"


def test_a_file_that_cannot_be_read_whole_fails_by_name_and_the_rest_go_on(cli):
    Path("in").mkdir()
    files = {"good.pdf": FILES["a.pdf"], "scan.pdf": pdf_of("Page one", None), "cut.pdf": FILES["a.pdf"][:300]}
    files |= {"cut.docx": FILES["a.docx"][:3000], "huge.txt": b"a" * 20_000_001, "old.doc": b"\xd0\xcf", "x.xlsx": b"x"}
    for name, data in files.items():
        Path("in", name).write_bytes(data)
    with zipfile.ZipFile("in/bomb.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(100_000_001))
    status, output, errors = cli("redact", "in", "-l", "us")
    assert (status, len(output.splitlines())) == (1, 1)
    for message in "scan.pdf: has no text layer on page 2", "bomb.docx: unpacks", "huge.txt: is larger than 20 MB":
        assert message in errors
    assert errors.count("left out") == 7


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("p<0.05, <b and x <a@b.org>", "p<0.05, <b and x <a@b.org>"),
        ("One <b>two</b>\nthree <a@b.org>", "One two\nthree <a@b.org>"),
        ("<div>One<br>two</div><div> <p>three</p></div>", "One\ntwo\nthree"),
        ("10<sup>9</sup>/L on the 3<sup>rd</sup>", "10^9/L on the 3rd"),
        (r"{\rtf1 10{\super 9}/L}", "10^9/L"),
        ("ACGT" * 80, "ACGT" * 80),
        ("<pre>a  b\nc</pre>", "a  b\nc"),
        (r"{\rtf1 a\\header b}", r"a\header b"),
    ],
)
def test_markup_goes_and_text_stays(markup, text):
    assert plain_text(markup) == text
