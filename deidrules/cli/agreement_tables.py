"""The tables that `agree` and `adjudicate` print."""

from typing import Any

from deidrules.agreement.comparing import QUANTITIES
from deidrules.cli.evaluate import time_table
from deidrules.cli.tables import table

_MOST_LISTED = 25
_Json = dict[str, Any]


def conflict_table(conflicts: list[_Json], names: list[str], with_text: bool) -> str:
    def cell(spans: list[_Json] | None) -> str:
        places = ("{start}-{end}".format(**span) if not with_text else repr(span["text"][:40]) for span in spans or ())
        marked = ", ".join(f"{place} {span['label']}" for place, span in zip(places, spans or (), strict=True))
        return "" if spans is None else marked or "not marked"

    rows = [
        [one["id"], f"{one['start']}-{one['end']}", *(cell(one["versions"].get(name)) for name in names)]
        + ([] if with_text else [one["settled"] or "OPEN"])
        for one in conflicts
    ]
    return table(["Document", "Offsets", *names] + ([] if with_text else ["Settled by"]), rows)


def agreement_tables(figures: _Json) -> list[str]:
    names, both = list(figures["reviewers"]), ["Instances", "Tokens"]

    def scores(name: str, group: _Json) -> list[object]:
        return [name, group["strict"], group["token"]]

    def reviewer(name: str, one: _Json) -> list[object]:
        against = [one["deviation"] and one["deviation"][key] for key in ("precision", "recall", "f1")]
        passed = {True: "yes", False: "no", None: None}[one["passed"]]
        return [name, one["documents"], one["agreement"], *against * has_gold, *[one["score"]] * has_rounds, passed]

    has_rounds, compared = bool(figures["rounds"]), figures["documents"] - figures["documents_with_one_reviewer"]
    has_gold = any(one["deviation"] for one in figures["reviewers"].values())
    pairs = [[*scores(" and ".join(pair["reviewers"]), pair), pair["documents"]] for pair in figures["pairs"]]
    header = [
        "Reviewer",
        "Documents",
        "Agreement",
        *["Gold: precision", "Recall", "F"] * has_gold,
        *["Latest round"] * has_rounds,
    ]
    tables = [
        table(["Pairwise F", *both, "Documents"], [[*scores("Average", figures), compared], *pairs]),
        table(["Category", *both], [scores(*group) for group in figures["by_category"].items()]),
        table(["Label", *both], [scores(*group) for group in figures["by_label"].items()]),
        table([*header, f"Passed {figures['threshold']:g}"], [reviewer(*one) for one in figures["reviewers"].items()]),
    ]
    if "time" in figures:
        tables.append(time_table(figures["time"]))
    if rounds := figures["rounds"]:
        rows = [
            [*scores(r["round"], r), *(r["reviewers"].get(name, {}).get("score") for name in names)] for r in rounds
        ]
        tables.append(table(["Round", *both, *names], rows))
    if batches := figures["batches"]:
        rows = [[*scores(b["batch"], b), b["minutes_per_document"], b["deviation_f1"], b["setting"]] for b in batches]
        tables.append(table(["Batch", *both, "Minutes each", "Gold: F", "Setting"], rows))
    tables += [_comparison(*item) for item in figures["settings"].items()]
    listed = figures["disagreements"]
    more = f", of which the first {_MOST_LISTED}; --json and --report list all" * (len(listed) > _MOST_LISTED)
    rest = f"\n{conflict_table(listed[:_MOST_LISTED], names, with_text=True)}" if listed else ""
    return [*tables, f"Disagreements: {len(listed)}{more}{rest}"]


def _comparison(quantity: str, result: _Json) -> str:
    rows = [[name, len(group["by_batch"]), group["mean"], group["sd"]] for name, group in result["groups"].items()]
    means = table([QUANTITIES[quantity], "Batches", "Mean", "SD"], rows)
    if not (anova := result["anova"]):
        return f"{means}\nNot tested: {result['untested']}."
    pairs = ", ".join(f"{' and '.join(pair['settings'])} {pair['p']:.4f}" for pair in anova["pairs"])
    return f"{means}\nANOVA: F{tuple(anova['df'])} = {anova['f']:.4f}, p = {anova['p']:.4f}\nBonferroni p: {pairs}"
