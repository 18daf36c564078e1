import './globals.ts';
import path from 'path-browserify';
import { type GuestCalls, type Launch, PROGRAM_FOLDER, REQUIRE_KEY } from '../bridge.ts';
import { installCallSites } from './call-sites.ts';
import { host } from './host.ts';
import { installLargeBodies } from './large-bodies.ts';
import { installLocale } from './locale.ts';
import { seedRandom } from './node/crypto.ts';
import { mountFiles } from './node/fs.ts';
import { socketEvent } from './node/net.ts';
import { awaitInterrupt, launchProcess, process, runTicks } from './node/process.ts';
import { fireTimer } from './node/timers.ts';
import { util } from './node/util.ts';
import { requireFrom, runCommonJs } from './require.ts';
import { callSite, installStackTraces } from './stack.ts';

/** Node's exit code for a top-level await that nothing is left to settle. */
const UNSETTLED_AWAIT = 13;

let requireForEntry = requireFrom('/');
let isAwaitingModule = false;

installStackTraces();
installCallSites();
installLargeBodies();
installLocale();

function requireForCaller(specifier: string): unknown {
  const caller = callSite();
  return (caller ? requireFrom(`${PROGRAM_FOLDER}/${caller.file}`) : requireForEntry)(specifier);
}

function uncaught(error: unknown): void {
  let isHandled: boolean;
  try {
    isHandled = process.emit('uncaughtException', error);
  } catch (fromHandler) {
    crash(fromHandler);
  }
  if (!isHandled) crash(error);
}

function crash(error: unknown): never {
  const isError = typeof error === 'object' && error !== null && 'message' in error && 'stack' in error;
  if (isError) host.crash(String('name' in error ? error.name : 'Error'), String(error.message), String(error.stack));
  else host.crash('Uncaught', util.inspect(error), '');
  return awaitInterrupt();
}

export const guest: GuestCalls = {
  launch(launchJson) {
    const launch: Launch = JSON.parse(launchJson);
    seedRandom(launch.seed);
    launchProcess(launch);
    mountFiles(launch.files);
    requireForEntry = requireFrom(launch.entry);
    // Global, so that a file may mix them with `import` and top-level await.
    const asInCommonJs = { require: requireForCaller, __filename: launch.entry, __dirname: path.dirname(launch.entry) };
    Object.assign(globalThis, asInCommonJs, { [Symbol.for(REQUIRE_KEY)]: requireForEntry });
  },
  runCommonJs,
  watchModule(evaluation) {
    isAwaitingModule = true;
    void evaluation.catch(uncaught).finally(() => {
      isAwaitingModule = false;
    });
  },
  exportsOf: (name) => Object.keys(Object(requireForEntry(name))).join('\n'),
  fireTimer,
  socketEvent,
  runTicks,
  uncaught,
  unhandled(reason, promise) {
    if (!process.emit('unhandledRejection', reason, promise)) uncaught(reason);
  },
  drained() {
    if (isAwaitingModule) {
      host.write(true, 'Warning: Detected unsettled top-level await\n');
      process.exitCode ??= UNSETTLED_AWAIT;
    }
    process.exit();
  },
};
