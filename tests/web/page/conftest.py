import pytest

from tests.web.browsing import Person


@pytest.fixture
def sit(visit):
    """Opens a seat's link."""
    return lambda link, *screen, **more: Person(visit(link, *screen, **more))
