// Both ways of installing, by npm itself. They download packages and take minutes, so they run only with WARREN_THOROUGH=1.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/temp-folder.ts';
import { filesIn, warren } from './install.ts';

const SOLUTION = 'content/rabbitmq/persistence/labs/orders-survive/solution';

/** Without what `npm test` and vitest tell their children about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|config_local)|NODE_ENV)/.test(name)),
);
const run = async (program, args, cwd = '.') => (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
const megabytes = (...files) => Math.round(files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6);

const SOURCES = {
  async 'the tarball'() {
    const dir = tempFolder();
    const tarball = join(dir, await run('npm', ['pack', '--silent', '--pack-destination', dir]));
    console.log(`The tarball has ${megabytes(tarball)} MB.`);
    return tarball;
  },
  'the last commit’s git URL': async () => `git+${pathToFileURL('.')}#${await run('git', ['rev-parse', 'HEAD'])}`,
};

test.runIf(process.env.WARREN_THOROUGH).each(Object.keys(SOURCES))(
  '%s, installed in an empty folder, serves a lesson and grades its lab in both languages',
  { timeout: 1_200_000 },
  async (name) => {
    const [dir, source] = [tempFolder({ 'package.json': '{}' }), await SOURCES[name]()];
    const began = Date.now();
    await run('npm', ['install', '--omit=dev', '--no-audit', source], dir);
    const installed = Date.now();
    expect(existsSync(join(dir, 'node_modules/vitest'))).toBe(false);

    const site = warren(dir, ['start', '--port', '0']);
    onTestFinished(() => void site.child.kill('SIGKILL'));
    const [, origin] = await site.printed(/ready at (\S+)\n/);
    const started = Date.now();
    const lesson = await fetch(`${origin}/courses/rabbitmq/persistence`);
    const assets = new Set((await lesson.text()).match(/\/_next\/static\/[\w./~-]+\.(js|css)/g));
    expect([lesson.status, assets.size > 0]).toEqual([200, true]);
    const python = (await (await fetch(`${origin}/api/python`)).json()).map(({ url }) => url);
    for (const path of [...assets, ...python]) {
      const reply = await fetch(origin + path);
      expect([reply.status, (await reply.arrayBuffer()).byteLength > 0], path).toEqual([200, true]);
    }

    const body = JSON.stringify({ login: 'ada', password: 'a long walk by the warren' });
    const signedUp = await fetch(`${origin}/api/account/sign-up`, { method: 'POST', body });
    const headers = {
      cookie: signedUp.headers
        .getSetCookie()
        .map((each) => each.split(';')[0])
        .join('; '),
    };
    const url = `${origin}/api/courses/rabbitmq/labs/orders-survive/submissions`;
    for (const [language, folder, file] of [
      ['javascript', '', 'checkout.js'],
      ['python', 'python', 'checkout.py'],
    ]) {
      const files = { [file]: readFileSync(join(dir, 'node_modules/warren', SOLUTION, folder, file), 'utf8') };
      await fetch(url, { method: 'POST', headers, body: JSON.stringify({ id: language, language, files }) });
      const latest = async () => (await (await fetch(url, { headers })).json())[0];
      await expect
        .poll(latest, { timeout: 120_000, interval: 500 })
        .toMatchObject({ language, status: 'graded', grade: { passed: true } });
    }
    const size = megabytes(...filesIn(join(dir, 'node_modules')).map((file) => join(dir, 'node_modules', file)));
    const seconds = (from, to) => Math.round((to - from) / 1000);
    console.log(
      `It took ${seconds(began, installed)} s to install ${size} MB, and ${seconds(installed, started)} s to start.`,
    );
  },
);
