"""Sockets that reach the broker, and the pair with which pika wakes its own loop."""
import binascii
import errno
import os
import socket

from . import host

LOOPBACK = '127.0.0.1'

by_number = {}
_listening = {}


def _error(code):
    return OSError(code, os.strerror(code))


class Socket:
    def __init__(self, family=socket.AF_INET, type=socket.SOCK_STREAM, proto=0, fileno=None):
        self.family, self.type, self.proto = family, type, proto
        self.number = 1000 + len(by_number)
        by_number[self.number] = self
        self.state = 'new'
        self.port = self.number
        self.inbox = bytearray()
        self.twin = None
        self.backlog = []

    @property
    def is_readable(self):
        return bool(self.inbox) or self.state in ('end', 'reset', 'refused')

    @property
    def is_writable(self):
        return self.state not in ('new', 'connecting')

    def hear(self, kind, data=None):
        if kind == 'data':
            self.inbox += binascii.a2b_base64(data)
        elif self.state != 'closed':
            self.state = kind

    def connect(self, address):
        self.port = address[1]
        if self.port in _listening:
            self.twin = Socket()
            self.twin.twin = self
            self.state = self.twin.state = 'connected'
            _listening[self.port].backlog.append(self.twin)
            return
        self.state = 'connecting'
        host.move('connect', self.number, self.port)
        raise _error(errno.EINPROGRESS)

    def send(self, data, flags=0):
        if self.state not in ('connected', 'end'):
            raise _error(errno.ECONNRESET if self.state == 'reset' else errno.ENOTCONN)
        if self.twin:
            self.twin.inbox += data
        else:
            host.move('send', self.number, binascii.b2a_base64(data, newline=False).decode(), host.call_site())
        return len(data)

    def recv(self, size, flags=0):
        data = bytes(self.inbox[:size])
        del self.inbox[:size]
        if data or self.state == 'end':
            return data
        raise _error(errno.ECONNRESET if self.state == 'reset' else errno.EAGAIN)

    def close(self):
        if self.state not in ('new', 'closed') and not self.twin:
            host.move('close', self.number)
        self.state = 'closed'

    def listen(self, backlog=0):
        _listening[self.port] = self

    def accept(self):
        return self.backlog.pop(0), self.getsockname()

    def getsockopt(self, level, option):
        return errno.ECONNREFUSED if option == socket.SO_ERROR and self.state == 'refused' else 0

    def getsockname(self):
        return LOOPBACK, self.number

    def getpeername(self):
        return LOOPBACK, self.port

    def fileno(self):
        return self.number

    def __repr__(self):
        return f'<socket to {LOOPBACK}:{self.port}>'

    def _no_effect(self, *args):
        pass

    bind = setblocking = settimeout = setsockopt = shutdown = _no_effect


def getaddrinfo(host, port, family=0, type=0, proto=0, flags=0):
    if host not in ('localhost', LOOPBACK, '::1'):
        raise socket.gaierror(socket.EAI_NONAME, 'Name or service not known: the sandbox reaches only localhost')
    return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, '', (LOOPBACK, port))]


def install():
    socket.socket = Socket
    socket.getaddrinfo = getaddrinfo
