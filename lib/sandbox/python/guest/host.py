"""The one way out: a device that takes the moves of lib/sandbox/traffic/moves.ts, as JSON."""
import json
import math
import os
import sys

FOLDER = '/lab/'

_device = 3  # /dev/warren, which the host opens before every run.
_encode = json.JSONEncoder(separators=(',', ':')).encode
_decode = json.JSONDecoder().decode


def _reply():
    return _decode(b''.join(iter(lambda: os.read(_device, 65536), b'')).decode())


def launch():
    os.write(_device, b'launch')
    return _reply()


def move(*parts):
    os.write(_device, _encode(parts).encode())


def wait(seconds, is_awaited):
    """Returns what happened to the sockets. Even the shortest wait takes time, so that polling cannot stop the clock."""
    move('wait', None if seconds is None else max(1, math.ceil(round(min(seconds, 1e9) * 1000, 2))), is_awaited)
    return _reply()


def site(file, line):
    return {'file': file[len(FOLDER):], 'line': line or 1} if file and file.startswith(FOLDER) else None


def call_site():
    """The student's innermost line."""
    frame = sys._getframe(1)
    while frame and not frame.f_code.co_filename.startswith(FOLDER):
        frame = frame.f_back
    return frame and site(frame.f_code.co_filename, frame.f_lineno)
