files:
  .agents/agents/catalog.yaml: |
    schema_version: 1
    agents:
      - id: agent-builder
        role: builder
        write_scopes: [src]
        permissions:
          filesystem: {deny: [secrets]}
      - id: agent-reviewer
        role: reviewer
        capabilities: [review]
        review: {can_approve: true}
    squads:
      - id: squad-one
        members: [agent-builder, agent-reviewer]
        delegation:
          - {from: agent-builder, to: agent-reviewer, capability: review}
        review_policy:
          independent: true
          executor_roles: [builder]
          reviewer_roles: [reviewer]
cases:
  - rule: agents/invalid-delegation
    name: an invalid list of members may hold anyone
    edit: {.agents/agents/catalog.yaml: {"[agent-builder, agent-reviewer]": "7"}}
    finds: [{rule: contract/invalid, at: "catalog.yaml:14:14"}]
    not_checked: members of squad-one
  - rule: agents/invalid-delegation
    name: with no delegation the members do not matter
    edit:
      .agents/agents/catalog.yaml:
        "[agent-builder, agent-reviewer]": "7"
        "\n      - {from: agent-builder, to: agent-reviewer, capability: review}": " []"
    finds: [{rule: contract/invalid, at: "catalog.yaml:14:14"}]
  - rule: agents/invalid-delegation
    name: a slip in a capability
    edit: {.agents/agents/catalog.yaml: {"capability: review": "capability: reveiw"}}
    finds: [{at: "catalog.yaml:16:63", says: "did you mean `review`?"}]
  - rule: agents/invalid-delegation
    name: a capability like none of the target's
    edit: {.agents/agents/catalog.yaml: {"capability: review": "capability: deploy"}}
    finds: [{at: "catalog.yaml:16:63", says: or another agent}]
  - rule: agents/invalid-delegation
    name: a target that can do nothing
    edit: {.agents/agents/catalog.yaml: {"[review]": "[]"}}
    finds: [{at: "catalog.yaml:16:63", says: has no capabilities}]
  - rule: agents/invalid-delegation
    name: an invalid capability is one fault
    edit: {.agents/agents/catalog.yaml: {"capability: review": "capability: [a]"}}
    finds: [{rule: contract/invalid, at: "catalog.yaml:16:63"}]

  - rule: agents/permission-conflict
    name: denying all of the file system denies writing
    edit: {.agents/agents/catalog.yaml: {secrets: all}}
    finds: [{at: "catalog.yaml:5:19"}]
  - rule: agents/permission-conflict
    name: denying another part of it does not
    finds: []

  - rule: agents/self-review
    name: the one who can approve has no reviewer's role
    edit: {.agents/agents/catalog.yaml: {"[reviewer]": "[auditor]"}}
    finds: [{at: "catalog.yaml:19:24", on: builder, says: with the role auditor}]
  - rule: agents/self-review
    name: with no reviewer roles any other role may approve
    edit: {.agents/agents/catalog.yaml: {"[reviewer]": "[]"}}
    finds: []
  - rule: agents/self-review
    name: with no reviewer roles someone must still approve
    edit: {.agents/agents/catalog.yaml: {"[reviewer]": "[]", "can_approve: true": "can_approve: false"}}
    finds: [{at: "catalog.yaml:19:24", says: with another role}]
  - rule: agents/self-review
    name: an invalid review right may be the one
    edit: {.agents/agents/catalog.yaml: {"can_approve: true": "can_approve: [a]"}}
    finds: [{rule: contract/invalid, at: "catalog.yaml:11:27"}]
    not_checked: who may approve
