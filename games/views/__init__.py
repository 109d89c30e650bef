"""The pages. Each module holds its own `urlpatterns`."""
