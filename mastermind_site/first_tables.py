"""Giving an empty SQLite database its tables in one step.

SQLite rebuilds a table for most changes to it, so running every migration takes seconds. An empty
database has no rows to carry along, and needs only the tables that the last migration leaves.
A migration must therefore not add rows of its own, or change the schema with raw SQL.
"""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def create() -> None:
    """Create the tables if there are none. Call `migrate` next, for permissions and groups."""
    if connection.vendor != "sqlite" or connection.introspection.table_names():
        return
    loader, recorder = MigrationLoader(None), MigrationRecorder(connection)
    models = loader.project_state().apps.get_models()
    # This is one transaction, so a process that is killed leaves the database empty.
    with connection.schema_editor(atomic=True) as editor:
        editor.create_model(recorder.Migration)
        for model in models:
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name) for app, name in sorted(loader.graph.nodes)
        )
