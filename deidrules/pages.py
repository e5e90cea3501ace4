"""The package's templates. Everything put into an HTML page is escaped, so note text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from deidrules.formats.destination import Destination


def template(name: str) -> Template:
    loader = PackageLoader("deidrules", "templates")
    settings = Environment(loader=loader, autoescape=name.endswith(".html"), undefined=StrictUndefined)
    settings.trim_blocks = settings.keep_trailing_newline = name.startswith("new_pack/")
    return settings.get_template(name)


def write_page(name: str, destination: Destination, **values: object) -> None:
    with destination.stream() as file:
        file.writelines(chunk.encode(errors="replace") for chunk in template(name).generate(values))
