from uuid import uuid4

import pytest


@pytest.fixture
def limited(settings):
    """Turns rate limits on, and gives an address that has spent nothing."""
    settings.RATE_LIMITS = True
    return lambda: f"address-{uuid4().hex}"


@pytest.fixture
def sends_email(settings):
    settings.EMAIL_URL = "memorymail://"
