import pytest

from tests.support import postgres


@pytest.fixture
def database_url(request, database_url):
    return postgres.url_for(request, database_url)
