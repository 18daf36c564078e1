"""asyncio's own event loop, on the sandbox's sockets and virtual time. Pyodide's would hand its work to JavaScript."""
import asyncio
import selectors

from . import sockets, waiting

# A loop that always has something to run still has to hear from the broker.
POLLS_BEFORE_WAITING = 100


class _Selector(selectors.SelectSelector):
    def __init__(self, timers):
        super().__init__()
        self.timers = timers
        self.polls = 0

    def _select(self, readers, writers, others, timeout):
        self.polls = self.polls + 1 if timeout == 0 else 0
        if self.polls % POLLS_BEFORE_WAITING == 0 and not any(waiting.ready(readers, writers)):
            callbacks = [timer._callback for timer in self.timers() if not timer.cancelled()]
            waiting.wait(timeout, timeout == 0 or not all(map(waiting.is_heartbeat, callbacks)))
        return waiting.ready(readers, writers)


class EventLoop(asyncio.selector_events.BaseSelectorEventLoop):
    def __init__(self):
        super().__init__(_Selector(lambda: self._scheduled))
        self._clock_resolution = 0.0005

    async def getaddrinfo(self, host, port, **options):
        return sockets.getaddrinfo(host, port, **options)

    def _no_effect(self):
        """With no threads or signals, nothing needs to wake the loop."""

    _make_self_pipe = _close_self_pipe = _write_to_self = _no_effect


class _Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = EventLoop


def install():
    asyncio._set_running_loop(None)
    asyncio.events._event_loop_policy = _Policy()
    asyncio.run = asyncio.runners.run
    asyncio.EventLoop = asyncio.SelectorEventLoop = EventLoop
