import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectFolder, withSetup } from '@/lib/ui/workbench/lab/project-folder.ts';

const outline = {
  id: 'demo',
  title: 'Demo',
  brief: 'Do it.',
  steps: [{ label: 'Run `a`' }],
  goals: [{ title: 'Done' }],
  nodes: 1,
};

test('asks for the amqplib that the sandbox runs', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(JSON.parse(projectFolder(outline, {})['package.json']).dependencies).toEqual({
    amqplib: dependencies.amqplib,
  });
});

test('asks for the other packages that its files use', () => {
  const folder = projectFolder(outline, { 'a.js': "import 'dotenv/config';", 'b.js': "require('uuid')" });
  expect(Object.keys(JSON.parse(folder['package.json']).dependencies)).toEqual(['amqplib', 'dotenv', 'uuid']);
});

test('tells how to start each program, but not the files that they import', () => {
  const files = { 'a.js': "import './names.js'", 'b.ts': '', 'names.js': '', 'input.json': '[]' };
  const folder = projectFolder(outline, files);
  expect(folder).toMatchObject(files);
  expect(folder['README.md'].match(/^(node|npx) .*/gm)).toEqual(['node a.js', 'npx tsx b.ts']);
});

test('is an ES module package, unless a file needs CommonJS', () => {
  const typeFor = (files) => JSON.parse(projectFolder(outline, files)['package.json']).type;
  expect(typeFor({ 'a.js': "import amqp from 'amqplib'" })).toBe('module');
  expect(typeFor({ 'a.js': "import amqp from 'amqplib'", 'b.js': "require('amqplib')" })).toBeUndefined();
});

test('puts the setup program first, and never over a file of the student’s', () => {
  const folder = projectFolder(outline, { 'a.js': '' }, '// sets up');
  expect(folder['README.md'].match(/^node .*/gm)).toEqual(['node setup.js', 'node a.js']);
  expect(folder['README.md']).toContain('Run `setup.js` first');
  expect(Object.entries(withSetup({ 'setup.js': 'mine' }, 'the lab’s'))).toEqual([
    ['lab-setup.js', 'the lab’s'],
    ['setup.js', 'mine'],
  ]);
});
