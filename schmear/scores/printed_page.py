"""Pages to print, from the templates in assets/pages/. Every value put into one is escaped."""

from functools import cache
from typing import TYPE_CHECKING

from schmear.core.words import signed
from schmear.paths import asset_path

if TYPE_CHECKING:
    from jinja2 import Environment


def render_page(template: str, **values: object) -> str:
    """`template` is a path under assets/pages/, and extends page.html."""
    return _templates().get_template(template).render(values)


@cache
def _templates() -> "Environment":
    import jinja2  # here, so that only printing pays for loading it

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(asset_path("pages")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["signed"] = signed
    return templates
