import pytest

from tests.support import edit, found, record, shop

TOKEN = "ghp_" + "k3Jd9Qw7Zx1Vb5Nm8Lp2" + "Rt6Yu4Io0As3Df7G"


def secrets_after_printing(root, text, status="approved"):
    validation = record(root, "VAL-0007")
    edit(validation, "status: approved", f"status: {status}")
    edit(validation.with_suffix(".junit.xml"), "</testsuite>", f"<system-out>{text}</system-out></testsuite>")
    return [finding for finding in found(root) if finding.startswith("safety/")]


@pytest.mark.parametrize("status", ["approved", "pending", "superseded"])
def test_a_secret_in_a_pinned_report(tmp_path, status):
    [finding] = secrets_after_printing(shop(tmp_path), TOKEN, status)
    assert "VAL-0007.junit.xml:5" in finding


def test_a_placeholder_in_a_pinned_report(tmp_path):
    assert secrets_after_printing(shop(tmp_path), "ghp_" + "x" * 36) == []


def test_a_report_that_is_also_a_traced_source_is_reported_once(tmp_path):
    root = shop(tmp_path)
    (root / "zaip-lint.toml").write_text('[trace]\nsources = ["**/*.xml"]\n', encoding="utf-8")
    assert len(secrets_after_printing(root, TOKEN)) == 1
