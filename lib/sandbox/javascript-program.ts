import { EvalFlags, JSException, JSValueHandle, type QuickJS } from 'quickjs-wasi';
import { type GuestCalls, type Launch as GuestLaunch, HOST_CALLS, type HostCalls } from './bridge.ts';
import { createHostCalls } from './host-calls.ts';
import type { Instance } from './instance.ts';
import { FUEL_PER_TURN, isStackOverflow, type LimitName, MEMORY_BYTES } from './limits.ts';
import { type Bundles, Modules } from './modules.ts';
import type { Launch, Program, ProgramHost } from './program.ts';
import { promiseCalls } from './promise-calls.ts';
import { absolutePath } from './resolve.ts';

type Argument = string | number | Uint8Array | JSValueHandle | undefined;

/** A program that reads the clock this often without yielding is waiting for it, so time has to pass. */
const CLOCK_READS_BEFORE_BLOCKING = 2_000;
const MICROTASKS_PER_FUEL = 100;

/** One student program in its own QuickJS instance. It runs in turns: one callback, then every tick and microtask. */
export class JavaScriptProgram implements Program {
  private readonly vm: QuickJS;
  private readonly guest: JSValueHandle;
  private modules!: Modules;
  private host!: ProgramHost;
  private readonly rejections = new Map<number, [reason: JSValueHandle, promise: JSValueHandle]>();
  /** Turns that fell due while it was blocked. Null between turns. */
  private waitingTurns: (() => void)[] | null = null;
  private fuelThisTurn = 0;
  private clockReadsThisTurn = 0;
  private interruptedBy: LimitName | 'exit' | null = null;

  constructor(
    private readonly instance: Instance,
    guestToken: number,
    private readonly launch: Launch,
    private readonly bundles: Bundles,
    private readonly onRelease: () => void,
  ) {
    instance.callbacks = {
      now: () => this.readClock(),
      interrupt: () => this.burnFuel(),
      rejection: (promise, reason, isHandled) => this.trackRejection(promise, reason, isHandled),
      normalize: (from, specifier) => this.modules.normalize(from, specifier),
      load: (name) => this.modules.load(name),
    };
    this.vm = instance.vm;
    this.guest = this.vm.importHandle(guestToken);
  }

  get file(): string {
    return this.launch.entry;
  }

  start(host: ProgramHost): void {
    this.host = host;
    const { files, entry, args = [], env = {} } = this.launch;
    this.modules = new Modules(this.vm, files, this.bundles, (name) =>
      String(this.call('exportsOf', name)).split('\n'),
    );
    this.register({
      ...promiseCalls(this.vm),
      ...createHostCalls(host, files, this.modules, {
        timer: (id) => this.turn(() => this.call('fireTimer', id)),
        socket: (id, event, bytes) => this.turn(() => this.call('socketEvent', id, event, bytes)),
      }),
    });
    const path = absolutePath(entry);
    const launch: GuestLaunch = { entry: path, args, env, files: Object.keys(files), seed: host.seed };
    this.turn(() => {
      this.call('launch', JSON.stringify(launch));
      const { kind, code } = this.modules.script(path);
      if (kind === 'commonjs') this.call('runCommonJs', path);
      else this.call('watchModule', this.vm.evalCode(code, path, EvalFlags.TYPE_MODULE));
    });
  }

  /** Nothing is freed inside the instance: one that was interrupted is in no state for that. */
  release(): void {
    this.rejections.clear();
    this.onRelease();
  }

  private register(calls: HostCalls): void {
    for (const name of HOST_CALLS) {
      this.vm.registerHostCallback(name, (...handles) => {
        const args = handles.map((handle) => {
          if (!handle.isObject) return this.vm.dump(handle);
          if (name.startsWith('promise')) return handle.isPromise ? handle : undefined;
          return handle.toUint8Array();
        });
        const result: unknown = Reflect.apply(calls[name], undefined, args);
        return result instanceof JSValueHandle ? result : this.vm.hostToHandle(result);
      });
    }
  }

  private call(name: keyof GuestCalls, ...args: Argument[]): unknown {
    const { vm } = this;
    const handles = args.map((arg) => {
      if (arg instanceof JSValueHandle) return arg;
      return arg instanceof Uint8Array ? vm.newUint8Array(arg) : vm.hostToHandle(arg);
    });
    const result = this.guest.getProp(name).consume((method) => vm.callFunction(method, vm.undefined, ...handles));
    for (const handle of handles) handle.dispose();
    return result.consume((value) => vm.dump(value));
  }

  private turn(work: () => void): void {
    if (this.waitingTurns) {
      this.waitingTurns.push(work);
      return;
    }
    this.waitingTurns = [work];
    for (const next of this.waitingTurns) this.runTurn(next);
    if (!this.host.isKeptAlive) this.runTurn(() => this.call('drained'));
    this.waitingTurns = null;
  }

  private runTurn(work: () => void): void {
    if (this.host.hasEnded) return;
    this.host.flushLog();
    this.fuelThisTurn = 0;
    this.clockReadsThisTurn = 0;
    try {
      this.attempt(work);
      while (!this.host.hasEnded && !this.interruptedBy && !this.attempt(() => this.settle()));
    } catch (error) {
      // Deeply nested source or JSON can exhaust the host's own stack before QuickJS notices.
      if (isStackOverflow(error)) this.interruptedBy ??= 'stack';
      else if (!this.interruptedBy) throw error;
    }
    const limit = this.interruptedBy ?? this.measuredLimit();
    if (limit && limit !== 'exit') this.host.trip(limit);
  }

  /** Returns false if the guest threw. That ends the program, unless it handles `uncaughtException`. */
  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof JSException)) throw error;
      if (!this.interruptedBy && !this.host.hasEnded) this.attempt(() => this.call('uncaught', error.handle));
      return false;
    }
  }

  private settle(): void {
    for (;;) {
      this.call('runTicks');
      if (this.runMicrotasks() > 0) continue;
      const [next] = this.rejections;
      if (!next || this.host.hasEnded || this.interruptedBy) return;
      this.rejections.delete(next[0]);
      this.call('unhandled', ...next[1]);
    }
  }

  /** QuickJS's own loop counts almost no fuel for a microtask, so a promise storm would outlast every other runaway. */
  private runMicrotasks(): number {
    const engine = this.vm._getExports();
    let count = 0;
    while (!this.interruptedBy && engine.qjs_is_job_pending()) {
      if (engine.qjs_execute_pending_job() < 0) throw new JSException(this.vm.getException());
      if (++count % MICROTASKS_PER_FUEL === 0 && !this.interruptedBy) this.burnFuel();
    }
    return count;
  }

  private trackRejection(promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void {
    for (const handle of this.rejections.get(promise.identity) ?? []) handle.dispose();
    if (isHandled) this.rejections.delete(promise.identity);
    else this.rejections.set(promise.identity, [reason.dup(), promise.dup()]);
  }

  private measuredLimit(): LimitName | null {
    if (this.instance.memoryBytes > MEMORY_BYTES) return 'memory';
    return this.host.budget.isOverdue() ? 'wall-clock' : null;
  }

  private burnFuel(): boolean {
    // An interrupt passes through calls to the host, but a promise executor can swallow it. A throw does the opposite.
    if (this.interruptedBy) throw new Error('The program has been stopped');
    const spent = ++this.fuelThisTurn > FUEL_PER_TURN ? 'fuel' : this.host.budget.spend('fuel');
    this.interruptedBy = this.host.hasEnded ? 'exit' : (spent ?? this.measuredLimit());
    return this.interruptedBy !== null;
  }

  private readClock(): number {
    if (++this.clockReadsThisTurn > CLOCK_READS_BEFORE_BLOCKING) this.host.block(1);
    return this.host.now();
  }
}
