"""A pytest plugin with which a skipped test fails. `.ci/run` turns it on."""

import pytest


def _refusing_a_skip(report):
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"In CI, a skip is a failure. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _refusing_a_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refusing_a_skip((yield))
