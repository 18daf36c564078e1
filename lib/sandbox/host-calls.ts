import type { HostCalls, SocketEvent } from './bridge.ts';
import { nameCallee } from './callee.ts';
import { localise } from './locale.ts';
import type { Modules } from './modules.ts';
import { MAX_ERROR_CHARACTERS, MAX_FRAMES, type ProgramHost, type Socket, type Timer } from './program.ts';
import type { PromiseCalls } from './promise-calls.ts';
import { resolveRelative } from './resolve.ts';
import type { SourceFiles } from './source.ts';
import { studentFrames } from './stack-frames.ts';

export interface GuestInbox {
  timer(id: number): void;
  socket(id: number, event: SocketEvent, bytes?: Uint8Array): void;
}

const MAX_DELAY_MS = 2 ** 31;

/** The student can patch anything inside the sandbox, so no argument is taken on trust. */
export function createHostCalls(
  host: ProgramHost,
  files: SourceFiles,
  modules: Modules,
  inbox: GuestInbox,
): Omit<HostCalls, keyof PromiseCalls> {
  const timers = new Map<number, Timer>();
  const sockets = new Map<number, Socket>();
  const isOwnFile = (file: string) => Object.hasOwn(files, file);

  return {
    write: (isError, text) => host.write(isError ? 'stderr' : 'stdout', String(text)),
    setTimer(id, delayMs, keepsAlive) {
      const limit = host.budget.spend('tasks');
      if (limit) return host.trip(limit);
      timers.get(id)?.cancel();
      const timer = host.setTimer(delayMs > 0 ? Math.min(Math.floor(delayMs), MAX_DELAY_MS) : 0, () => {
        timers.delete(id);
        inbox.timer(id);
      });
      timer.keepAlive(Boolean(keepsAlive));
      timers.set(id, timer);
    },
    keepAlive: (id, keeps) => timers.get(id)?.keepAlive(Boolean(keeps)),
    clearTimer(id) {
      timers.get(id)?.cancel();
      timers.delete(id);
    },
    connect(id, port) {
      const socket = host.connect(Number(port), {
        connected: () => inbox.socket(id, 'connected'),
        data: (bytes) => inbox.socket(id, 'data', bytes),
        closed: (how) => inbox.socket(id, how),
      });
      sockets.set(id, socket);
    },
    send(id, bytes) {
      if (bytes instanceof Uint8Array) sockets.get(id)?.send(bytes);
    },
    noteCall(id, channel, file, line) {
      sockets.get(id)?.noteCall(channel, line > 0 && isOwnFile(file) ? { file, line: Number(line) } : undefined);
    },
    closeSocket(id) {
      sockets.get(id)?.close();
      sockets.delete(id);
    },
    exit: (code) => host.exit(code & 0xff),
    crash(name, message, stack) {
      const frames = studentFrames(String(stack).slice(0, 10 * MAX_ERROR_CHARACTERS))
        .filter(({ file }) => isOwnFile(file))
        .slice(0, MAX_FRAMES);
      if (name === 'RangeError' && message === 'Maximum call stack size exceeded') return host.trip('stack', frames[0]);
      if (name === 'InternalError' && /out of memory|string too long/.test(message))
        return host.trip('memory', frames[0]);
      const error = {
        name: String(name).slice(0, 100),
        message: String(message).slice(0, MAX_ERROR_CHARACTERS),
        frames,
      };
      host.exit(1, nameCallee(error, files[frames[0]?.file ?? ''] ?? ''));
    },
    localise(request) {
      try {
        return localise(String(request));
      } catch (error) {
        // Its stack would show the host's files.
        throw Object.assign(new RangeError(error instanceof Error ? error.message : String(error)), {
          stack: undefined,
        });
      }
    },
    readFile: (path) => modules.read(String(path)),
    resolve: (from, specifier) => resolveRelative(files, String(from), String(specifier)),
    compile: (path) => modules.compileCommonJs(String(path)),
    compileBundle: (name) => modules.compileBundle(String(name)),
  };
}
