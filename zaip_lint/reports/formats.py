"""The output formats of `check`. Each is imported only when it is asked for."""

from collections.abc import Callable
from importlib import import_module

from zaip_lint.model.result import Result

_FOR_PEOPLE = ("text", "concise")
_FOR_PROGRAMS = {"json": "json_report", "sarif": "sarif", "github": "github", "gitlab": "gitlab"}

FORMATS = (*_FOR_PEOPLE, *_FOR_PROGRAMS)


def render(name: str, result: Result, *, colour: bool = False, statistics: bool = False) -> str:
    """A whole report, with its final newline. Only `text` and `concise` heed `colour` and `statistics`."""
    if name in _FOR_PEOPLE:
        from zaip_lint.reports.text import render_text

        return render_text(result, concise=name == "concise", colour=colour, statistics=statistics)
    renderer: Callable[[Result], str] = import_module(f"{__package__}.{_FOR_PROGRAMS[name]}").render
    return renderer(result)


def render_statistics(result: Result) -> str:
    """Counts by rule, a line each; empty when there is no finding."""
    from zaip_lint.reports.summary import statistics_lines

    return "".join(f"{line}\n" for line in statistics_lines(result))
