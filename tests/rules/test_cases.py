import pytest

from tests.support import CHECKOUT
from zaip_lint.testing import load_cases

CASES = load_cases(CHECKOUT / "tests" / "cases")


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case(case):
    case.run()
