schema_version: 1
tasks:
  - id: query
    title: Select a month's invoices
    objective: Return the invoices of one month, oldest first.
    acceptance: [An invoice of the last day is included.]
    validation:
      - {argv: [make, test], timeout_seconds: 120}
  - id: export
    title: Write the CSV
    objective: Offer the selection as a download.
    blocked_by: [query]
    acceptance: [A comma in a name stays in its cell.]
    validation:
      - {argv: [make, e2e], timeout_seconds: 600}
