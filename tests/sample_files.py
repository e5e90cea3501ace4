"""Invented files in the formats that archives hold."""

import io

import docx
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas


def pdf_of(*pages, header="", footer="", comment=""):
    """A page of None is drawn, but has no text."""
    canvas = Canvas(data := io.BytesIO(), pagesize=A4, invariant=True)
    for page in pages:
        if page is None:
            canvas.rect(50, 50, 400, 600, fill=1)
        else:
            for number, line in enumerate([header, *page.splitlines()]):
                canvas.drawString(50, 800 - 16 * number, line)
            canvas.drawString(50, 30, footer)
        if comment:
            canvas.textAnnotation(comment, Rect=(9, 9, 30, 30))
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def docx_of(*paragraphs, header="", footer="", table=()):
    """A paragraph may be a list of runs."""
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = header
    document.sections[0].footer.paragraphs[0].text = footer
    for paragraph in paragraphs:
        added = document.add_paragraph()
        for number, run in enumerate([paragraph] if isinstance(paragraph, str) else paragraph):
            added.add_run(run).bold = bool(number % 2)
    if table:
        grid = document.add_table(len(table), len(table[0]))
        for row, cells in zip(grid.rows, table, strict=True):
            for cell, text in zip(row.cells, cells, strict=True):
                cell.text = text
    document.save(data := io.BytesIO())
    return data.getvalue()


def hl7_of(*segments, name="Tarn^Wendeline", patient="7700123^^^NORTH^MR", kind="ORU^R01", control="M1"):
    header = [
        f"MSH|^~\\&|LAB|NORTHMERE|EMR|NORTHMERE|20230304101500||{kind}|{control}|P|2.5.1",
        f"PID|1||{patient}||{name}||19510217|F|||12 Larkspur Rise^^Quillby^OH^43001||^PRN^PH^^^617^5550142",
        "OBR|1|P88123|F99456|HIST^Histology^L|||20230303|||||||||4471^Okonkwo^Ngozi",
    ]
    return "\r".join([*header, *segments]) + "\r"


def obx(value, kind="TX", name="REP^Report^L", unit=""):
    return f"OBX|1|{kind}|{name}||{value}|{unit}|||||F"
