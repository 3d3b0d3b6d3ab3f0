"""Every public name is a promise. `surface.txt` lists them: a line may be added there, and never removed."""

import inspect
import re
from enum import Enum

import msgspec

from tests.support import CHECKOUT, options_of, registry
from zaip_lint import api, testing
from zaip_lint.cli import COMMANDS
from zaip_lint.dialects.zaip import records

# What only the engine and the built-in formats use, by class or function. docs/plugins.md lists the same.
ENGINE_ONLY = {
    "Agent": "eligibility soft_input_tokens states_write_scopes",
    "Baseline": "at complaint error error_at",
    "Commits": "changed_when_added first_with_content source versions",
    "Counterparts": "follow renamed scopes",
    "CoverageGate": "allow_shrinking",
    "CoverageReport": "carries files format is_empty line_of name names parts",
    "Dialect": "plan_rename protected_files tables_for_reading",
    "Document": "problems shape",
    "Edge": "scope",
    "Execution": "has_known_dag max_parallelism",
    "Fact": "variant",
    "File": "reading scan_for_credentials unexplained_text",
    "Finding": "is_old",
    "Heading": "underlined",
    "HealthSection": "about_proof",
    "Inputs": "artifact_at named_release",
    "Item": "list_index",
    "Linking": "notes",
    "Node": "wording_for",
    "Project": "after claim dialects known_facts load memo prepare touched",
    "Provable": "other_ids",
    "ReviewFinding": "blocks",
    "Rule": "parts severity_in",
    "RuleName": "BASELINE_BEHIND",
    "RulePart": "check dialect rule",
    "Run": "execution_id started_at",
    "Settings": "globs",
    "Source": "blob_id close identity read_many real_path snapshot tracked unfollowed",
    "Squad": "max_parallelism",
    "Suppression": "value",
    "TestReport": "false_passes interrupted matching shows_a_pass",
    "Trait": "EXCUSABLE WARNS_WHEN_STAGED",
    "Validation": "pinned_words",
    "Verdicts": "contents pins_a_report sort_key",
    "Views": "fault filter_values filter_words health_json lacks page_values "
    "summary_json trace_json work_without_phase",
    "rule": "severity_in",
}


def described(name, value):
    private = ENGINE_ONLY.get(name.split()[-1], "").split()
    if inspect.isfunction(value):
        yield from (f"{name}({one})" for one in inspect.signature(value).parameters if one not in private)
    elif inspect.isclass(value) and value.__module__.startswith("zaip_lint"):
        own = (
            value.__members__
            if issubclass(value, Enum)
            else {**vars(value), **inspect.get_annotations(value)}
        )
        yield from (f"{name}.{one}" for one in own if not one.startswith("_") and one not in private)
    yield name


def surface():
    for name in COMMANDS:
        yield f"command {name}"
        yield from (f"command {name} {option}" for option in options_of(name))
    yield from (f"rule {rule.name} {rule.severity}" for rule in registry().rules.values())
    yield from (f"dialect {name}" for name in registry().dialects)
    yield from (f"schema {name}" for name in registry().schemas)
    for key, value in msgspec.to_builtins(registry().settings_type()).items():
        yield f"setting {key}"
        yield from (f"setting {key}.{inner}" for inner in (value if isinstance(value, dict) else ()))
    for module in (api, testing):
        for name in module.__all__:
            yield from described(f"{module.__name__} {name}", getattr(module, name))
    for record in (*records.ALL, records.Work, records.Proof):
        yield from described(f"{records.__name__} {record.__name__}", record)


# covers: PROMISE-14
def test_the_public_surface():
    promised = set((CHECKOUT / "tests/surface.txt").read_text("utf-8").splitlines())
    now = set(surface())
    assert sorted(promised - now) == [], "these are promised, and must keep working"
    assert sorted(now - promised) == [], "if these are meant to be public, add them to tests/surface.txt"


def test_the_manual_lists_what_is_private():
    section = (CHECKOUT / "docs/plugins.md").read_text("utf-8").partition("## Private members")[2]
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.*) \|$", section)
    assert {name: " ".join(re.findall(r"\w+", members)) for name, members in rows} == ENGINE_ONLY
