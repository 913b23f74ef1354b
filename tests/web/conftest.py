import logging

import pytest

from tests.web.helpers import Site


@pytest.fixture(scope="module")
def running_site():
    with Site() as site:
        yield site


@pytest.fixture
def site(running_site, caplog):
    logger = logging.getLogger("uvicorn")  # It does not pass its records on to the root.
    logger.addHandler(caplog.handler)
    yield running_site
    logger.removeHandler(caplog.handler)
    assert not [record for record in caplog.get_records("call") if record.exc_info]
