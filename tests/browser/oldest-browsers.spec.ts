// No test runs the oldest supported browsers, so the built files are checked against MDN's data instead.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { transformSync } from 'esbuild';
import { BROWSER_CHECK, OLDEST_BROWSERS } from '../../lib/hosts/browser/supported.ts';

/** Newer than the oldest browsers, and harmless where they are used. Read the code before you add one. */
const HARMLESS = {
  '.next/static': {
    polyfilled: 'URL.canParse RegExp.escape groupBy Temporal.Now',
    detected: `Error.captureStackTrace Intl.DurationFormat DurationFormat startViewTransition
      Uint8Array.fromBase64 toBase64`,
    namesakes: 'toArray',
  },
  'public/vendor/runner': {
    polyfilled: 'Symbol.dispose',
    detected: 'Error.captureStackTrace URL.canParse',
    unreached: 'Symbol.asyncDispose',
    namesakes: 'toArray',
  },
  'public/vendor/editor': {
    detected: `Error.captureStackTrace Error.stackTraceLimit requestIdleCallback cancelIdleCallback
      caretRangeFromPoint caretPositionFromPoint`,
    unreached: 'Symbol.dispose Symbol.asyncDispose SuppressedError showPopover hidePopover',
    namesakes: 'fromHex toArray isVisible updateCommands addElement getName createWriter setImmediate clearImmediate',
  },
  'public/vendor/diagrams': { namesakes: 'addElement' },
  'public/vendor/pyodide': {
    detected: 'Symbol.dispose Symbol.asyncDispose Error.stackTraceLimit AbortSignal.any',
    unreached: 'lockOrientation unlockOrientation requestPointerLock exitPointerLock getBattery createWritable',
    namesakes: 'setImmediate',
  },
};

/** TypeScript's worker holds the documentation of every API. */
const DOC_COMMENTS = /\/\*\*\s.*?\*\//gs;

const mdn = () => createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The version since which the browser has had the feature under its standard name. */
function since({ __compat }, browser) {
  const versions = [__compat.support[browser === 'ios_saf' ? 'safari_ios' : browser]]
    .flat()
    .filter((each) => !(each.flags || each.prefix || each.alternative_name))
    .map((each) => Number.parseFloat(String(each.version_added).replace('≤', '')) || Number.POSITIVE_INFINITY);
  return Math.min(...versions);
}

const isFeature = ([, entry]) => Boolean(entry.__compat);

const isTooNew = (feature) =>
  Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => since(feature, browser) > Number(oldest));

/** How each newer API looks in minified code: `new Name`, `Name.member`, or `.longMethod(` if no older API shares it. */
function newerApis() {
  const { api, javascript } = mdn();
  const owners = [javascript.builtins, javascript.builtins.Intl, api].flatMap(Object.entries);
  const [newer, older] = [new Set(), new Set()];
  for (const [owner, members] of owners.filter(isFeature)) {
    const isNew = isTooNew(members);
    if (isNew) newer.add(`new ${owner}`);
    for (const [key, member] of Object.entries(members).filter(isFeature)) {
      const name = key.replace('_static', '');
      const spellings = [`${owner}.${name}`, ...(!isNew && /[a-z][A-Z]/.test(name) ? [`.${name}(`] : [])];
      for (const spelling of spellings) (isTooNew(member) ? newer : older).add(spelling);
    }
  }
  return new Set([...newer].filter((spelling) => !older.has(spelling)));
}

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));

test('the built scripts use nothing that the oldest browsers lack', () => {
  const newer = newerApis();
  expect([...newer]).toEqual(expect.arrayContaining(['Object.groupBy', '.checkVisibility(', 'new DisposableStack']));
  for (const [folder, harmless] of Object.entries(HARMLESS)) {
    // What runs inside QuickJS does not depend on the browser.
    const source = filesIn(folder, /(?<!guest[\w-]*)\.m?js$/)
      .join('\n')
      .replaceAll('new Intl.', 'new ')
      .replace(DOC_COMMENTS, '');
    expect(source.length).toBeGreaterThan(100_000);
    const used = [/\bnew [A-Z]\w+/g, /\b[A-Z]\w+\.\w+/g, /\.\w+\(/g].flatMap((pattern) => source.match(pattern));
    const known = Object.values(harmless).join(' ').split(/\s+/);
    const spellings = known.flatMap((name) => [name, `new ${name}`, `.${name.split('.').at(-1)}(`]);
    const unknown = [...new Set(used)].filter((each) => newer.has(each) && !spellings.includes(each));
    expect.soft(unknown, folder).toEqual([]);
  }
});

test('the built styles use neither light-dark() nor nesting', () => {
  const sheets = Object.keys(HARMLESS).flatMap((folder) => filesIn(folder, /\.css$/));
  expect(sheets.join()).toContain('--paper:');
  expect(sheets.join().match(/light-dark\(|[{};]&/g)).toBeNull();
});

test('the check for an older browser is ES5, and draws the line at the stated versions', () => {
  const compiledFor = (target) => transformSync(BROWSER_CHECK, { target }).code;
  expect(compiledFor('es5')).toBe(compiledFor('esnext'));
  const { api, javascript } = mdn();
  const marks = {
    registerProperty: api.CSS.registerProperty_static,
    isWellFormed: javascript.builtins.String.isWellFormed,
  };
  for (const name of Object.keys(marks)) expect(BROWSER_CHECK).toContain(name);
  for (const [browser, oldest] of Object.entries(OLDEST_BROWSERS))
    expect(Math.max(...Object.values(marks).map((mark) => since(mark, browser))), browser).toBe(Number(oldest));
});
