projetos:
  - slug: library
