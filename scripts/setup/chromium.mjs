import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The shell comes first, because it opens a page without drawing a browser around it. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The browser that WARREN_CHROMIUM names, or one on PATH. Undefined leaves Playwright to use its own. */
export function findChromium() {
  const { WARREN_CHROMIUM: chosen, PATH = '' } = process.env;
  if (chosen && !isProgram(chosen)) throw new Error(`WARREN_CHROMIUM names ${chosen}, which is not a program`);
  return chosen || NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name))).find(isProgram);
}
