"""Says by name what the sandbox does not have."""
import sys

OTHER_CLIENTS = ('aio_pika', 'aiormq', 'aioamqp', 'aiorabbit', 'asynqp')


def about_module(name):
    package = name.partition('.')[0]
    if package in OTHER_CLIENTS:
        return "The sandbox's one AMQP client is pika."
    return '' if package in sys.modules else "The sandbox has pika, Python's standard library and your own files."
