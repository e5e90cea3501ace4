"""Notes in CSV, Excel, Parquet and JSON Lines."""

import csv
import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from conftest import read_jsonl, write_jsonl

ROWS = [
    ["Note ID", "MRN", "Seen", "Kind", "Body"],
    ["a1", "4471093", "2023-03-04", "Progress", 'Mr. Zoë Pellam said "fine".\nChest clear, no rales; ok'],
    ["a2", "4471093", "2023-03-11", "Letter", "=1+1 per Dr. Wu"],
]
REDACTED = ['Mr. [PATIENT] said "fine".\nChest clear, no rales; ok', "=1+1 per Dr. [DOCTOR]"]
COLUMNS = "-l", "us", "--text-column", "body"


def save_csv(rows, name="in.csv", separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    Path(name).write_bytes(text.getvalue().encode(encoding))
    return name


def save_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
        for cell in book.active[book.active.max_row]:
            cell.data_type = "s" if cell.data_type == "f" else cell.data_type
    book.save("in.xlsx")
    return "in.xlsx"


def texts(cli, *arguments):
    assert cli("redact", *arguments, "-o", "out.jsonl")[0] == 0
    return [record["text"] for record in read_jsonl("out.jsonl")]


def read_csv(text):
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_table_as_people_save_it(cli, separator, encoding):
    messy = [
        ["Body"],
        ["Export of 2 notes", "", ""],
        [],
        [name.upper() for name in ROWS[0]],
        ROWS[1],
        [""] * 5,
        ROWS[2],
    ]
    assert texts(cli, save_csv(messy, "in.csv", separator, encoding), *COLUMNS) == REDACTED


def test_excel_parquet_and_json_lines_read_like_csv(cli):
    records = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
    assert texts(cli, save_xlsx([["Export"], [], *ROWS]), *COLUMNS) == REDACTED
    assert texts(cli, write_jsonl("in.jsonl", records), *COLUMNS) == REDACTED
    arrow = pytest.importorskip("pyarrow")
    parquet = pytest.importorskip("pyarrow.parquet")
    parquet.write_table(arrow.Table.from_pylist(records), "in.parquet")
    assert cli("redact", "in.parquet", *COLUMNS, "-o", "out.parquet")[0] == 0
    assert parquet.read_table("out.parquet").to_pydict() == {"id": ["000001", "000002"], "text": REDACTED}


def test_only_id_and_text_come_out_and_no_cell_is_a_formula(cli):
    assert read_csv(cli("redact", save_csv(ROWS), *COLUMNS)[1]) == [
        ["id", "text"],
        ["000001", REDACTED[0]],
        ["000002", "'" + REDACTED[1]],
    ]
    cli("redact", "in.csv", *COLUMNS, "-o", "out.xlsx")
    cell = openpyxl.load_workbook("out.xlsx").active["B3"]
    assert (cell.value, cell.data_type) == (REDACTED[1], "s")


def test_a_note_too_long_for_excel_fails_instead_of_being_cut(cli):
    status, _, errors = cli("redact", save_csv([["text"], ["a " * 20_000], ["b"]]), "-l", "us", "-o", "out.xlsx")
    assert (status, openpyxl.load_workbook("out.xlsx").active.max_row) == (1, 2)
    assert "Excel cell" in errors


def test_a_kept_date_is_hidden_or_shifted_with_the_text(cli):
    rows = [["mrn", "when", "kind", "text"], [7, datetime(2023, 3, 4, 10, 15), "Letter", "Seen on 2023-03-04."]]
    arguments = "redact", save_xlsx(rows), "-l", "us", "--keep", "When,kind", "--to", "csv"
    assert read_csv(cli(*arguments)[1])[1] == ["000001", "[DATE] 10:15:00", "Letter", "Seen on [DATE]."]
    cli("key", "-o", "key")
    header, (_, _, when, _, text) = read_csv(cli(*arguments, "--mode", "surrogate", "--key-file", "key")[1])
    assert header == ["id", "patient", "When", "kind", "text"]
    assert when[:10] == text[8:18] < "2023"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("author", ["Cardiology", "Dr. Wu"]),
        ("surname", ["Long", "Short"]),
        ("encounter_id", ["4412", "4413"]),
        ("contact", ["617-555-0142", ""]),
        ("age", ["54", "93"]),
        ("PT_AGE_YRS", ["54", "93"]),
        ("Zip5", ["02139", ""]),
        ("copy", ["1", "2"]),
        ("seen", ["03/04/2023", "25/04/2023"]),
    ],
)
def test_a_kept_column_that_identifies_is_refused(cli, name, values):
    save_csv([["id", name, "text"], ["1", values[0], "x"], ["2", values[1], "y"]])
    status, output, errors = cli("redact", "in.csv", "-l", "us", "--keep", name)
    assert (status, output) == (2, "")
    assert name in errors
    assert "Wu" not in errors


def test_a_split_note_is_joined_wherever_its_rows_stand(cli):
    cut = "x " * 120 + "Dr. Okon"
    rows = [["id", "seq", "text"], ["b", "10", "Pellam is well."], ["a", "1", cut], ["b", "9", "Mr. Osric"]]
    rows += [["a", "3", "kwo left."], ["a", "2", "kwo" + cut[3:]], ["c", "1", "x"], ["c", "1", "y"]]
    status, _, errors = cli("redact", save_csv(rows), "-l", "us", "--line-column", "seq", "-o", "out.jsonl")
    first, second = (record["text"] for record in read_jsonl("out.jsonl"))
    assert first == "Mr. [PATIENT] is well."
    assert "kwo" not in second
    assert (status, "c: has rows whose line numbers" in errors) == (1, True)


@pytest.mark.parametrize(
    "cell",
    ["<p>Mr. Pel<b>lam</b> has BP <120</p>", r"{\rtf1\ansi Mr. Pel{\b lam} has BP <120}", "Mr. Pellam has BP <120"],
)
def test_markup_in_a_cell_splits_no_name(cli, cell):
    assert texts(cli, save_csv([["id", "text"], ["1", cell]]), "-l", "us") == ["Mr. [PATIENT] has BP <120"]


def test_a_table_that_quotes_nothing(cli):
    Path("in.tsv").write_text('id\ttext\n1\t"Bad" he said\n2\t"5 ft\n3\tok 6"\n')
    assert texts(cli, "in.tsv", "-l", "us") == ['"Bad" he said', '"5 ft', 'ok 6"']


@pytest.mark.parametrize("when", ["04MAR2023:10:15:00", "04-MAR-23 10.15.00.000000 AM", "44989", "20230304101500"])
def test_the_dates_of_databases_are_shifted(cli, when):
    Path("shifts").write_text("PID||||DAYS\n7||||-35")
    save_csv([["mrn", "date", "text"], ["7", when, "x"], ["7", "NULL", "y"]])
    rows = read_csv(
        cli("redact", "in.csv", "-l", "us", "--keep", "date", "--mode", "physionet", "--shifts", "shifts")[1]
    )
    assert (rows[1][1][:16], rows[2][1]) == ("[**2023-01-28**]", "")


def test_tags_in_json_lines_stay_and_split_no_name(cli):
    write_jsonl("in.jsonl", [{"text": '<p>Mr. <span class="n">Pel</span>lam<br>is <i>well</i></p>'}])
    assert texts(cli, "in.jsonl", "-l", "us") == ['<p>Mr. <span class="n">[PATIENT]<br>is <i>well</i></p>']


@pytest.mark.parametrize(
    ("content", "released", "message"),
    [
        ("id,text\n1,a,Pellam\n2,b\n", 1, "line 2: has 3 cells"),
        ('id,text\n1,"a" Pellam, x\n2,b\n', 1, "line 2: has a stray quotation mark"),
        ('id,text\n1,a\n2,"Pellam\n3,c\n', 1, "rest of the file is unread"),
        ("1,Pellam\n2,b\n", 0, "--text-column"),
        ("text,id,Text\na,1,Pellam\n", 0, "two columns"),
    ],
)
def test_a_broken_table_is_named_and_not_quoted(cli, content, released, message):
    Path("in.csv").write_text(content)
    status, output, errors = cli("redact", "in.csv", "-l", "us", "--to", "jsonl")
    assert (status, len(output.splitlines())) == (1, released)
    assert message in errors
    assert "Pellam" not in errors + output


def test_annotate_reads_tables_with_their_ids(cli):
    cli("annotate", save_csv(ROWS), *COLUMNS, "--date-column", "seen", "-o", "out.jsonl")
    first = read_jsonl("out.jsonl")[0]
    assert (first["id"], first["patient"], first["date"], len(first["spans"])) == ("a1", "4471093", "2023-03-04", 1)
