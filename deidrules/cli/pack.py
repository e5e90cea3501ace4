"""The `pack` commands."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from deidrules.cli import options, pack_import, pack_mine
from deidrules.cli.tables import table

app = typer.Typer(help="Make, check and list packs.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="It must be new or empty.")],
    extends: Annotated[
        str, Option("--extends", metavar="PACK", help="A country's pack for a site; common for a new language.")
    ],
) -> None:
    """Start a pack."""
    from deidrules.kit.new import new_pack

    print(f"wrote {', '.join(new_pack(folder, extends))} in {folder}")


app.command("import")(pack_import.import_)
app.command()(pack_mine.mine)


@app.command()
def check(
    packs: Annotated[
        list[str] | None, Argument(metavar="[PACK]...", help="Names or folders. With none, every built-in pack.")
    ] = None,
) -> None:
    """Validate a pack, run the examples inside its rules, and warn of what is slow or does nothing."""
    from deidrules.cli.opening import announce_compiling
    from deidrules.cli.running import show
    from deidrules.kit.costs import cost_warnings
    from deidrules.kit.lint import Lint
    from deidrules.packs.cache import load_pack
    from deidrules.packs.examples import check_examples
    from deidrules.packs.folders import find_pack, locale_names

    failed = False
    for name in packs or locale_names():
        pack, folder = load_pack(name, announce_compiling), find_pack(name)
        problems = list(check_examples(pack))
        remarks: list[object] = [*problems]
        if not pack.base_only:
            lint = Lint(folder, pack)
            remarks += [*lint.warnings(), *(() if folder.is_built_in else [*cost_warnings(pack), *lint.notes()])]
        show("".join(f"{remark}\n" for remark in remarks))
        examples = sum(len(rule.examples) + len(rule.counter_examples) for rule in pack.rules.values())
        faults = sum(not problem.inherited for problem in problems)
        outcome = (
            "its examples run in the packs that extend it"
            if pack.base_only
            else f"{examples} examples, {faults} failed"
        )
        show(f"{pack.name}: {len(pack.rules)} valid rules; {outcome}\n")
        failed = failed or faults > 0
        if folder.time_folder().rule_files() and not pack.base_only:
            failed = _check_time_rules(name) or failed
    raise typer.Exit(int(failed))


def _check_time_rules(name: str) -> bool:
    from deidrules.cli.opening import open_tagger
    from deidrules.cli.running import show
    from deidrules.timeline.examples import check_time_examples

    problems = list(check_time_examples(tagger := open_tagger(name, [])))
    show("".join(f"{problem}\n" for problem in problems))
    show(f"{tagger.pack.name}: {len(tagger.pack.own_rules)} valid rules for time; {len(problems)} examples failed\n")
    return bool(problems)


@app.command("list")
def list_(
    pack: Annotated[str | None, Argument(metavar="[PACK]", help="Show this pack's rules instead.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show the installed packs, or where each rule of one comes from."""
    from deidrules.cli.running import show
    from deidrules.kit.listing import installed, rules_of

    rows = rules_of(pack) if pack else installed()
    header = [key.capitalize() for key in rows[0]] if rows else ["No rules"]
    show((json.dumps(rows, indent=2) if as_json else table(header, [list(row.values()) for row in rows])) + "\n")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a pack's files, for an editor."""
    from deidrules.kit.json_schema import pack_schema

    print(json.dumps(pack_schema(), indent=2))
