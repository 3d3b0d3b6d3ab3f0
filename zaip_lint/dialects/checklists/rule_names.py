"""The neutral rules that these formats soften, switch off or word in their own terms."""

DUPLICATE = "trace/duplicate-id"
UNKNOWN = "trace/unknown-reference"
UNCOVERED = "trace/uncovered-requirement"
WITHOUT_CRITERIA = "trace/requirement-without-criteria"
UNTRACED = "trace/untraced-task"
STATUS_CONFLICT = "trace/status-conflict"
RETIRED_REFERENCE = "trace/retired-reference"
