"""A pytest plugin that keeps only the tests that use Django's test database."""


def pytest_collection_modifyitems(items):
    items[:] = [
        item
        for item in items
        if item.get_closest_marker("django_db")
        or {"db", "transactional_db"} & set(item.fixturenames)
    ]
