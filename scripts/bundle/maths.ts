// Puts KaTeX's styles and fonts where browsers can get them. Its script runs only on the server.
import { readdirSync, readFileSync } from 'node:fs';
import { publish } from './vendor.ts';

const DIST = 'node_modules/katex/dist';

// Every supported browser reads WOFF2.
const css = readFileSync(`${DIST}/katex.min.css`, 'utf8').replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, '');
const fonts = readdirSync(`${DIST}/fonts`).filter((name) => name.endsWith('.woff2'));

await publish('maths', {
  'katex.css': css,
  ...Object.fromEntries(fonts.map((name) => [`fonts/${name}`, readFileSync(`${DIST}/fonts/${name}`)])),
});
