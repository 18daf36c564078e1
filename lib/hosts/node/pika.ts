// pika is not part of Warren. This finds a copy: a known wheel, fetched once, unless one as new is installed.
import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import type { SourceFiles } from '../../sandbox/source.ts';
import { processWide } from './process-wide.ts';
import { dataDir, userPath } from './settings.ts';

const WHEEL = {
  version: '1.3.2',
  url: 'https://files.pythonhosted.org/packages/f9/f3/f412836ec714d36f0f4ab581b84c491e3f42c6b5b97a6c6ed1817f3c16d0/pika-1.3.2-py3-none-any.whl',
  sha256: '0779a7c1fafd805672796085560d290213a465e4f6f76a6fb19e378d8041a14f',
};

const DEBIAN = '/usr/lib/python3/dist-packages/pika';
const WAIT_MS = 10_000;
/** With an older copy to fall back on, nobody should be kept waiting for long, or again soon. */
const SHORT_WAIT_MS = 2_000;
const RETRY_AFTER_MS = 60 * 60 * 1000;
const HOW =
  'To switch it on, install pika 1.2 or newer (`apt install python3-pika` or `pip install pika`), or set WARREN_PIKA to its folder or wheel, and start Warren again.';

/** Its files, named from `pika/`, and perhaps a warning about its age. Or why Python is off. */
export type Pika = { files: SourceFiles; json: string; hash: string; warning?: string } | { off: string };

const sha256 = (data: Uint8Array | string) => createHash('sha256').update(data).digest('hex');

function readFolder(dir: string): SourceFiles {
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.py'));
  return Object.fromEntries(
    names.sort().map((name) => [`pika/${name.replaceAll('\\', '/')}`, readFileSync(join(dir, name), 'utf8')]),
  );
}

function readWheel(bytes: Uint8Array): SourceFiles {
  const files = unzipSync(bytes, { filter: ({ name }) => /^pika\/.*\.py$/.test(name) });
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [name, strFromU8(content)]));
}

const versionOf = (files: SourceFiles) =>
  /^__version__ = ['"](1\.[^'"]+)/m.exec(files['pika/__init__.py'] ?? '')?.[1] ?? '0';

const isAtLeast = (version: string, files: SourceFiles) =>
  versionOf(files).localeCompare(version, 'en', { numeric: true }) >= 0;

const isUsable = (files: SourceFiles) => isAtLeast('1.2', files);

/** The newer of Debian's and the one that `python3` imports. */
async function installedCopy(): Promise<SourceFiles | undefined> {
  const find = "import importlib.util as u; print(u.find_spec('pika').submodule_search_locations[0])";
  const asking = promisify(execFile)('python3', ['-c', find], { timeout: WAIT_MS, cwd: dirname(process.execPath) });
  const dirs = new Set([DEBIAN, (await asking.catch(() => undefined))?.stdout.trim() ?? DEBIAN]);
  const [first, second] = [...dirs].filter(existsSync).map(readFolder).filter(isUsable);
  return first && second && isAtLeast(versionOf(first), second) ? second : first;
}

type Wheel = typeof WHEEL;

const cachedPath = (wheel: Wheel, cacheDir: string) => join(cacheDir, `pika-${wheel.sha256.slice(0, 12)}.whl`);

/** Checked against its hash every time. */
function cachedWheel(wheel: Wheel, cacheDir: string): SourceFiles | undefined {
  const file = cachedPath(wheel, cacheDir);
  const bytes = existsSync(file) && readFileSync(file);
  return bytes && sha256(bytes) === wheel.sha256 ? readWheel(bytes) : undefined;
}

async function fetchWheel(wheel: Wheel, cacheDir: string, waitMs: number): Promise<SourceFiles> {
  const response = await fetch(wheel.url, { signal: AbortSignal.timeout(waitMs) });
  if (!response.ok) throw new Error(`its server answered ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (sha256(bytes) !== wheel.sha256) throw new Error('what arrived did not have the right hash');
  const file = cachedPath(wheel, cacheDir);
  const partial = `${file}.${randomUUID()}`;
  mkdirSync(cacheDir, { recursive: true });
  writeFileSync(partial, bytes);
  renameSync(partial, file);
  return readWheel(bytes);
}

/** The wheel, unless the installed copy is as new or the wheel cannot be had. Rejects if there is neither. */
export async function preferWheel(wheel: Wheel, cacheDir: string, installed?: SourceFiles): Promise<SourceFiles> {
  if (installed && isAtLeast(wheel.version, installed)) return installed;
  const cached = cachedWheel(wheel, cacheDir);
  if (cached || !installed) return cached ?? fetchWheel(wheel, cacheDir, WAIT_MS);
  const failure = `${cachedPath(wheel, cacheDir)}.failed`;
  if (existsSync(failure) && Date.now() - statSync(failure).mtimeMs < RETRY_AFTER_MS) return installed;
  try {
    return await fetchWheel(wheel, cacheDir, SHORT_WAIT_MS);
  } catch (error) {
    // A folder that cannot be written to only means another try next time.
    await mkdir(cacheDir, { recursive: true })
      .then(() => writeFile(failure, `${error}\n`))
      .catch(() => {});
    return installed;
  }
}

function warningAbout(files: SourceFiles): string | undefined {
  if (isAtLeast('1.3', files)) return undefined;
  return `Python uses pika ${versionOf(files)}, which is old: programs that use pika.DeliveryMode, as RabbitMQ's tutorials do, will fail. Warren fetches pika ${WHEEL.version} when it can reach PyPI and WARREN_PIKA is not set. You can also install a newer pika (\`pip install --upgrade pika\`), or set WARREN_PIKA to its folder or wheel, and start Warren again.`;
}

async function locate(chosen: string): Promise<SourceFiles | string> {
  if (chosen === 'off') {
    return 'Python is switched off on this site. To switch it on, whoever runs Warren starts it without WARREN_PIKA=off.';
  }
  try {
    if (!chosen) return await preferWheel(WHEEL, join(dataDir(), 'cache'), await installedCopy());
    if (chosen === 'installed')
      return (await installedCopy()) ?? `Python is switched off: pika is not installed. ${HOW}`;
    const path = userPath(chosen);
    const files = path.endsWith('.whl') ? readWheel(readFileSync(path)) : readFolder(path);
    return isUsable(files)
      ? files
      : `Python is switched off: WARREN_PIKA does not name a copy of pika 1.2 or newer. ${HOW}`;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = chosen ? 'WARREN_PIKA cannot be read' : 'pika is not installed, and could not be fetched';
    return `Python is switched off: ${cause} (${code ?? message}). ${HOW}`;
  }
}

/** Never rejects. It looks once, and remembers. */
export function findPika(): Promise<Pika> {
  const chosen = process.env.WARREN_PIKA?.trim() ?? '';
  return processWide(`pika:${chosen}`, async () => {
    const files = await locate(chosen);
    if (typeof files === 'string') return { off: files };
    const json = JSON.stringify(files);
    return { files, json, hash: sha256(json).slice(0, 16), warning: warningAbout(files) };
  });
}
