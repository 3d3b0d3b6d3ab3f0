from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from zaip_lint.model.lines import LineTable
from zaip_lint.parsing import markdown_blocks

PIECES = [
    "a",
    " ",
    "\t",
    "\n",
    "\n",
    "\r\n",
    "-",
    "=",
    "*",
    "_",
    "- ",
    "1. ",
    "> ",
    ">",
    "***",
    "---",
    "# ",
    "a|b\n-|-",
]
PIECES += ["```", "~~~", "<!--", "-->", "**a**"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_leaving_out_idle_rules_changes_no_block(text):
    quick = markdown_blocks.read_blocks(LineTable(text), 0, True)
    with mock.patch.object(markdown_blocks, "_idle_rules", return_value=()):
        assert quick == markdown_blocks.read_blocks(LineTable(text), 0, True)
