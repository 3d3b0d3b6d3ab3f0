import pytest

from tests.support import CHECKOUT, registry
from zaip_lint.api import Need
from zaip_lint.testing import load_cases

CASES = load_cases(CHECKOUT / "tests" / "cases")


@pytest.mark.parametrize("case", CASES, ids=str)
def test_case(case):
    case.run()


def test_every_rule_has_a_case_that_fires_and_a_near_miss():
    # These need a huge file or a secret. Like those that need git or a report, they have their own tests.
    elsewhere = {"agentlab/too-large", "safety/secret"}
    for rule in registry().rules.values():
        if rule.name not in elsewhere and set(rule.needs) <= {Need.BASE}:
            assert {case.fires for case in CASES if case.rule == rule.name} == {True, False}, rule.name
