"""Where a program blocks, and so where virtual time passes."""
import select
import sys
import threading
import time

from . import host, sockets


def wait(seconds, is_awaited):
    for kind, number, *data in host.wait(seconds, is_awaited):
        sockets.by_number[number].hear(kind, *data)


def _sleep(seconds):
    if seconds < 0:
        raise ValueError('sleep length must be non-negative')
    until = time.monotonic() + seconds
    wait(seconds, True)
    while (left := until - time.monotonic()) > 0.0005:
        wait(left, True)


def is_heartbeat(callback):
    return getattr(callback, '__module__', None) == 'pika.heartbeat'


def _real_wait(caller, timeout):
    """
    pika wakes every five seconds, and for heartbeats, even with nothing to do. Were those waits awaited, a consumer
    would never count as idle. So its timers are read, to wait for just the next and to tell whose it is.
    """
    try:
        timers = [timer for timer in caller._get_wait_seconds.__self__._timer._timeout_heap if timer.callback]
    except AttributeError:
        return timeout, True
    if timeout >= caller._MAX_POLL_TIMEOUT:
        timeout = min((timer.deadline - time.monotonic() for timer in timers), default=None)
    return timeout, timeout == 0 or not all(is_heartbeat(timer.callback) for timer in timers)


def ready(readers, writers):
    def socket_of(given):
        return sockets.by_number[given if isinstance(given, int) else given.fileno()]

    return [r for r in readers if socket_of(r).is_readable], [w for w in writers if socket_of(w).is_writable], []


def _select(readers, writers, others, timeout=None):
    if not any(ready(readers, writers)):
        wait(*_real_wait(sys._getframe(1).f_locals.get('self'), timeout))
    return ready(readers, writers)


def _start(thread):
    """pika looks names up on a timer of zero, which can as well run at once."""
    if getattr(thread, 'interval', None) != 0:
        raise RuntimeError("can't start new thread: the sandbox has none")
    thread.function(*thread.args, **thread.kwargs)


def install():
    time.sleep = _sleep
    select.select = _select
    for name in ('poll', 'epoll', 'kqueue'):
        vars(select).pop(name, None)
    threading.Thread.start = _start
