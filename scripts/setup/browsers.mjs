import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The shell comes first, because it opens a page without drawing a browser around it. */
const CHROMIUM = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

export const FIREFOX = ['firefox-esr', 'firefox'];

/** What each other engine needs on PATH, by the Debian package that has it. */
const PACKAGES = {
  Firefox: { 'firefox-esr': FIREFOX },
  WebKit: { 'webkit2gtk-driver': ['WebKitWebDriver'], xvfb: ['xvfb-run'], xauth: ['xauth'] },
};

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((dir) => join(dir, name))).find(isProgram);
}

/** Why this engine cannot be tested here, if it cannot. */
export function absenceOf(engine) {
  const missing = Object.entries(PACKAGES[engine] ?? {}).filter(([, names]) => !findProgram(...names));
  if (missing.length === 0) return undefined;
  return `${engine} is not installed. On Debian: apt-get install ${missing.map(([name]) => name).join(' ')}`;
}

/** The browser that WARREN_CHROMIUM names, or one on PATH. Undefined leaves Playwright to use its own. */
export function findChromium() {
  const chosen = process.env.WARREN_CHROMIUM;
  if (chosen && !isProgram(chosen)) throw new Error(`WARREN_CHROMIUM names ${chosen}, which is not a program`);
  return chosen || findProgram(...CHROMIUM);
}
