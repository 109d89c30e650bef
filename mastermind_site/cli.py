"""The `mastermind` command. Django is imported only by the subcommands that need it."""

import os
from typing import Annotated

import typer

from games.terminal.assist import assist
from games.terminal.play import play
from games.terminal.solve import solve
from mastermind_site import USERS_ENVIRONMENT, event_loop
from mastermind_site.backups.commands import backup, restore

# These commands may be run before `serve` has created the tables.
NEED_TABLES = {
    "createsuperuser",
    "changepassword",
    "dumpdata",
    "export_games",
    "fill_demo",
    "purge",
}

app = typer.Typer(
    help="Play Mastermind: on a site of your own, or here in the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        from mastermind_site import release

        print(f"mastermind {release.VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    if context.invoked_subcommand == "solve":
        os.environ.clear()
        os.environ.update(USERS_ENVIRONMENT)


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    url: Annotated[
        str, typer.Option(help="The public address, for every link.", show_default="MASTERMIND_URL")
    ] = "",
) -> None:
    """Run the site."""
    if url:
        from mastermind_site import environment

        os.environ["MASTERMIND_URL"] = url
        environment.origin("MASTERMIND_URL", called="--url")
    _choose_settings()
    event_loop.install()
    from mastermind_site import server

    server.run(host, port)


for command in (backup, restore, play, solve, assist):
    app.command()(command)


@app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    add_help_option=False,
)
def manage(context: typer.Context) -> None:
    """Run one of Django's management commands, such as createsuperuser."""
    run_django(["mastermind manage", *context.args])


def run_django(argv: list[str]) -> None:
    _choose_settings()
    from django.core.management import execute_from_command_line

    if len(argv) > 1 and argv[1] in NEED_TABLES:
        from mastermind_site import startup

        startup.make_first_tables()
    if argv[1:2] == ["migrate"]:
        from mastermind_site import startup

        startup.back_up_before_migrating()
    execute_from_command_line(argv)


def _choose_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mastermind_site.settings")


def main() -> None:
    app()
