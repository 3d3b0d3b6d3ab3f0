feature_id: FEAT-002
state: done
artifacts:
  prd: {id: PRD-001, url: docs/search/02-prd.md, state: approved}
  tasks: {ids: [T-01, T-02], url: "https://tracker.example/search", state: done}
  review: {}
evidence:
  tests: [The search suite passes.]
