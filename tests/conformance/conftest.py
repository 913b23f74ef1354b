import pytest

pytest.register_assert_rewrite("tests.conformance.laws")


@pytest.fixture
def long_run(pytestconfig):
    return pytestconfig.getoption("--hypothesis-profile", None) == "long"
