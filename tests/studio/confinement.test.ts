// Nothing given to the studio runs on the server or reaches outside the course.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addImage } from '@/lib/authoring/studio/images.ts';
import { unitAt } from '@/lib/authoring/studio/units.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { endingOf } from '@/lib/content/images.ts';
import { EditorPage } from '@/lib/ui/author/studio/editor-page.tsx';
import { upload, withFreshSite } from '../support/api.ts';
import { mutated } from '../support/mutations.ts';
import { authorOf, lesson, newCourse, PNG } from './site.ts';

withFreshSite();

const RUN = 'globalThis.ran = true';

test('no way of writing code in a lesson is previewed or published', async () => {
  const { id, everything } = newCourse();
  const [ada, before] = [await authorOf(id), everything()];
  const bodies = [
    `{${RUN}}`,
    `Text {(${RUN})} text`,
    `export const x = (${RUN})`,
    `import fs from 'node:fs'`,
    `import '../../outside/secret.png'`,
    `<Callout title={(${RUN}, 'x')}>\nText\n</Callout>`,
    `<Callout title={\`\${${RUN}}\`}>\nText\n</Callout>`,
    `<Callout {...(${RUN}, {})}>\nText\n</Callout>`,
    `<Callout dangerouslySetInnerHTML="x">\nText\n</Callout>`,
    `<Predict question="?" options={[...(${RUN}, ['a', 'b'])]}>\n</Predict>`,
    `<script>${RUN}</script>`,
    `<img src="x" onerror="${RUN}" />`,
    '<props.components.a />',
    '<constructor />',
    '<CodeBlock code="x" />',
    '<Lab id="../../outside" />',
    `[x](javascript:${RUN.replaceAll(' ', '')})`,
    '[x](JaVa&#115;cript:alert(1))',
    '[x][y]\n\n[y]: data:text/html,x',
    '[x](//elsewhere.example)',
    '![x](../../outside/secret.png)',
    '![x](%2e%2e/%2e%2e/outside/secret.png)',
    '![x](/etc/hosts.png)',
    '![x](https://elsewhere.example/pixel.png)',
  ];
  for (const text of [
    ...bodies.map((body) => lesson('one', body)),
    `---js\n{ id: (${RUN}, 'one'), title: 'x' }\n---\n`,
  ]) {
    await ada.save('one', text);
    const { props } = await EditorPage({ userId: ada.call.viewer.id, unit: unitAt(findCourse(id), 'one') });
    expect([text, props.preview]).toEqual([text, null]);
    expect((await ada.publish('one')).body.problems, text).not.toEqual([]);
  }
  expect(globalThis.ran).toBeUndefined();
  expect(everything()).toEqual(before);
});

test('examples and predict questions run only in the sandbox', async () => {
  const { id, root, everything } = newCourse();
  const ada = await authorOf(id);
  const target = JSON.stringify(join(root, 'outside/written'));
  const code = `${RUN}; try { require('node:fs').writeFileSync(${target}, 'x'); } catch {} console.log('done');`;
  await ada.save('one', lesson('one', `\`\`\`js run\n${code}\n\`\`\`\n\n\`\`\`output\ndone\n\`\`\``));
  const quiz = JSON.stringify({ questions: [{ id: 'q', type: 'predict', prompt: 'What?', code }] });
  await ada.save('one', quiz, { name: 'quiz.yaml' });
  expect((await ada.publish('one')).body).toEqual({ problems: [] });
  expect(globalThis.ran).toBeUndefined();
  expect(everything().filter((file) => file.startsWith(join(root, 'outside')))).toHaveLength(1);
});

test('no folder or file name reaches anything but a lesson or a quiz', async () => {
  const { id, dir, everything } = newCourse({ 'one/labs/a/lab.ts': '' });
  const [ada, before] = [await authorOf(id), everything()];
  const piece = fc.constantFrom(
    '..',
    '.',
    '',
    'one',
    'labs',
    'a',
    'outside',
    'assessments',
    '%2e%2e',
    '\0',
    'C:',
    '.git',
  );
  const path = fc.tuple(fc.array(piece, { maxLength: 5 }), fc.constantFrom('/', '\\')).map(([all, by]) => all.join(by));
  const named = (folder) => {
    try {
      return unitAt(findCourse(id), folder).dir.slice(dir.length).replaceAll('\\', '/');
    } catch {
      return '';
    }
  };
  fc.assert(
    fc.property(path, (folder) => /^(|\/[a-z]+|\/assessments\/[a-z]+)$/.test(named(folder))),
    { seed: 6, numRuns: 1000 },
  );
  for (const name of ['labs/a/lab.ts', '../course.yaml', 'lab.ts', 'lesson.mdx/..', '../../outside/secret.png']) {
    expect((await ada.at('PUT', 'draft', 'one', { name, text: RUN, base: '' })).status).toBe(404);
  }
  expect((await ada.at('PUT', 'draft', '', { name: 'course.yaml', text: 'x', base: '' })).status).toBe(400);
  for (const image of ['../../outside/secret.png', '%2e%2e/%2e%2e/outside/secret.png', 'labs/a/lab.ts']) {
    expect((await ada.at('GET', 'images', 'one', undefined, `&path=${encodeURIComponent(image)}`)).status).toBe(404);
  }
  for (const bad of ['../outside', 'a/b', '.', '']) {
    expect((await ada.call('POST', 'studio', { id: bad, title: 'x' })).status).toBe(400);
    expect((await ada.at('POST', 'units', '', { kind: 'lesson', id: bad, title: 'x' })).status).toBe(400);
  }
  expect(everything()).toEqual(before);
});

test('a link out of the course is not followed', async () => {
  const { id, root, dir, everything } = newCourse();
  symlinkSync(join(root, 'outside'), join(dir, 'linked'));
  symlinkSync(join(root, 'outside'), join(dir, 'one/images'));
  const [ada, before] = [await authorOf(id), everything()];
  const made = await ada.at('POST', 'units', '', { kind: 'lesson', id: 'linked', title: 'x' });
  expect(made).toMatchObject({ status: 400, body: { message: expect.stringMatching(/link out of the course/) } });
  expect((await ada.at('GET', 'images', 'one', undefined, '&path=images/secret.png')).status).toBe(404);
  const { path } = (await ada.at('POST', 'images', 'one', upload(PNG))).body;
  await ada.save('one', lesson('one', `![A dot](${path})`));
  expect((await ada.publish('one')).status).toBe(400);
  expect(everything()).toEqual(before);
});

test('checking a draft removes nothing from a folder that the course links to', async () => {
  const { id, root, dir, everything } = newCourse();
  symlinkSync(join(root, 'outside'), join(dir, 'one/labs'));
  const [ada, before] = [await authorOf(id), everything()];
  await ada.save('one', lesson('one', '![A secret](labs/secret.png)'));
  expect((await ada.publish('one')).body.problems).toMatchObject([{ message: expect.stringContaining('no image') }]);
  expect(everything()).toEqual(before);
});

test('a draft adds at most 50 images', async () => {
  const { id } = newCourse();
  const ada = await authorOf(id);
  const unit = unitAt(findCourse(id), 'one');
  for (let count = 0; count < 50; count++) await addImage(ada.call.viewer.id, unit, `dot-${count}`, PNG);
  expect(await ada.at('POST', 'images', 'one', upload(PNG))).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('can add 50 images') },
  });
});

test('an image with a few slips is of its own kind or of none, and a web page is never one', () => {
  const starts = {
    '.png': PNG.toString('latin1'),
    '.jpg': '\xff\xd8\xff\xe0\0\x10JFIF\0',
    '.gif': 'GIF89a\x01\0\x01\0',
    '.webp': 'RIFF\n\0\0\0WEBPVP8 ',
    '.avif': '\0\0\0\x1cftypavif\0\0\0\0',
    '.svg': '\xef\xbb\xbf<?xml version="1.0"?>\n<!-- A dot -->\n<svg width="1"></svg>',
  };
  const kindOf = (text) => endingOf(Buffer.from(text, 'latin1'));
  for (const [ending, sound] of Object.entries(starts)) {
    expect(kindOf(sound)).toBe(ending);
    const check = (text) => [ending, undefined].includes(kindOf(text)) && kindOf(`<html>${text}<svg>`) === undefined;
    fc.assert(fc.property(mutated(sound, [...'\0\n\xff<>', '<script>']), check), { seed: 1, numRuns: 100 });
  }
});

test('an image is known by its bytes, renamed, limited, and served so that it cannot run', async () => {
  const ada = await authorOf(newCourse().id);
  const add = (bytes, name) => ada.at('POST', 'images', 'one', upload(bytes, {}, name));
  expect((await add('<html><script>alert(1)</script><svg></svg></html>', 'page.svg')).status).toBe(400);
  expect((await add(RUN, 'lab.png')).status).toBe(400);
  expect(await add(Buffer.concat([PNG, Buffer.alloc(5_000_000)]), 'huge.png')).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('at most 5 MB') },
  });
  expect((await add(PNG, '../../labs/a/lab.ts')).body.path).toMatch(/^images\/lab-\w+\.png$/);
  const { path } = (await add('<?xml version="1.0"?>\n<svg onload="alert(1)"></svg>', 'x.html')).body;
  const { headers } = await ada.at('GET', 'images', 'one', undefined, `&path=${path}`);
  expect(headers.get('Content-Type')).toBe('image/svg+xml');
  expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'.*sandbox$/);
});
