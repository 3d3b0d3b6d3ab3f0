"""Which paths hold tests, by their names alone. Only the patterns that a project needs are compiled."""

import re
from functools import lru_cache

LANGUAGES = {
    "py": "python",
    **dict.fromkeys(["js", "jsx", "mjs", "cjs"], "javascript"),
    **dict.fromkeys(["ts", "tsx", "mts", "cts"], "typescript"),
    "go": "go",
    "rs": "rust",
    "java": "java",
    "kt": "kotlin",
    "cs": "csharp",
    "rb": "ruby",
    "php": "php",
    "swift": "swift",
    "dart": "dart",
}


def _each(suffixes: str, value: str) -> dict[str, str]:
    return dict.fromkeys(suffixes.split(), value)


# What starts a line comment in the languages that are read without a parser.
OTHER_COMMENT_MARKS = {
    **_each("c cc cpp cxx m mm scala groovy fs zig sol gleam d", "//"),
    **_each("sh bash zsh bats ps1 exs feature robot pl t r jl nim cr gd", "#"),
    **_each("lua hs elm", "--"),
    **_each("clj cljs cljc el", ";"),
    "erl": "%",
    "vb": "'",
}

_CLASS_NAME = r"(?:Tests?|TestCase|Specs?|Suite|[a-z0-9]IT)$|^Test[A-Z_]"
_SCRIPT_NAME = r"[._-](?:test|spec|cy|e2e)$|[a-z]Spec$|^test$|^test-"
_OTHER_NAME = r"^test_|[._-](?:tests?|spec|unittest|SUITE)$|(?:Tests?|Spec|Suite)$|\.t$"
_NAMES = {
    **_each(" ".join(OTHER_COMMENT_MARKS), _OTHER_NAME),
    **_each("js jsx mjs cjs ts tsx mts cts", _SCRIPT_NAME),
    **_each("java kt cs swift", _CLASS_NAME),
    **_each("rs bats feature", ""),
    **_each("go dart exs", "_test$"),
    "py": r"^test_|_test$|^tests?$",
    "rb": r"_(?:spec|test)$|^test_(?!helper$)",
    "php": r"Test$",
    "t": r"^\d",
}
# Their runners collect by name alone, so another file in a folder of tests is never run.
_BY_NAME_ONLY = frozenset(["py", "go", "dart", "rb", "php", "exs", "d"])
# Without a parser, only its name tells a helper from a test.
_HELPER = r"(?i)helper|common|util|setup|support|fixture|mock|stub|^lib|^run|^main$"

_TEST_FOLDER = r"(?:^|/)(?:__tests__|e2e|t|(?:[^/]*[._-])?[Tt]ests?|[^/]*[a-z0-9I]Tests?|[^/]*\.Specs?)/"
_NEVER_RUN = (
    r"(?i)(?:^|/)(?:_*fixtures?_*|test[_-]?(?:data|fixtures?)|_*snapshots_*|__mocks__|test/resources"
    r"|node_modules|bower_components|site-packages|third[_-]?party|vendored|\.?venv|\.tox|\.next|\.build)/"
)
# Below `src` or a folder of tests, these are ordinary names for a part of the product.
_NOT_SOURCE = r"(?:^|/)(?:vendor|Pods|deps|_?build|dist|out|target|obj|coverage|docs?)/"
_SOURCE_FOLDER = r"(?:^|/)(?:src|lib|app|internal|pkg|cmd|spec|packages|apps|crates)/$|(?:^|/)src/"


def suffix_of(path: str) -> str:
    return path.rpartition(".")[2].lower()


def is_test_file(path: str) -> bool:
    """Whether a path, written with `/` from the project's root, may hold tests that a runner collects."""
    start, _, suffix = path.rpartition(".")
    suffix = suffix.lower()
    names = _NAMES.get(suffix)
    if names is None or not start:
        return False
    folder, _, stem = start.rpartition("/")
    if not re.search(names, stem) and (suffix in _BY_NAME_ONLY or not _holds_tests(folder)):
        return False
    if suffix in OTHER_COMMENT_MARKS and suffix not in ("bats", "feature") and _is_helper(stem):
        return False
    return not stem.endswith((".d", ".min")) and not _holds_data(folder)


def is_test_data(path: str) -> bool:
    """Whether a path lies among fixtures, snapshots, documents, or vendored or built code."""
    return _holds_data(path.rpartition("/")[0])


def _is_helper(stem: str) -> bool:
    return bool(re.search(_HELPER, stem)) and not stem.lower().endswith(("_test", "_spec", ".tests"))


@lru_cache(maxsize=4096)
def _holds_tests(folder: str) -> bool:
    return bool(re.search(_TEST_FOLDER, folder + "/"))


@lru_cache(maxsize=4096)
def _holds_data(folder: str) -> bool:
    folder += "/"
    if re.search(_NEVER_RUN, folder):
        return True
    for match in re.finditer(_NOT_SOURCE, folder):
        above = folder[: match.start()] + "/"
        if not re.search(_SOURCE_FOLDER, above) and not re.search(_TEST_FOLDER, above):
            return True
    return False
