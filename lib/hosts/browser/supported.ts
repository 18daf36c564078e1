// The oldest supported browsers are the `browserslist` in package.json, which Next reads too.
import manifest from '../../../package.json' with { type: 'json' };

/** Versions by browserslist's name for each browser. */
export const OLDEST_BROWSERS: Record<string, string> = Object.fromEntries(
  manifest.browserslist.map((line) => line.split(' ')),
);

/** For esbuild. The year holds the same code within what Node and QuickJS can run. */
export const BUILD_TARGET = [
  'es2022',
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.replace('_saf', '') + version),
];

/**
 * Marks the page if the browser cannot run it. It is ES5, and stands in the page, so that it runs where nothing else
 * does. `registerProperty` came with the oldest supported Firefox and Safari, and `isWellFormed` with that Chrome.
 */
export const BROWSER_CHECK = `(function () {
  var isRecent = window.CSS && CSS.registerProperty && ''.isWellFormed;
  var fault = !isRecent ? 'old' : !window.WebAssembly && 'no-webassembly';
  if (fault) document.documentElement.setAttribute('data-browser', fault);
})()`;
