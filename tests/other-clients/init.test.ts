import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { projectRemarks } from '@/lib/authoring/check-projects.ts';
import { initProject } from '@/lib/cli/lab/init.ts';
import { filesIn } from '@/lib/content/folders.ts';
import { importLab, loadLab } from '@/lib/content/labs/load-lab.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

const GO = 'package main\n// The fault.\n';
const JAVA = 'package lab;\n\npublic class App {}\n';
const PROJECTS = {
  'starter/go/send/main.go': GO,
  'solution/go/send/main.go': 'package main\n// Mended.\n',
  'starter/java/send/App.java': JAVA,
  'starter/java/send/Order.java': 'package lab;\n',
  'starter/java/send/pom.xml': '<project/>',
};

async function init(language, more = PROJECTS as object, dir = tempFolder()) {
  const labDir = tempFolder({ ...SMALL_LAB, ...more });
  const loaded = await loadLab(labDir, tempFolder());
  const { lab } = await importLab(loaded);
  const said = await initProject(dir, { language, invocation: 'warren lab small', role: 'send', labDir, loaded, lab });
  const files = Object.fromEntries(filesIn(dir).map((path) => [path, readFileSync(join(dir, path), 'utf8')]));
  return { said, files, loaded };
}

test('a lab’s Go starter is written, with no solution and no JavaScript', async () => {
  const { files } = await init('go');
  expect(Object.keys(files).sort()).toEqual(['README.md', 'go.mod', 'input.json', 'main.go']);
  expect(files['main.go']).toBe(GO);
  expect(files['README.md']).toMatch(/Keep the orders\..*`main.go` is `send`.*warren lab small -- go run \./s);
});

test('a Java starter is laid out for Maven, and its own pom.xml is kept', async () => {
  expect((await init('java')).files).toMatchObject({
    'src/main/java/lab/App.java': JAVA,
    'src/main/java/lab/Order.java': 'package lab;\n',
    'pom.xml': '<project/>',
  });
});

test('without a starter, the student is told so, and gets the JavaScript as a file', async () => {
  const { said, files } = await init('spring');
  for (const text of [said, files['README.md']])
    expect(text).toMatch(/no starter in Spring.*`javascript\/send.js`.*`--init go` or `--init java`/);
  expect(files['README.md']).not.toContain('amqplib');
  expect(files['javascript/send.js']).toBe(SMALL_LAB['starter/send.js']);
  expect(files['pom.xml']).toMatch(/starter-parent<\/artifactId><version>4\.0\..*starter-amqp.*starter-jackson/s);
  expect(files['src/main/resources/application.properties']).toContain('publisher-confirm-type=correlated');
});

test('a Python starter runs under its own name', async () => {
  const { said, files } = await init('python', { 'starter/python/send.py': 'pass\n' });
  expect(Object.keys(files).sort()).toEqual(['README.md', 'input.json', 'requirements.txt', 'send.py']);
  expect(said).toContain('-- python3 send.py');
});

test('a starter that could not run is refused, and nothing is written', async () => {
  const dir = tempFolder();
  await expect(init('go', { 'starter/go/send/send.go': GO }, dir)).rejects.toThrow('has no main.go');
  expect(readdirSync(dir)).toEqual([]);
});

test('starters leave a lab’s version and files as they were, so stored passes still count', async () => {
  const labDir = tempFolder({ ...SMALL_LAB, ...PROJECTS });
  const [plain, full] = [await loadLab(tempFolder(SMALL_LAB), tempFolder()), await loadLab(labDir, tempFolder())];
  expect(full).toMatchObject({ version: plain.version });
  expect([full.starter, full.solution]).toEqual([plain.starter, plain.solution]);
});

test.each([
  [PROJECTS, undefined],
  [{ 'starter/go/main.go': GO }, /^warning starter\/go\/main.go: .* is never used.*`send`/],
  [{ 'starter/go/sned/main.go': GO }, /^warning starter\/go\/sned: .* is never used.*`send`/],
  [{ 'solution/java/send/App.java': JAVA }, /^warning solution\/java\/send: .* has no starter in Java/],
  [{ 'starter/spring/send/Send.java': JAVA }, /^error starter\/spring\/send\/App.java: .* has no App.java/],
  [{ 'starter/java/send/App.java': JAVA.replace('lab', 'lab.mine') }, /^error .* must declare `package lab`/],
])('the check says what --init could not use: %#', async (files, expected) => {
  const dir = tempFolder(files);
  const lines = (await projectRemarks(dir, ['send'])).map(
    ({ severity, file, message }) => `${severity} ${relative(dir, file)}: ${message}`,
  );
  expect(lines).toEqual(expected ? [expect.stringMatching(expected)] : []);
});
