import 'server-only';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A path inside the checkout or the installed package. The `warren` command sets WARREN_HOME. */
export function installed(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ process.env.WARREN_HOME ?? process.cwd(), ...parts);
}

export type VendorBundle = 'runner' | 'editor' | 'diagrams' | 'maths' | 'pyodide';

/** The URL folder of a prebuilt browser bundle. It is named by its hash, so browsers may keep it for ever. */
export function vendorUrl(bundle: VendorBundle): string {
  return `/vendor/${bundle}/${readFileSync(installed('public/vendor', bundle, 'current'), 'utf8')}`;
}

/** KaTeX's style sheet, which names its fonts. */
export const mathsStyles = () => `${vendorUrl('maths')}/katex.css`;
