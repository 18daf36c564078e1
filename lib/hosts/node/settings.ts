import 'server-only';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Refusal } from '../../words/refusal.ts';
import { installed } from './installation.ts';
import { ssoSettings } from './sso-settings.ts';

const setting = (name: string) => process.env[name]?.trim() || undefined;

/** `npm run` changes to the package's folder, but the user's paths start from where they typed the command. */
export function userPath(path: string): string {
  const typedIn = process.env.npm_package_name === 'warren' ? process.env.INIT_CWD : undefined;
  return resolve(/* turbopackIgnore: true */ typedIn ?? '.', path);
}

/** Holds the SQLite file and the caches. */
export function dataDir(): string {
  const chosen = setting('WARREN_DATA');
  return chosen ? userPath(chosen) : installed('data');
}

export function labCacheDir(): string {
  return join(/* turbopackIgnore: true */ dataDir(), 'cache', 'labs');
}

/** The folders in WARREN_CONTENT. Each is a course, or holds courses. */
export function ownContentDirs(): string[] {
  const dirs = (setting('WARREN_CONTENT') ?? '').split(delimiter).filter(Boolean);
  return dirs.map(userPath);
}

/** The origin at which people reach the site, when WARREN_URL names one. */
export function publicOrigin(): string | undefined {
  const text = setting('WARREN_URL');
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Refusal(`WARREN_URL must be an address with no path, such as https://warren.example.edu, not "${text}"`);
}

/** The PostgreSQL database, when DATABASE_URL names one. The message leaves the text out, as it may hold a password. */
export function databaseUrl(): URL | undefined {
  const text = setting('DATABASE_URL');
  if (!text) return undefined;
  if (URL.canParse(text) && /^postgres(ql)?:\/\//.test(text)) return new URL(text);
  throw new Refusal('DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE. For SQLite, unset it.');
}

/** Refuses a bad setting now, and not at the first request that needs it. */
export function checkSettings(): void {
  if (ssoSettings() && !publicOrigin()) throw new Refusal('single sign-on needs WARREN_URL, to which people return');
  publicOrigin();
  for (const dir of ownContentDirs()) {
    // Asking first spares the error that `statSync` throws for a path through a file or a locked folder.
    if (!existsSync(dir) || !statSync(dir).isDirectory()) {
      throw new Refusal(`WARREN_CONTENT names ${dir}, which is not a folder`);
    }
  }
  databaseUrl();
}
