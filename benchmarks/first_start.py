"""A new site's first start, against its second. The target is 1.7 times."""

import argparse
import os
import socket
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import psutil

from benchmarks import sites

TARGET = 1.7
PATIENCE = 120


def start(directory: Path) -> tuple[float, float]:
    """Return the seconds until the home page answers, and the server's processor time by then."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*sites.MASTERMIND, "serve", "--port", str(port)]
    settings = os.environ | sites.environment(directory)
    with httpx.Client(trust_env=False, timeout=PATIENCE) as http:
        began = time.perf_counter()
        with subprocess.Popen(command, env=settings, stdout=subprocess.DEVNULL) as server:
            try:
                while server.poll() is None and time.perf_counter() - began < PATIENCE:
                    try:
                        http.get(f"http://127.0.0.1:{port}/").raise_for_status()
                    except httpx.ConnectError:
                        time.sleep(0.03)
                        continue
                    used = psutil.Process(server.pid).cpu_times()
                    return time.perf_counter() - began, used.user + used.system
            finally:
                server.terminate()
    raise SystemExit("The server did not start.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    pairs = []
    for _ in range(parser.parse_args().repeats):
        with TemporaryDirectory() as data:
            pairs.append((start(Path(data)), start(Path(data))))
    ratios = []
    for index, name in enumerate(("Until a page answers", "Processor time")):
        times = [(first[index], second[index]) for first, second in pairs]
        ratios.append(median(first / second for first, second in times))
        first, second = map(median, zip(*times, strict=True))
        print(f"{name}: {first:.2f} s, then {second:.2f} s: {ratios[-1]:.2f} × (target {TARGET})")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
