import pytest

from zaip_lint.model.reach import reaching_beyond


@pytest.mark.parametrize(
    ("before", "after", "wider"),
    [
        ([], ["archive/**"], ["archive/**"]),
        (["a", "b"], ["b", "a"], []),
        (["archive/**"], ["archive/2025/**", "archive/*.md"], []),
        (["archive/2025/**"], ["archive/**"], ["archive/**"]),
        (["archive/"], ["./archive/**"], []),
        (["/notes.md"], ["notes.md"], ["notes.md"]),
        (["a/?.md"], ["a/*.md"], ["a/*.md"]),
        (["a/*/x"], ["a/**/x"], ["a/**/x"]),
        (["a/**"], ["a/**", "!a/keep.md"], []),
        (["a/**", "!a/keep.md"], ["a/**"], ["a/keep.md"]),
        (["a/*.md", "!a/keep.md"], ["!a/keep.md", "a/*.md"], ["a/keep.md"]),
        (["T[12].md"], ["T[123].md"], ["T[123].md"]),
        (["T[12].md", "a"], ["T[12].md"], []),
    ],
)
def test_only_patterns_that_match_more_are_named(before, after, wider):
    assert reaching_beyond(after, before) == wider
