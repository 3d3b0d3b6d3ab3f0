orchestration:
  name: Offline reading
  slug: offline
  created_at: 2026-03-02T10:00:00Z
  state: in_progress
artifacts:
  idea:
    file: 01-idea.md
    state: approved
    sha256: 8b425fa4a576fa54bba4bb5289d1892aded9fec48d0a30ddc6c2be1239a4312e
    revision: 1
  refinement: {file: 05-refinement.md, state: optional}
  memory: {file: 09-memory.md, state: recorded}
