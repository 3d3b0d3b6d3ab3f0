"""What a project has once: its configuration, lock, agent catalog and Rules."""

from hashlib import sha256

from benchmarks.synthetic.draft import Draft, as_markdown, as_yaml

BUILDER, REVIEWER, SQUAD, PROJECT_RULE = "agent-builder", "agent-reviewer", "squad-shop", "RULE-MONEY"

_CATALOG = f"""\
schema_version: 1
agents:
  - id: {BUILDER}
    version: 1
    purpose: Write the code and its tests.
    role: builder
    capabilities: [delivery]
    write_scopes: [src/*]
    permissions:
      shell: {{ allow: [tests, build], deny: [deploy] }}
    review: {{ can_approve: false, cannot_review_roles: [builder] }}
    escalation: [{REVIEWER}]
  - id: {REVIEWER}
    version: 1
    purpose: Review the work of others.
    role: reviewer
    capabilities: [independent-review]
    write_scopes: []
    permissions:
      filesystem: {{ allow: [read-only], deny: [workspace-write] }}
    review: {{ can_approve: true, cannot_review_roles: [reviewer] }}
    escalation: []
squads:
  - id: {SQUAD}
    version: 1
    purpose: Deliver the shop.
    members: [{BUILDER}, {REVIEWER}]
    max_parallelism: 2
    delegation:
      - {{ from: {BUILDER}, to: {REVIEWER}, capability: independent-review }}
    review_policy: {{ independent: true, executor_roles: [builder], reviewer_roles: [reviewer] }}
"""


def framework(draft: Draft) -> None:
    def rule(identifier: str) -> str:
        return as_markdown({"id": identifier}, f"# {identifier}\n\n{draft.prose.paragraph()}\n")

    managed = {f".agents/rules/zaip/{name}.md": rule(f"RULE-{name.upper()}") for name in ("core", "proof")}
    config = {
        "schema_version": 1,
        "project": {"name": "generated-shop"},
        "stack": {"language": "typescript"},
        "clients": {},
        "tracking": {},
    }
    lock = {
        "lock_version": 2,
        "framework": {"version": "1.0.1"},
        "layout": {"version": 3},
        "resolved_profile": {"name": "default"},
        "managed_files": {
            path: f"sha256:{sha256(text.encode()).hexdigest()}" for path, text in managed.items()
        },
    }
    draft.batch.files |= {
        **managed,
        ".agents/rules/project/money.md": rule(PROJECT_RULE),
        ".agents/config/agents/catalog.yaml": _CATALOG,
        ".zaip-aios/config.yaml": as_yaml(config),
        ".zaip-aios/framework.lock.yaml": as_yaml(lock),
    }
