import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => ending.test(path))
    .map((path) => join(folder, path));

const PAGES = ['README.md', 'CHANGELOG.md', 'tests/conformance/README.md', ...filesIn('docs', /\.md$/)];

const proseOf = (page) => read(page).replace(/^(`{3,})[\s\S]*?^\1$/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(file, anchor) {
  if (!existsSync(file)) return false;
  return !anchor || Array.from(proseOf(file).matchAll(/^#+ (.+)$/gm), ([, title]) => anchorOf(title)).includes(anchor);
}

test('every relative link in the manual leads to a file and a heading', () => {
  const links = PAGES.flatMap((page) => {
    const prose = proseOf(page).replace(/`[^`]*`/g, '');
    return Array.from(prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), ([, path, anchor]) => {
      return { page, file: path ? join(dirname(page), path) : page, anchor };
    });
  });
  expect(links).toContainEqual({ page: 'README.md', file: join('docs', 'architecture.md'), anchor: '' });
  expect(links.filter(({ file, anchor }) => !leadsSomewhere(file, anchor))).toEqual([]);
});

test('every page of the manual that the source names exists', () => {
  const sources = ['app', 'bin', 'content', 'lib', 'scripts', 'tests'].flatMap((folder) =>
    filesIn(folder, /\.(tsx?|mjs|mdx|yaml)$/),
  );
  const mentions = ['biome.json', ...sources].flatMap((source) =>
    Array.from(read(source).matchAll(/(?<![\w/])(docs\/[\w/-]+\.md)#?([\w-]*)/g), ([, file, anchor]) => {
      return { source, file, anchor };
    }),
  );
  expect(mentions).toContainEqual({ source: 'biome.json', file: 'docs/architecture.md', anchor: '' });
  expect(mentions.filter(({ file, anchor }) => !leadsSomewhere(file, anchor))).toEqual([]);
});

test('every file of the source that the manual names exists', () => {
  const paths = PAGES.flatMap(
    (page) => proseOf(page).match(/(?<=[` ])(app|lib|scripts|tests)\/[\w/.-]*\w(?=[`/ ])/g) ?? [],
  );
  expect(paths).toContain('lib/broker/events.ts');
  expect(paths.filter((path) => !path.endsWith('.rb') && !existsSync(path))).toEqual([]);
});
