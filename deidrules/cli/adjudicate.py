"""The `adjudicate` command."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from deidrules.cli import options
from deidrules.cli.review import check_can_serve, run_page
from deidrules.errors import InputError, suggestion


def adjudicate(
    reviewers: options.Reviewers,
    output: Annotated[
        Path, Option("--output", "-o", metavar="GOLD", help="A folder; with a strategy, also a file of any format.")
    ],
    majority: Annotated[bool, Option("--majority", help="Take the version that more than half have.")] = False,
    prefer: Annotated[str | None, Option("--prefer", metavar="NAME", help="Take this reviewer's version.")] = None,
    union: Annotated[bool, Option("--union", help="Mark whatever anyone marked.")] = False,
    to: options.To = None,
    as_json: options.Json = False,
    scheme: options.Scheme = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
    overwrite: options.Overwrite = False,
    port: options.Port = 0,
    browser: options.Browser = True,
) -> None:
    """Merge reviewers' work into gold. Conflicts open in the review page, or are settled by a strategy and listed."""
    from deidrules.agreement.adjudication import Strategy, merged
    from deidrules.agreement.alignment import aligned
    from deidrules.agreement.gold import open_gold, update
    from deidrules.cli.agreement_tables import conflict_table
    from deidrules.cli.corpora import read_reviewers
    from deidrules.cli.running import show, tell, tell_losses
    from deidrules.formats import output_format
    from deidrules.formats.destination import Destination
    from deidrules.labels import CATEGORY_OF
    from deidrules.schemes import load_scheme
    from deidrules.scoring.times import is_about_time

    mapping = load_scheme(scheme) if scheme else None
    writer = output_format(to, output) if to or (output.suffix and not output.is_dir()) else None
    team = read_reviewers(reviewers, from_, encoding, mapping)
    if is_about_time(document for corpus in team.corpora.values() for document in corpus):
        raise InputError("adjudicate would lose the values and links of times; agree lists where they differ")
    names, strategy = list(team.corpora), Strategy(majority, prefer, union)
    if prefer is not None and prefer not in names:
        raise InputError(f"no reviewer is named '{prefer}'{suggestion(prefer, names)}")
    if any(output.resolve().is_relative_to(path.resolve()) for path in [*reviewers, *team.paths]):
        raise InputError(f"{output} is among the reviewers' work; put the gold outside it")
    unfinished, everything, losses = team.unfinished(), aligned(team.corpora), Counter[str]()
    if not (documents := [versions for versions in everything if versions.document.id not in unfinished]):
        missing = "".join(f"; the work of {name} is not here" for name in dict.fromkeys(team.absent()))
        raise InputError(f"no document has been finished by all its reviewers{missing}")
    losses["documents that only one reviewer has were taken as they are"] = sum(len(v.spans) == 1 for v in documents)
    losses["documents that wait for a reviewer were left out; run this again later"] = len(unfinished)
    losses.update(f"the work of {name} is not here; documents that wait for it" for name in team.absent())
    records = [merged(versions, strategy, losses) for versions in documents]
    by_hand = strategy == Strategy()
    if writer and by_hand and not all(record.done for record in records):
        raise InputError("there are conflicts: name a folder with -o to settle them in the page, or give a strategy")
    used = {span.label for versions in documents for spans in versions.spans.values() for span in spans}
    labels = mapping.category_of if mapping else team.labels() or (CATEGORY_OF if used <= CATEGORY_OF.keys() else {})
    labels = labels | {label: labels.get(label) or CATEGORY_OF.get(label, label) for label in sorted(used)}
    if writer:
        destination = Destination(output, options.files_under(*team.paths), list(labels), overwrite, labels)
        if finished := [record.document() for record in records if record.done]:
            writer.write(finished, destination)
        losses += destination.losses
    else:
        work = open_gold(output, names, labels)
        records = update(work, records, losses)
    tell_losses(losses)
    left = sum(not record.done for record in records)
    if by_hand and not writer and left:
        check_can_serve()
        run_page(work, port, browser)
        return
    versions_of = {versions.document.id: versions for versions in documents}
    conflicts = [versions_of[r.id].described(conflict, quoting=False) for r in records for conflict in r.conflicts]
    result = {"documents": len(records), "unfinished": left, "conflicts": conflicts}
    listing = conflict_table(conflicts, names, with_text=False) + "\n" if conflicts else ""
    show(json.dumps(result, indent=2) + "\n" if as_json else listing)
    tell(f"documents merged into gold: {len(records) - left}; conflicts: {len(conflicts)}")
    if left:
        what = "were left out" if writer else f"wait for: deidrules review {output}"
        tell(f"documents with conflicts that the strategy cannot settle: {left}; they {what}")
        raise Exit(1)
