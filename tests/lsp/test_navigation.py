from markdown_it import MarkdownIt

from tests.support import record

REQUIREMENTS = ".agents/requirements/checkout.md"


def places(editor, method, file, marked, **params):
    return [editor.place(location) for location in editor.ask(method, file, marked, **params)]


def test_definition_from_a_link_and_from_prose(any_editor, root):
    editor, task = any_editor, record(root, "TASK-0004")
    editor.type(task, "Two write", "😀😀😀😀 é AC-PAY-002-01 two write")
    editor.type(root / REQUIREMENTS, "# Checkout", "# Checkout\n")
    assert places(editor, "definition", task, "[REQ-‸PAY-002]") == ["checkout.md:28 REQ-PAY-002"]
    for marked in ("‸AC-PAY-002-01", "AC-PAY-002-01‸"):
        assert places(editor, "definition", task, marked) == ["checkout.md:30 AC-PAY-002-01"]
    assert places(editor, "definition", task, "‸é AC") == []


def test_definition_shows_both_of_two_and_works_in_a_file_that_does_not_parse(editor, root):
    task = record(root, "TASK-0004")
    editor.type(task, "risk: standard", "risk: [")
    editor.type(record(root, "TASK-0003"), "id: TASK-0003", "id: TASK-0002")
    assert places(editor, "definition", task, "‸TASK-0002") == [
        "TASK-0002.md:3 TASK-0002",
        "TASK-0003.md:3 TASK-0002",
    ]


def test_references_are_links_and_mentions(any_editor, root):
    editor, task = any_editor, record(root, "TASK-0004")
    editor.type(task, "Two write", "😀 é See CHG-0003, not CHG-00031. Two write")
    uses = ["TASK-0004.md:5 CHG-0003", "TASK-0004.md:14 CHG-0003"]
    for wanted, definition in ((False, []), (True, ["CHG-0003.yaml:2 CHG-0003"])):
        found = places(editor, "references", task, "See ‸CHG", context={"includeDeclaration": wanted})
        assert found == definition + uses


def paragraphs(editor, file, marked):
    """The hover as a reader sees it, given that it holds no markup but the bold ID."""
    tokens = (
        MarkdownIt().enable("strikethrough").parse(editor.ask("hover", file, marked)["contents"]["value"])
    )
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {token.type for token in tokens} == {"paragraph_open", "inline", "paragraph_close"}
    assert [t.type for line in inlines for t in line if t.type != "text"] == ["strong_open", "strong_close"]
    return ["".join(token.content for token in line) for line in inlines]


def test_hover_says_what_proof_is_missing(any_editor, root):
    editor, change, task = any_editor, record(root, "CHG-0003"), record(root, "TASK-0004")
    editor.type(change, "[TASK-0004]", "[😀é, TASK-0004]")
    title, status, has, *needs = paragraphs(editor, change, "‸TASK-0004")
    assert (title, status) == ("TASK-0004 Send receipts", "Task, in-progress")
    assert has == "Proof (standard, elevated (2 write scopes)): has 0 Validations and 0 Evidence"
    assert "3 Validations" in needs[0]
    assert editor.covered(change, editor.ask("hover", change, "‸TASK-0004")["range"]) == "TASK-0004"
    assert paragraphs(editor, task, "‸TASK-0002")[-1].endswith("; complete")
    assert paragraphs(editor, task, "‸REQ-PAY-002")[-2:] == [
        "Taken by TASK-0004 (in-progress)",
        "TASK-0004 has not proven AC-PAY-002-01",
    ]
    assert paragraphs(editor, root / REQUIREMENTS, "‸AC-PAY-001-01")[-1] == "Taken by TASK-0002 (done)"
    assert editor.ask("hover", task, "Two ‸write") is None


def test_hover_does_not_take_contradicted_proof_for_proof(editor, root):
    editor.type(record(root, "VAL-0007"), "tests: [", "tests: [nothing] # [")
    task = record(root, "TASK-0003")
    assert paragraphs(editor, task, "id: ‸TASK")[2:] == [
        "Proof (lite): has 1 Validation and 1 Evidence",
        "Needs sound proof in place of VAL-0007",
    ]
    assert paragraphs(editor, task, "‸REQ-CART-002")[-1] == "TASK-0003 has not proven AC-CART-002-01"


def test_hover_keeps_a_title_as_text(editor, start, root):
    title = "<img src=x> [run](command:x) *now* `a` ![](http://a.example) $(zap) &amp;"
    task = record(root, "TASK-0004")
    plain = start(root, capabilities={})
    for each in (editor, plain):
        each.type(task, "Send receipts", f"'{title}'")
    assert paragraphs(editor, task, "id: ‸TASK")[0] == f"TASK-0004 {title}"
    contents = plain.ask("hover", task, "id: ‸TASK")["contents"]
    assert (contents["kind"], contents["value"].split("\n")[0]) == ("plaintext", f"TASK-0004 {title}")


def test_symbols_are_found_by_id_or_title(any_editor, root):
    def found(query):
        symbols = any_editor.request("workspace/symbol", query=query)
        return [(symbol["name"], any_editor.place(symbol["location"])) for symbol in symbols]

    any_editor.set(record(root, "CHG-0003"), "{source: 😀é, id: CHG-0003, title: Mail}")
    assert found("chg-0003") == [("CHG-0003 Mail", "CHG-0003.yaml:1 CHG-0003")]
    assert found("receipts send") == [("TASK-0004 Send receipts", "TASK-0004.md:3 TASK-0004")]
    assert [name[:3] for name, _ in found("re")][:2] == ["REL", "REQ"]
    assert len(found("")) > 60
