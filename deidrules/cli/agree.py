"""The `agree` command."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from deidrules.cli import options


def agree(
    reviewers: options.Reviewers,
    gold: Annotated[
        Path | None, Option("--gold", metavar="GOLD", help="The final gold, for each reviewer's deviation score.")
    ] = None,
    threshold: Annotated[
        float, Option("--threshold", min=0, max=1, metavar="F", help="The score that passes training.")
    ] = 0.8,
    report: Annotated[
        Path | None, Option("--report", metavar="FILE", help="Write an HTML page with plots. It quotes notes.")
    ] = None,
    as_json: options.Json = False,
    scheme: options.Scheme = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Measure how far reviewers agree."""
    from deidrules.agreement.alignment import aligned
    from deidrules.agreement.comparing import compared
    from deidrules.agreement.measures import Agreement
    from deidrules.agreement.report import write_report
    from deidrules.cli.agreement_tables import agreement_tables
    from deidrules.cli.corpora import read_corpus, read_reviewers
    from deidrules.cli.running import show, tell
    from deidrules.formats.destination import Destination
    from deidrules.labels import CATEGORY_OF
    from deidrules.schemes import load_scheme
    from deidrules.scoring.corpora import whole_corpus

    mapping = load_scheme(scheme) if scheme else None
    team = read_reviewers(reviewers, from_, encoding, mapping)
    final = whole_corpus(read_corpus(gold, None, encoding), mapping) if gold else None
    page = Destination(report, options.files_under(*team.paths, gold)) if report else None
    documents = aligned(team.corpora)
    categories = mapping.category_of if mapping else CATEGORY_OF | team.labels()
    figures = Agreement(documents, list(team.corpora), final).figures(categories, threshold)
    figures["settings"] = compared(figures["batches"])
    figures["disagreements"] = [
        one.described(conflict) for one in documents for conflict in one.conflicts() + one.link_conflicts()
    ]
    if alone := figures["documents_with_one_reviewer"]:
        tell(f"documents that only one reviewer has do not count for agreement: {alone}")
    if page:
        write_report(figures, page)
    show(json.dumps(figures, indent=2) + "\n" if as_json else "\n\n".join(agreement_tables(figures)) + "\n")
