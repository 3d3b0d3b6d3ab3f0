"""Checks a few files in memory, and tells what came of it in short strings."""

from zaip_lint.api import Relation
from zaip_lint.engine.job import Job, Options
from zaip_lint.engine.pipeline import check
from zaip_lint.engine.registry import load_registry
from zaip_lint.model.memo import Memo
from zaip_lint.sources.memory import MemorySource

REGISTRY = load_registry()


class Checked:
    def __init__(self, files):
        data = {p: t.encode() if isinstance(t, str) else t for p, t in files.items() if t is not None}
        outcome = check(Job(source=MemorySource(data), options=Options(allow_empty=True)), REGISTRY, Memo())
        self.result, self.graph = outcome.result, outcome.project.graph

    def findings(self, rule=""):
        """Each as `rule file:line underlined text`, the rule without its family."""
        shown = []
        for finding in self.result.findings:
            if finding.rule.endswith(rule):
                place, span = finding.location, finding.location.span
                text = place.source_line[span.column - 1 : span.end_column - 1]
                name = place.path.rpartition("/")[2]
                shown.append(f"{finding.rule.partition('/')[2]} {name}:{span.line} {text}".strip())
        return shown

    @property
    def high(self):
        severe = (finding.severity in ("high", "critical") for finding in self.result.findings)
        return [shown for shown, is_high in zip(self.findings(), severe, strict=True) if is_high]

    @property
    def unchecked(self):
        return {n.reason for n in self.result.not_checked if n.rule.startswith(("trace/", "openspec/"))}

    def nodes(self, kind):
        return [node for node in self.graph.nodes if node.kind == kind and node.id]

    def ids(self, kind):
        return " ".join(node.id for node in self.nodes(kind))

    def linked(self, relation):
        """The IDs that links of one kind name, whether they exist or not, in order and each once."""
        return " ".join(sorted({edge.link.target for edge in self.graph.edges(Relation(relation))}))
