"""Says by name what the sandbox does not have."""
import asyncio
import sys

NO_ASYNCIO = 'asyncio is not available in the sandbox. Use pika.BlockingConnection, with ordinary functions.'
ASYNCIO_CLIENTS = ('aio_pika', 'aiormq', 'aioamqp', 'aiorabbit', 'asynqp')


def about_module(name):
    package = name.partition('.')[0]
    if package in ASYNCIO_CLIENTS:
        return f'It needs asyncio, and {NO_ASYNCIO}'
    return '' if package in sys.modules else "The sandbox has pika, Python's standard library and your own files."


def _refuse(*args, **options):
    for coroutine in filter(asyncio.iscoroutine, args):
        coroutine.close()
    raise NotImplementedError(NO_ASYNCIO)


class _NoLoops:
    get_event_loop = new_event_loop = set_event_loop = _refuse


def install():
    """pika imports asyncio, so that has to work. Every way to an event loop is closed."""
    asyncio._set_running_loop(None)
    asyncio.events._event_loop_policy = _NoLoops()
    asyncio.run = asyncio.Runner.run = asyncio.BaseEventLoop.__init__ = _refuse
