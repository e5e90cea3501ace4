"""HL7 v2 messages."""

import base64
import json
from pathlib import Path

import pytest
from conftest import SHARED, needs_shared
from sample_files import docx_of, hl7_of, obx, pdf_of


def redacted(cli, text, *options):
    Path("in.hl7").write_bytes(text.encode())
    return cli("redact", "in.hl7", "-l", "us", *options)


def fields(output, segment, number):
    return [[*line.split("|"), *[""] * 50][number] for line in output.split("\r") if line.startswith(segment)]


def test_the_header_is_known_to_the_report_and_none_of_it_comes_out(cli):
    report = obx("told wendeline; tarn agreed. okonkwo saw 7700123 near larkspur rise, 5550142")
    status, output, errors = redacted(cli, hl7_of(report, "ZPI|1|Tarn", "NK1|1|Tarn^Osric"))
    assert fields(output, "OBX", 5) == [
        "told [PATIENT]; [PATIENT] agreed. [DOCTOR] saw [MEDICALRECORD] near [STREET], [PHONE]"
    ]
    assert (status, fields(output, "PID", 3), fields(output, "PID", 5)) == (0, ["000001"], ["[PATIENT]"])
    for secret in "Tarn", "NORTH", "7700123", "1951", "2023", "Quillby", "88123", "Okonkwo", "ZPI", "NK1", "M1":
        assert secret not in output
    assert "segments Z.. were dropped: 1" in errors


def test_a_name_split_over_lines_is_found(cli):
    output = redacted(cli, hl7_of(obx("Seen by Dr. Osric"), obx("Pellam with Wende"), obx("line today")))[1]
    assert fields(output, "OBX", 5) == ["Seen by Dr. [DOCTOR]", " with [PATIENT]", " today"]


def test_escapes_survive_and_hide_nothing(cli):
    written = r"H\T\E \H\stain\N\\.br\1\S\2 \F\ \E\ Dr. Pel\H\lam~Dr. M\XFC\ller\Zsecret\ left"
    assert fields(redacted(cli, hl7_of(obx(written, "FT")))[1], "OBX", 5) == [
        r"H\T\E \H\stain\N\\.br\1\S\2 \F\ \E\ Dr. [DOCTOR]~Dr. [DOCTOR] left"
    ]


def test_other_separators(cli):
    message = hl7_of(obx(r"a\F\b Dr. Wu")).translate(str.maketrans("|^~\\&", "#$!?@"))
    assert "##a?F?b Dr. [DOCTOR]#" in redacted(cli, message)[1]


def test_results_stay_unless_they_identify(cli):
    results = obx("221", "NM", "777-3^Platelets^LN", "10*9/L"), obx("93", "NM", "30525-0^Age^LN", "a")
    output = redacted(cli, hl7_of(*results, obx("https://pacs.example/Tarn", "RP"), obx("Pellam^Osric", "XPN")))[1]
    assert list(zip(fields(output, "OBX", 2), fields(output, "OBX", 5), strict=True)) == [
        ("NM", "221"),
        ("ST", "[AGE]"),
        ("RP", ""),
        ("XPN", ""),
    ]


@pytest.mark.parametrize(
    "data", [pdf_of("Wendeline is well"), docx_of("Wendeline is well"), rb"{\rtf1 Wende{\b line} is well}"], ids=len
)
def test_an_embedded_report_is_extracted(cli, data):
    output = redacted(cli, hl7_of(obx(f"^AP^X^Base64^{base64.b64encode(data).decode()}", "ED")))[1]
    assert (fields(output, "OBX", 2), fields(output, "OBX", 5)) == (["FT"], ["[PATIENT] is well"])


def test_base64_in_text_fields_is_extracted(cli):
    letters = base64.encodebytes(pdf_of("Wendeline is well")).decode().split()
    short = base64.b64encode(b"Wendeline is well and goes home today").decode()
    output = redacted(cli, hl7_of(*map(obx, letters), obx(f"^text^plain^Base64^{short}", "ST", "X")))[1]
    assert fields(output, "OBX", 5) == ["[PATIENT] is well", "[PATIENT] is well and goes home today"]


def test_a_name_is_no_code_and_a_result_is_no_postcode(cli):
    message = hl7_of(obx("OKONKWO^x^L", "CE"), obx("TARN^x^L", "CE"), obx("4471", "NM", "BW^Birth weight", "g"))
    assert fields(redacted(cli, message)[1], "OBX", 5) == ["[DOCTOR]^x^L", "[PATIENT]^x^L", "4471"]


def test_markup_over_several_segments(cli):
    output = redacted(cli, hl7_of(obx("<p>Dr. Pel<b>lam</b>"), obx("left</p>")))[1]
    assert fields(output, "OBX", 5) == ["Dr. [DOCTOR] left"]


@pytest.mark.parametrize(
    ("segment", "message"),
    [
        (obx("^IM^PNG^Base64^iVBORw0KGgoAAAAN", "ED"), "embeds a file"),
        (obx("^AP^PDF^Base64^not base64!", "ED"), "embeds a file"),
        (obx("one\nand Tarn"), "no segment"),
        ("PID|2||8800^^^NORTH", "more than one patient"),
    ],
)
def test_a_message_that_cannot_be_redacted_fails_alone(cli, segment, message):
    status, output, errors = redacted(cli, hl7_of(segment) + hl7_of(obx("fine")))
    assert (status, fields(output, "OBX", 5)) == (1, ["fine"])
    assert "message 1" in errors
    assert message in errors


def test_batches_frames_and_line_ends_give_one_result(cli):
    one, two = hl7_of(obx("Dr. Wu")), hl7_of(obx("fine"), control="M2")
    plain = redacted(cli, one + two)[1]
    batch = f"FHS|^~\\&|LAB\rBHS|^~\\&|LAB\r{one}{two}BTS|2\rFTS|1\r"
    for text in batch, f"\x0b{one}\x1c\r\x0b{two}\x1c\r", "\ufeff" + (one + "\r" + two).replace("\r", "\r\n"):
        assert redacted(cli, text)[:2] == (0, plain)


def test_the_patient_is_the_number_with_its_authority(cli):
    cli("key", "-o", "key")
    text = "".join(hl7_of(patient=number) for number in ("77^^^NORTH", "77^^^SOUTH", "5^^^AUSHIC^MC~77^^^NORTH^MR"))
    output = redacted(cli, text, "--mode", "surrogate", "--key-file", "key")[1]
    for number in 3, 5, 7:
        first, other, again = fields(output, "PID", number)
        assert first == again
        assert other != first or number == 7
    assert len(set(fields(output, "MSH", 9))) == 3


def test_the_report_as_text(cli):
    assert (
        json.loads(redacted(cli, hl7_of(obx(r"a\.br\Tarn"), "NTE|1||b"), "--to", "jsonl")[1])["text"]
        == "a\n[PATIENT]\nb\n"
    )
    record = json.loads(cli("annotate", "in.hl7", "-l", "us")[1])
    assert (record["text"], record["patient"], len(record["spans"])) == ("a\nTarn\nb\n", "7700123^^^NORTH", 1)


def parsed_by_another(output):
    """hl7apy checks each field against its data type."""
    parser = pytest.importorskip("hl7apy.parser")
    for message in output.split("MSH|")[1:]:
        parsed = parser.parse_message("MSH|" + message, find_groups=False)
        assert parsed.msh.msh_10.value
        assert [segment.name for segment in parsed.children] == [
            "MSH",
            *(line[:3] for line in message.split("\r")[1:-1]),
        ]
        yield parsed


@pytest.mark.parametrize("mode", ["tag", "surrogate"])
def test_our_messages_pass_strict_validation(cli, mode):
    parser = pytest.importorskip("hl7apy.parser")
    cli("key", "-o", "key")
    output = redacted(cli, hl7_of(obx("Dr. Wu")), "--mode", mode, "--key-file", "key")[1]
    assert parser.parse_message(output, validation_level=1).validate()


@needs_shared
@pytest.mark.parametrize("mode", ["tag", "mask", "surrogate"])
def test_an_independent_parser_accepts_what_we_make_of_other_programs_messages(cli, mode):
    cli("key", "-o", "key")
    samples = sorted((SHARED / "samples/hl7").glob("*.hl7"))
    assert cli("redact", *samples, "-l", "us", "--mode", mode, "--key-file", "key", "-o", "out.hl7")[0] == 0
    assert len(list(parsed_by_another(Path("out.hl7").read_bytes().decode()))) == len(samples)
