"""The package's templates. Everything put into an HTML page is escaped, so note text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template


def template(name: str) -> Template:
    loader = PackageLoader("deidrules", "templates")
    return Environment(loader=loader, autoescape=name.endswith(".html"), undefined=StrictUndefined).get_template(name)
