import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.support.club import club  # noqa: F401


@pytest.fixture
def boss(club):  # noqa: F811
    """A superuser's browser."""
    client = Client()
    client.force_login(User.objects.create_superuser("boss"))
    return client
