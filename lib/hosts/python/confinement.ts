import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { parse } from 'node:path';

/** Its name until Node 22.13. */
const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/**
 * Starts Node on one script, with an empty environment. It can open no other file, write none, start no process or
 * thread, load no addon and make no code from text.
 */
export function spawnConfined(script: string) {
  const path = realpathSync(script);
  const flags = [
    PERMISSION,
    `--allow-fs-read=${path}`,
    '--disallow-code-generation-from-strings',
    '--max-old-space-size=384',
    '--no-warnings',
  ];
  return spawn(process.execPath, [...flags, path], {
    env: {} as NodeJS.ProcessEnv,
    cwd: parse(path).root,
    windowsHide: true,
  });
}
