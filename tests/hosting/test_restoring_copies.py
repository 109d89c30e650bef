"""A backup is restored in whatever form the host has kept it."""

import shutil
import zipfile
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from typer.testing import CliRunner

from mastermind_site.backups import archive
from mastermind_site.backups.databases import sqlite_uri
from mastermind_site.cli import app
from tests.hosting.test_backups import change, files_in, mastermind, site  # noqa: F401


def unzipped(backup, name="Friday"):
    folder = backup.parent / "downloads" / name
    shutil.unpack_archive(backup, folder, "zip")
    return folder


def zipped_again(backup):
    """As macOS does it, with a folder of its own beside the real one."""
    folder, again = unzipped(backup), backup.with_name("again.zip")
    with zipfile.ZipFile(again, "w") as new:
        for file in folder.iterdir():
            new.writestr(f"__MACOSX/Friday/._{file.name}", "Finder's notes")
            new.write(file, f"Friday/{file.name}")
    return again


FORMS = {
    "folder": unzipped,
    "folder in a folder": lambda backup: unzipped(backup).parent,
    "new zip": zipped_again,
}


@pytest.mark.slow
@pytest.mark.parametrize("form", [*FORMS, "standard input"])
def test_it_is_restored(site, form):  # noqa: F811
    change(site, 1)
    file = FORMS[form](site.backup) if form in FORMS else "-"
    done = CliRunner().invoke(app, ["restore", str(file)], input=site.backup.read_bytes())
    assert done.exit_code == 0, done.output
    # The name is unique, so this would fail if the row were still there.
    change(site, 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / archive.KEY).unlink(), "lacks the file secret_key"),
        (lambda folder: (folder / archive.KEY).write_text(""), "damaged"),
        (lambda folder: (folder / archive.DATABASE).write_text(""), "damaged"),
        (lambda folder: shutil.copytree(folder, folder.with_name("Monday")), "holds 2 backups"),
    ],
)
def test_a_folder_that_is_not_one_whole_backup_changes_nothing(site, spoil, cause):  # noqa: F811
    spoil(folder := unzipped(site.backup))
    before = files_in(site.data)
    code, said = mastermind("restore", folder.parent)
    assert (code, cause in said, files_in(site.data)) == (1, True, before), said


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\class 4\copy"), "file:////nas/class%204/copy"),
        (PureWindowsPath(r"C:\site\copy"), "file:///C:/site/copy"),
        (PurePosixPath("/site/what?"), "file:///site/what%3F"),
    ],
)
def test_sqlite_is_given_no_host_in_a_uri(path, uri):
    assert sqlite_uri(path) == uri
