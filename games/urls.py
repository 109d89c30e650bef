from importlib import import_module
from pkgutil import iter_modules

from games import views

urlpatterns = [
    pattern
    for module in iter_modules(views.__path__)
    for pattern in getattr(import_module(f"games.views.{module.name}"), "urlpatterns", [])
]
