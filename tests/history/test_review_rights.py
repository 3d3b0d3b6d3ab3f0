import pytest

from tests.history.work import gate
from tests.support import commit, edit, git

CATALOG = ".agents/config/agents/catalog.yaml"
MORE = "  - {id: agent-heir, inherits: agent-builder}\n  - {id: agent-scribe, role: scribe}\n"


@pytest.mark.parametrize(
    ("old", "new", "gainer"),
    [
        ("inherits: agent-builder", "inherits: agent-reviewer, role: builder", "agent-heir"),
        ("inherits: agent-builder", "role: builder", "agent-heir"),
        ("can_approve: false", "can_approve: true", "agent-builder"),
        ("role: scribe", "role: scribe, review: {can_approve: true}", "agent-scribe"),
    ],
)
def test_a_gain_is_reported_once_where_it_starts(root, old, new, gainer):
    edit(root / CATALOG, "squads:", f"{MORE}squads:")
    git(root, "branch", "-f", "main", commit(root))
    edit(root / CATALOG, old, new)
    assert [f["message"] for f in gate(root, "--select", "history")] == [f"{gainer} may now approve work"]
