"""The `pack` commands."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Work with packs.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="It must be new or empty.")],
    extends: Annotated[
        str, typer.Option("--extends", metavar="PACK", help="A country's pack for a site; common for a new language.")
    ],
) -> None:
    """Start a pack."""
    from deidrules.kit.new import new_pack

    print(f"wrote {', '.join(new_pack(folder, extends))} in {folder}")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a pack's files, for an editor."""
    import json

    from deidrules.kit.json_schema import pack_schema

    print(json.dumps(pack_schema(), indent=2))


@app.command()
def check(
    packs: Annotated[
        list[str] | None, typer.Argument(metavar="[PACK]...", help="Names or folders. With none, every built-in pack.")
    ] = None,
) -> None:
    """Validate a pack, and run the examples inside its rules."""
    from deidrules.cli.running import announce_compiling, show
    from deidrules.packs.cache import load_pack
    from deidrules.packs.costs import cost_warnings
    from deidrules.packs.examples import check_examples
    from deidrules.packs.folders import find_pack, locale_names

    failed = False
    for name in packs or locale_names():
        pack = load_pack(name, announce_compiling)
        problems = list(check_examples(pack))
        examples = sum(len(rule.examples) + len(rule.counter_examples) for rule in pack.rules.values())
        show("".join(f"{problem}\n" for problem in problems))
        if not find_pack(name).is_built_in:
            show("".join(f"{warning}\n" for warning in cost_warnings(pack)))
        faults = sum(not problem.inherited for problem in problems)
        outcome = (
            "its examples run in the packs that extend it"
            if pack.base_only
            else f"{examples} examples, {faults} failed"
        )
        show(f"{pack.name}: {len(pack.rules)} valid rules; {outcome}\n")
        failed = failed or faults > 0
    raise typer.Exit(int(failed))
