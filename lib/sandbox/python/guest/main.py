"""Runs the student's program as `python FILE ARGS` would. Everything above `main` happens once, before the image is taken."""
import builtins
import gc
import io
import os
import random
import ssl  # It subclasses the real socket, so it has to come before that is replaced.
import sys
import traceback
import types

from . import error_numbers, event_loop, host, lacking, sockets, waiting

error_numbers.install()
event_loop.install()
sockets.install()
waiting.install()

# Compiling these for every run would cost more than the run.
import argparse, base64, csv, dataclasses, datetime, decimal, encodings.idna, gzip, hashlib, pathlib, typing, uuid
import pika

MAX_FRAMES = 10


class Output(io.TextIOBase):
    encoding = 'utf-8'

    def __init__(self, stream):
        self.stream = stream
        self.pending = ''

    def write(self, text):
        self.pending += text
        if self.pending.endswith('\n') or len(self.pending) > 8192:
            self.flush()
        return len(text)

    def flush(self):
        text, self.pending = self.pending, ''
        if text:
            host.move('write', self.stream, text)


def _describe(error):
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    message = str(error) or repr(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename, error.lineno))
        message = error.msg
    elif isinstance(error, ModuleNotFoundError) and (advice := lacking.about_module(error.name or '')):
        message = f'{error}. {advice}'
    elif isinstance(error, (AttributeError, NameError, ImportError)):
        # Only this form has Python's "Did you mean".
        message = list(traceback.TracebackException.from_exception(error).format_exception_only())[-1].partition(': ')[2].strip()
    frames = [site for place in reversed(places) if (site := host.site(*place))]
    return {'name': type(error).__name__[:100], 'message': message[:2000], 'frames': frames[:MAX_FRAMES]}


def _execute(path):
    module = sys.modules['__main__'] = types.ModuleType('__main__')
    module.__file__, module.__builtins__ = path, builtins
    try:
        with open(path, 'rb') as source:
            code = compile(source.read(), path, 'exec')
        exec(code, vars(module))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return 'exit', (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 'exit', 1
    except (RecursionError, MemoryError) as error:
        return 'trip', 'stack' if isinstance(error, RecursionError) else 'memory'
    except BaseException as error:
        return 'exit', 1, _describe(error)
    return 'exit', 0


def main():
    launch = host.launch()
    path = host.FOLDER + launch['entry']
    os.environ.update(launch.get('env', {}))
    sys.argv = [launch['entry'], *launch.get('args', [])]
    sys.path.insert(0, os.path.dirname(path))
    random.seed()
    ending = _execute(path)
    for output in OUTPUTS:
        output.flush()
    host.move(*ending)


OUTPUTS = sys.stdout, sys.stderr = Output('stdout'), Output('stderr')
sys.stdin = io.StringIO()
sys.setrecursionlimit(500)
gc.collect()
gc.freeze()
