"""The `tune` command."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from deidrules.cli import options
from deidrules.cli.evaluate import leak_lines, time_table
from deidrules.cli.tables import table
from deidrules.errors import InputError
from deidrules.labels import TIME_TYPES
from deidrules.model import Document

_ROWS = 12


def tune(
    gold: options.Gold,
    locale: options.Locale = None,
    report: Annotated[
        Path | None, Option("--report", metavar="FILE", help="Write an HTML page with every mistake. It quotes notes.")
    ] = None,
    suggest: Annotated[
        Path | None, Option("--suggest", metavar="DIR", help="Write a site pack that extends the locale.")
    ] = None,
    baseline: Annotated[
        Path | None, Option("--baseline", metavar="FILE", help="Exit with 1 if worse than this earlier --json output.")
    ] = None,
    as_json: options.Json = False,
    policy: options.Policy = "strict",
    scheme: options.Scheme = None,
    known: options.Known = None,
    model: options.Model = None,
    spans: options.Spans = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Measure every rule and word list against gold."""
    from deidrules.cli.corpora import read_corpus, with_proposed
    from deidrules.cli.opening import open_deidentifier, open_tagger
    from deidrules.cli.running import Run, show, tell, tell_losses
    from deidrules.deidentifier import Deidentifier
    from deidrules.formats.destination import Destination
    from deidrules.learning.storage import note_digest
    from deidrules.matching.rules import MODEL, PROPOSED
    from deidrules.scoring.corpora import whole_corpus
    from deidrules.scoring.evaluation import evaluate
    from deidrules.scoring.times import is_about_time
    from deidrules.timeline.tagger import TimeTagger
    from deidrules.tuning import suggesting
    from deidrules.tuning.baseline import Baseline
    from deidrules.tuning.measuring import Tuning
    from deidrules.tuning.report import write_report

    earlier, documents = Baseline(baseline) if baseline else None, read_corpus(gold, from_, encoding)
    if not documents:
        raise InputError(f"{gold} holds no finished document")
    finder: Deidentifier | TimeTagger
    if is_about_time(documents):
        if suggest or scheme or known or model or spans:
            raise InputError("the gold marks times, so only --report, --baseline and --json apply")
        finder = open_tagger(locale, [])
        with_events = documents
        documents = [replace(d, spans=tuple(s for s in d.spans if s.label in TIME_TYPES), links=()) for d in documents]
    else:
        finder = open_deidentifier(locale, policy, scheme, known, model=model)
        documents = whole_corpus(documents, finder.scheme)
        if suggest and (model or spans):
            raise InputError("--suggest works on the rules alone; leave out --model and --spans")
        learnt = set(finder.model.notes if finder.model else ())
        if seen := sum(note_digest(document.text) in learnt for document in documents):
            tell(f"the model was trained on {seen} of these notes, so the scores flatter it")
    page = Destination(report, options.files_under(gold, baseline, model, *spans or ())) if report else None
    if suggest:
        suggesting.refuse_used_folder(suggest)
    if foreign := {span.label for document in documents for span in document.spans}.difference(finder.labels):
        tell(f"the pack never gives the gold's label '{min(foreign)}', so exact scores are low; --scheme maps labels")
    losses: Counter[str] = Counter()
    proposing = [one for one in with_proposed(spans, documents, losses, encoding) if isinstance(one, Document)]
    tell_losses(losses)
    tuning = Tuning(finder, Run().successes(proposing), [MODEL] * bool(model) + [PROPOSED] * bool(spans))
    figures = tuning.figures()
    if isinstance(finder, TimeTagger):
        figures["time"] = evaluate(with_events, finder.annotate_many(with_events))["time"]
    if page:
        write_report(tuning, figures, page)
    if suggest and locale:
        figures["suggested"] = suggesting.suggest(documents, suggest, locale, policy, scheme)
    show(json.dumps(figures, indent=2) + "\n" if as_json else _summary(figures))
    if regressions := earlier.regressions(figures) if earlier else []:
        tell("worse than the baseline: " + "; ".join(regressions))
        raise Exit(1)


def _summary(figures: dict[str, Any]) -> str:
    from deidrules.scoring.times import headline
    from deidrules.tuning.measuring import mistakes

    def row(rule: dict[str, Any]) -> list[object]:
        counts = [rule["fired"], rule["kept"], rule["false_finds"], mistakes(rule) - rule["false_finds"]]
        return [rule["id"], *counts, rule["precision"], rule["only_finder_of"], rule["change_without"]["f1"]]

    fired = [rule for rule in figures["rules"] if rule["fired"] or rule["guards"]]
    header = ["Rules, worst first", "Fired", "Kept", "False", "Blocked", "Precision", "Only it", "F1 if off"]
    never = figures["never_fired"]
    parts = [
        (
            time_table(headline(figures["time"]))
            if "time" in figures
            else leak_lines(figures["label_blind"], figures["documents"])
        )
        + f"\nStrict F1, with labels: {figures['strict']['f1']:.4f}",
        table(header, [row(rule) for rule in fired[:_ROWS]]),
        "Blocked: identifiers that its vetoes or protection left visible. Only it: those that no other rule hides.",
        table(["Why identifiers were missed", "Count"], sorted(figures["misses"].items(), key=lambda miss: -miss[1])),
        f"{len(never)} rules never fired: {', '.join(never[:5])}{', ...' * (len(never) > 5)}\n"
        "--report FILE shows every rule, and each mistake in context.",
    ]
    if "time" in figures:
        wrong = [[rule, one["given"], one["given"] - one["right"]] for rule, one in figures["time"]["by_rule"].items()]
        parts.insert(
            2, table(["Values and link types, by rule", "Given", "Wrong"], sorted(wrong, key=lambda r: -r[2])[:_ROWS])
        )
    return "\n\n".join(parts + ([_suggested(figures["suggested"])] if "suggested" in figures else [])) + "\n"


def _suggested(result: dict[str, Any]) -> str:
    titles = {"before": "The pack as it was", "after": "The suggested pack", "all_switched_on": "With all switched on"}
    rows = [
        [titles[name], scores["recall"], scores["precision"], scores["strict_f1"], scores["leaking_documents"]]
        for name, scores in result["held_back"].items()
    ]
    return (
        "Wrote {folder} from {learnt_from} notes: {names} names, {captions} captions and {shapes} number shapes.\n"
        "Switched off: {exceptions} exceptions and {rules_to_disable} rules to disable.\n"
    ).format(**result) + table(
        [f"On {result['tested_on']} notes of other patients", "Recall", "Precision", "Strict F1", "Notes that leak"],
        rows,
    )
