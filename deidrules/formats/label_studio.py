"""Label Studio: tasks with predictions and a labelling config going out, reviewed exports coming in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from deidrules.errors import InputError
from deidrules.formats import markup
from deidrules.formats.colours import colour_of
from deidrules.formats.destination import Destination
from deidrules.formats.jsonl import plain_fields, plain_record
from deidrules.formats.records import checked_span, in_order, is_json_list, json_line, parse_json, rule_in, rule_note
from deidrules.formats.source import Source
from deidrules.model import Document, Failure, Span

_Json = dict[str, Any]


def recognises(source: Source) -> bool:
    return is_json_list(source) and bool(re.search(r'"data"\s*:\s*\{|"labels"\s*:\s*\[', source.text()))


def read(source: Source) -> Iterator[Document | Failure]:
    """Reviewed annotations; in a file that has none at all, the predictions."""
    tasks = parse_json(source.text())
    if not isinstance(tasks, list) or not all(isinstance(task, dict) for task in tasks):
        raise InputError("is no list of Label Studio tasks")
    key = "annotations" if any(task.get("annotations") for task in tasks) else "predictions"
    for number, task in enumerate(tasks, 1):
        try:
            if document := _document(task, key, f"{source.id}-{task.get('id', number)}", source):
                yield document
        except InputError as error:
            yield Failure(f"{source.name}: task {number}", str(error))
        except (AttributeError, KeyError, TypeError):
            yield Failure(f"{source.name}: task {number}", "is not laid out as a Label Studio task")


def _document(task: _Json, key: str, default_id: str, source: Source) -> Document | None:
    if "data" not in task:  # the JSON-MIN export
        values = [item for field in task.values() if isinstance(field, list) for item in field]
        results = [{"value": value} for value in values]
        source.check_review(results or task.get("annotation_id"), "has no finished annotation")
    else:
        versions = [v for v in task.get(key) or () if isinstance(v, dict) and not v.get("was_cancelled")]
        source.check_review(key == "annotations" and versions, "has no finished annotation")
        if key == "annotations" and not versions:
            source.losses["tasks that nobody has reviewed were left out"] += 1
            return None
        if len(versions) > 1:
            source.losses[f"tasks with several {key}, of which the ground truth or else the last was read"] += 1
        results = sorted(versions, key=lambda v: bool(v.get("ground_truth")))[-1]["result"] if versions else []
    data = task.get("data", task)
    texts = [value for value in data.values() if isinstance(value, str)]
    document = plain_fields({"text": texts[0]} | data if len(texts) == 1 else data, default_id)
    return replace(document, spans=in_order(_spans(document.text, results, source)))


def _spans(text: str, results: list[_Json], source: Source) -> Iterator[Span]:
    for number, result in enumerate(results, 1):
        if not (value := result.get("value", {})).get("labels"):
            source.losses["Label Studio results other than labelled spans are not read"] += 1
            continue
        quoted = value["text"].replace("\\n", "\n") if "text" in value and "\\n" not in text else None
        rule = rule_in("".join(result.get("meta", {}).get("text", ())))
        for label in value["labels"]:
            span = checked_span(
                text, value.get("start"), value.get("end"), label, str(result.get("id", number)), quoted
            )
            yield span._replace(rule=rule)


def write(documents: Iterable[Document], destination: Destination) -> None:
    labels = dict.fromkeys(destination.labels)
    with destination.stream() as file:
        separator = b""
        file.write(b"[\n")
        for document in documents:
            labels |= dict.fromkeys(span.label for span in document.spans)
            results = [_result(number, span, document.text) for number, span in enumerate(document.spans, 1)]
            task = {"data": plain_record(document), "predictions": [{"model_version": "deidrules", "result": results}]}
            file.write(separator + json_line(task))
            separator = b","
        file.write(b"]\n")
    if destination.path:
        destination.put(f"{destination.path.stem}.config.xml", _config(labels, destination), beside=True)
    else:
        destination.losses["the labelling config is written only beside a file; name one with -o"] += 1


def _result(number: int, span: Span, text: str) -> _Json:
    value = {"start": span.start, "end": span.end, "text": text[span.start : span.end], "labels": [span.label]}
    result = {"id": f"r{number}", "from_name": "label", "to_name": "text", "type": "labels", "value": value}
    return result | ({"meta": {"text": [rule_note(span)]}} if span.rule else {})


def _config(labels: Iterable[str], destination: Destination) -> str:
    lines = ["<View>", "  <Style>.htx-text { white-space: pre-wrap; }</Style>", '  <Labels name="label" toName="text">']
    for label in labels:
        colour = colour_of(destination.categories.get(label, label))
        lines.append(f"    <Label{markup.attributes(value=label, background=colour)}/>")
    return "\n".join([*lines, "  </Labels>", '  <Text name="text" value="$text"/>', "</View>", ""])
