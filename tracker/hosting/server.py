"""The web server's processes, and the job worker that runs beside them where there is no Redis."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from threading import Thread

import uvicorn
from django.conf import settings
from django.db import connections
from django.urls import get_resolver

from tracker.common.errors import RefusalError
from tracker.hosting import gateway, locks

EVERYWHERE = "0.0.0.0"
# A full club keeps one process too busy.
USUAL_WORKERS = min(2, os.cpu_count() or 1)
BACKLOG = 2048
# The most that macOS allows. It starts programs with 256, and each connection is one.
OPEN_FILES = 10_240
# How long requests under way get to finish.
STOPPING_SECONDS = 2


def listen(host: str, port: int) -> socket.socket:
    """Opens the port. It stays open from here on, so of two servers that start together only one gets it."""
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except OSError as error:
        cause = (
            "another program is using it" if error.errno == errno.EADDRINUSE else str(error.strerror).partition(" (")[0]
        )
        raise RefusalError("port", f"Port {port} cannot be opened: {cause}. Choose another with --port.") from error
    gateway.tune(listener)
    return listener


def serve(listener: socket.socket, workers: int, on_ready: Callable[[], None]) -> None:
    """Serves until Ctrl+C, a signal to end, or the closing of the terminal. A process that dies is replaced."""
    raise_open_file_limit()
    # Linux's default since Python 3.14. It shares nothing that is loaded here, and fails in a deep temporary folder.
    if multiprocessing.get_start_method() == "forkserver":
        multiprocessing.set_start_method("fork", force=True)
    # Loaded before forking, so that the processes share the memory and answer at once.
    get_resolver().reverse_dict  # noqa: B018
    import_module("tracker.wsgi")
    gc.freeze()
    # On Windows, only one process at a time can wait on a socket.
    count = 1 if sys.platform == "win32" else workers
    with locks.running():
        connections.close_all()
        signals = _note_stop_signals()
        web, worker = [_start_web(listener) for _ in range(count)], None
        try:
            on_ready()
            while not _is_stopped_after(0.25, signals):
                web = [process if process.is_alive() else _start_web(listener) for process in web]
                if not settings.REDIS_URL and (worker is None or worker.poll() is not None):
                    worker = _start_worker()
        finally:
            listener.close()
            _stop(web, worker)


def raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _note_stop_signals() -> list[int]:
    """Returns a list to which each signal to stop is added."""
    received: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # Under nohup, the terminal is meant to close.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, lambda number, _frame: received.append(number))
    return received


def _is_stopped_after(seconds: float, signals: list[int]) -> bool:
    # A plain sleep, since on Windows Ctrl+C does not interrupt a wait for a lock or a process.
    time.sleep(seconds)
    return bool(signals)


def _start_web(listener: socket.socket) -> multiprocessing.Process:
    process = multiprocessing.Process(target=_answer_requests, args=[listener])
    process.start()
    return process


def _answer_requests(listener: socket.socket) -> None:
    """The life of one web process."""
    # Ctrl+C reaches every process of the terminal, and uvicorn raises it again once it has stopped.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()
    # A thread that returns from the database waits this long for a busy one, and may hold a lock meanwhile.
    sys.setswitchinterval(0.001)
    config = uvicorn.Config(
        gateway.Gateway(import_module("tracker.wsgi").application),
        interface="asgi3",
        http=gateway.Connection,
        loop="asyncio",
        ws="none",
        lifespan="off",
        backlog=BACKLOG,
        # The settings say whose forwarded headers to trust.
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
        timeout_keep_alive=settings.STALL_SECONDS,
        timeout_graceful_shutdown=STOPPING_SECONDS,
    )
    uvicorn.Server(config).run([listener])


def _end_with_parent() -> None:
    """Exits when the parent does, so that a killed `serve` leaves nothing behind to hold the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, "-P", "-m", "tracker", "work", "--attached"], stdin=subprocess.PIPE)


def _stop(web: list[multiprocessing.Process], worker: subprocess.Popen[bytes] | None) -> None:
    for process in web:
        process.terminate()
    if worker:
        worker.terminate()
        worker.communicate()
    deadline = time.monotonic() + STOPPING_SECONDS + 1
    for process in web:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
        process.join()
