"""`make run` and `make test` need no compiler: the lock file has a wheel for every machine."""

import tomllib

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from tests.support.server import ROOT

PACKAGES = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
# These build without a compiler, because they are pure Python.
NEED_NO_WHEEL = {"mastermind", "http-ece"}


def debian_12(machine):
    return [f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 37)] + [
        f"manylinux{year}_{machine}" for year in (1, 2010, 2014)
    ]


MACHINES = {
    "Debian 12": ("linux", "x86_64", debian_12("x86_64")),
    "Debian 12 on ARM": ("linux", "aarch64", debian_12("aarch64")),
    "Intel Mac": ("darwin", "x86_64", list(mac_platforms((13, 0), "x86_64"))),
    "ARM Mac": ("darwin", "arm64", list(mac_platforms((14, 0), "arm64"))),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
}


def installed_on(environment):
    """The locked packages that uv installs there, with the development tools."""
    found, waiting = {}, [{"name": "mastermind"}]
    while waiting:
        wanted = waiting.pop()
        if "marker" in wanted and not Marker(wanted["marker"]).evaluate(environment):
            continue
        named = (package for package in PACKAGES if package["name"] == wanted["name"])
        (package,) = (p for p in named if wanted.get("version") in (None, p["version"]))
        for extra in wanted.get("extra", []):
            waiting += package["optional-dependencies"][extra]
        if package["name"] not in found:
            found[package["name"]] = package
            waiting += package.get("dependencies", [])
            waiting += package.get("dev-dependencies", {}).get("dev", [])
    return found


@pytest.mark.parametrize("machine", MACHINES)
def test_nothing_has_to_be_compiled(machine):
    system, processor, platforms = MACHINES[machine]
    missing = []
    for minor in range(11, 16):
        python, name = (3, minor), f"cp3{minor}"
        usable = {
            *cpython_tags(python, [name], platforms),
            *compatible_tags(python, name, platforms),
        }
        environment = {
            "sys_platform": system,
            "os_name": "nt" if system == "win32" else "posix",
            "platform_machine": processor,
            "python_full_version": f"3.{minor}.0",
        }
        packages = installed_on(environment)
        assert {"django", "autobahn", "psycopg-binary", "pytest"} <= set(packages)
        for package in (packages[name] for name in set(packages) - NEED_NO_WHEEL):
            files = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", []))
            if not any(parse_wheel_filename(file)[3] & usable for file in files):
                missing.append(f"{package['name']} on 3.{minor}")
    assert missing == []


def test_the_lock_file_names_only_the_public_index():
    files = [file for p in PACKAGES for file in [*p.get("wheels", []), p.get("sdist")] if file]
    assert {file["url"].split("/")[2] for file in files} == {"files.pythonhosted.org"}
