import pytest

from tests.support.page_fixtures import *  # noqa: F403
from tests.support.pocket import StaticHost, build_site, phone_at


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site):
    with StaticHost(site) as serving:
        yield serving


@pytest.fixture
def phone(browser, host):
    made = phone_at(browser, host)
    yield made
    made.forgive_refusals()
    made.context.close()
    assert made.errors == []
