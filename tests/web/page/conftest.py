import pytest

from tests.web.browsing import Person, browser, visit
from tests.web.conftest import serve, stack, watch

__all__ = ["browser", "serve", "stack", "visit", "watch"]


@pytest.fixture
def sit(visit):
    """Opens a seat's link."""
    return lambda link, *screen, **more: Person(visit(link, *screen, **more))
