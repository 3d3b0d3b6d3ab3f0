from markdown_it import MarkdownIt

from tests.reports.results import finding, place, result
from zaip_lint.model.result import NotChecked
from zaip_lint.reports.formats import render
from zaip_lint.reports.github import job_summary


def test_an_annotation_escapes_its_properties_and_message():
    one = finding(message="79.996%, a: b", help="%0A", location=place("a,b: 5%.md"))
    assert render("github", result(one, prefix="shop/")).splitlines() == [
        "::error file=shop/a%2Cb%3A 5%25.md,line=8,endLine=8,col=19,endColumn=24,"
        "title=trace/unknown-reference (high)::79.996%25, a: b%0Ahelp: %250A",
        "Failed: 1 finding (1 high) in 31 files, 40 records",
    ]


def test_a_span_over_lines_has_no_columns():
    run = result(finding("info", location=place(span=(2, 3, 4, 1))))
    assert render("github", run).startswith("::notice file=TASK-1.md,line=2,endLine=4,title=")


def test_the_worst_are_annotated_and_the_rest_counted():
    run = result(*[finding("info"), finding("warning"), finding("high")] * 12, finding("critical"))
    *annotations, rest, _ = render("github", run).splitlines()
    assert [line.split()[0] for line in annotations] == ["::error"] * 10 + ["::warning"] * 10 + [
        "::notice"
    ] * 10
    assert "(critical)" in annotations[0]
    assert rest.startswith("7 more findings not annotated")


def test_a_clean_run_says_what_was_not_checked():
    run = result(not_checked=(NotChecked("trace/cycle", "no base"),))
    assert render("github", run).splitlines()[0] == "not checked: trace/cycle: no base"
    assert job_summary(run) == (
        "## zaip-lint: passed\n\nNo findings in 31 files, 40 records\n\n"
        "- not checked: trace/cycle: no base\n\n"
    )


def test_the_summary_keeps_a_message_in_its_cell():
    run = result(finding(message="a | <script> [b](c)\n# d"), prefix="shop/")
    html = MarkdownIt().enable("table").render(job_summary(run))
    assert "<td>shop/TASK-1.md:8</td>\n<td>a | &lt;script&gt; [b](c)\\n# d</td>\n</tr>" in html


def test_the_summary_fits_in_a_mebibyte_with_the_worst_first():
    long = "\u202e🛒" * 1000
    run = result(
        *[finding(message=long)] * 2000,
        finding("critical"),
        notes=(long,) * 2000,
        not_checked=tuple(NotChecked("a/b", f"{n}{long}", long) for n in range(200)),
    )
    summary = job_summary(run)
    assert len(summary.encode()) < 2**20
    assert summary.index("| critical |") < summary.index("| high |")
    assert f"\n{2000 - summary.count('| high |'):,} more findings did not fit" in summary
