import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/**
 * Packs the checkout and unpacks it under `dir`, as npm would. To spare a download, the packages that it declares are
 * links to the checkout's; nothing else is in its reach.
 */
export function install(dir) {
  execFileSync('npm', ['pack', '--silent', '--pack-destination', dir], { stdio: ['ignore', 'ignore', 'inherit'] });
  const tarball = join(dir, readdirSync(dir)[0]);
  const home = join(dir, 'node_modules/warren');
  mkdirSync(home, { recursive: true });
  execFileSync('tar', ['-xzf', tarball, '-C', home, '--strip-components=1']);
  for (const name of Object.keys(JSON.parse(readFileSync(join(home, 'package.json'), 'utf8')).dependencies)) {
    const link = join(dir, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  return home;
}

export const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).slice(dir.length + 1))
    .sort();

/** Runs the installed command in `dir`, which is also its user's home. */
export function warren(dir, args, settings = {}) {
  const env = { PATH: process.env.PATH, HOME: dir, WARREN_PIKA: process.env.WARREN_PIKA || 'installed', ...settings };
  const child = spawn(process.execPath, [join(dir, 'node_modules/warren/bin/warren.mjs'), ...args], { cwd: dir, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const printed = (pattern) =>
    new Promise<RegExpExecArray>((found, failed) => {
      const look = () => pattern.test(output.stdout) && found(pattern.exec(output.stdout));
      child.stdout.on('data', look);
      look();
      void ended.then(() => failed(new Error(`It ended first:\n${output.stdout}${output.stderr}`)));
    });
  return { child, output, ended, printed };
}
