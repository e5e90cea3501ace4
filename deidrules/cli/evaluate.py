"""The `evaluate` command."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from deidrules.cli import options
from deidrules.cli.tables import table

_MOST_NAMED = 20


def evaluate(
    gold: options.Gold,
    predicted: Annotated[Path, Argument(metavar="PREDICTED", help="The spans to score, in any format.")],
    scheme: options.Scheme = None,
    as_json: options.Json = False,
    from_: Annotated[str | None, Option("--from", metavar="FORMAT", help="The gold's format.")] = None,
    predicted_from: Annotated[
        str | None, Option("--predicted-from", metavar="FORMAT", help="The predictions'.")
    ] = None,
    encoding: options.Encoding = None,
) -> None:
    """Score predicted spans against gold."""
    from deidrules.cli.corpora import read_corpus
    from deidrules.cli.running import show, tell
    from deidrules.schemes import load_scheme
    from deidrules.scoring import evaluation

    mapping = load_scheme(scheme) if scheme else None
    wanted = read_corpus(gold, from_, encoding)
    found = read_corpus(predicted, predicted_from, encoding, {document.id: document.text for document in wanted})
    result = evaluation.evaluate(wanted, found, mapping)
    for key, what in ("missing", "have no prediction, and count as all missed"), ("extra", "are not in the gold"):
        if names := result[key]:
            more = " and more (see --json)" * (len(names) > _MOST_NAMED)
            tell(f"{len(names)} documents {what}: {', '.join(names[:_MOST_NAMED])}{more}")
    if result["binary_token"]["right"] > 3 * result["token"]["right"]:
        tell("the two sides seem to use different labels; --scheme maps them")
    show(json.dumps(result, indent=2) + "\n" if as_json else _tables(result))


def leak_lines(figures: dict[str, Any], documents: int) -> str:
    def line(name: str, value: float, interval: str, remark: str = "") -> list[object]:
        low, high = figures[interval]
        return [name, value, f"{low:.4f} to {high:.4f}", remark]

    leaking, tokens = figures["leaking_documents"], figures["tokens"]
    rows = [
        line(
            "Identifying tokens hidden (recall)",
            figures["recall"],
            "recall_interval",
            "{hidden} of {identifying}".format(**tokens),
        ),
        line("Hidden tokens that identify (precision)", figures["precision"], "precision_interval"),
        line("Other tokens lost", figures["text_lost"], "text_lost_interval", "{lost} of {others}".format(**tokens)),
        line("Documents that leak", leaking / documents, "leaking_documents_interval", f"{leaking} of {documents}"),
        ["Documents with no leak", figures["leak_free_documents"], "", ""],
    ]
    return table(["Whatever the label", "Share", "95% interval", "Count"], rows)


def time_table(figures: dict[str, float | None]) -> str:
    return table(["Time", "Score"], [row for row in figures.items() if row[1] is not None])


def _tables(result: dict[str, Any]) -> str:
    from deidrules.scoring.official import MEASURES
    from deidrules.scoring.times import headline

    def three(scores: dict[str, Any]) -> list[object]:
        return [scores["precision"], scores["recall"], scores["f1"]]

    measures = [
        [prefix + name.replace("_", " "), *three(part[name]), *three(part[name]["macro"])]
        for prefix, part in (("", result), ("HIPAA ", result["hipaa"]))
        for name in MEASURES
    ]
    tables = [
        leak_lines(result["label_blind"], result["documents"]),
        table(["Measure", "Precision", "Recall", "F1", "Macro P", "Macro R", "Macro F1"], measures),
    ]
    scores = ["Gold", "Strict P", "Strict R", "Strict F1", "Token P", "Token R", "Token F1"]

    def row(name: str, group: dict[str, Any]) -> list[object]:
        return [name, group["strict"]["gold"], *three(group["strict"]), *three(group["token"])]

    hidden = {label.upper(): share for label, share in result["label_blind"]["recall_by_label"].items()}
    tables.append(table(["Category", *scores], [row(*item) for item in result["by_category"].items()]))
    labels = [[*row(name, group), hidden.get(name.upper())] for name, group in result["by_label"].items()]
    tables.append(table(["Label", *scores, "Hidden"], labels))
    if "time" in result:  # the measures of identifiers would say nothing
        tables = [time_table(headline(result["time"])), table(["Label", *scores], [row[:-1] for row in labels])]
    return "\n\n".join(tables) + "\n"
