"""The package's templates. Everything put into an HTML page is escaped, so note text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template


def template(name: str) -> Template:
    loader = PackageLoader("deidrules", "templates")
    settings = Environment(loader=loader, autoescape=name.endswith(".html"), undefined=StrictUndefined)
    settings.trim_blocks = settings.keep_trailing_newline = name.startswith("new_pack/")
    return settings.get_template(name)
