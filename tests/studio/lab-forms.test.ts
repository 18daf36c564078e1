import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { codedLab } from '@/lib/authoring/studio/labs/code.ts';
import { labAt, labsIn, publishedLab } from '@/lib/authoring/studio/labs/folders.ts';
import { withoutPython } from '@/lib/authoring/studio/labs/lab-files.ts';
import { TEMPLATES } from '@/lib/authoring/studio/labs/templates/templates.ts';
import { edited } from '@/lib/authoring/studio/labs/yaml-edit.ts';
import { readCourse } from '@/lib/content/course.ts';
import { installed } from '@/lib/hosts/node/installation.ts';
import { checkSchema } from '@/lib/lab-format/schema/goals.ts';
import { stepSchema } from '@/lib/lab-format/schema/steps.ts';
import {
  answersIn,
  shownFiles,
  withAnswer,
  withAttempt,
  withExpectation,
  withFile,
  withoutAttempt,
  withoutFile,
} from '@/lib/ui/author/labs/answers.ts';
import { schemaOfWords } from '@/lib/ui/author/labs/coded-words.ts';
import { blankVariant, namesIn } from '@/lib/ui/author/labs/forms/names.ts';
import { LAB, recordFor, shapeFrom } from '@/lib/ui/author/labs/forms/shapes.ts';
import { textFor, valueFrom } from '@/lib/ui/author/labs/forms/typed-text.ts';

const TEXT = `# About this lab.
brief: Old # short
story:
  # First, the queue.
  - { do: arrange, label: Set up } # once
  # Then the fault.
  - do: crashBroker
goals: []
`;

const fieldOf = (shape, key) => shape.fields.find((field) => field.key === key).shape;

test('comments survive every edit, and move with their entry', () => {
  const text = edited(
    TEXT,
    { set: ['brief'], to: 'New' },
    { set: ['nodes'], to: 3, before: ['story', 'goals'] },
    { set: ['story', 0, 'label'], to: 'Ready' },
    { move: ['story'], from: 0, to: 1 },
    { insert: ['story'], at: 1, value: { do: 'advance', by: 5 } },
    { insert: ['goals'], at: 0, value: { id: 'a' } },
  );
  expect(text).toBe(`# About this lab.
brief: New # short
nodes: 3
story:
  # Then the fault.
  - do: crashBroker
  - do: advance
    by: 5
  # First, the queue.
  - { do: arrange, label: Ready } # once
goals:
  - id: a
`);
});

test('an edit of a value that an alias shares changes only that place', () => {
  const text = 'a: &same { n: 1 }\nb: *same\n';
  expect(parse(edited(text, { set: ['a', 'n'], to: 2 }))).toEqual({ a: { n: 2 }, b: { n: 1 } });
  expect(parse(edited(text, { set: ['a'], to: undefined }))).toEqual({ b: { n: 1 } });
});

test('whatever is typed is read back as it was, wherever it goes', () => {
  const pieces = fc.constantFrom(
    ' ',
    '\n',
    '\t',
    '#',
    ': ',
    '- ',
    '"',
    "'",
    '`',
    '\\',
    '5',
    'true',
    'é',
    '{',
    ',',
    'word '.repeat(30),
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (typed) => {
      const text = edited(TEXT, { set: ['brief'], to: typed }, { set: ['story', 0, 'label'], to: typed });
      const { brief, story } = parse(edited(text, { set: ['nodes'], to: 3 }));
      expect([brief, story[0].label]).toEqual([typed, typed]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('every value of the shipped labs has a field, which shows it without changing it', async () => {
  const course = readCourse(installed('content/rabbitmq'));
  let fields = 0;
  function visit(shape, value) {
    if (shape.kind === 'typed') expect(valueFrom(shape.widget, textFor(shape.widget, value))).toEqual(value);
    else if (shape.kind === 'choice') expect(shape.values).toContain(value);
    else if (shape.kind === 'list') for (const item of value) visit(shape.item, item);
    else for (const key in value) if (key !== shape.tag) visit(fieldOf(recordFor(shape, value), key), value[key]);
    fields++;
  }
  for (const { id, dir } of labsIn(course)) {
    const coded = await codedLab({ course, id, dir });
    visit(
      coded ? shapeFrom(schemaOfWords(coded)) : LAB,
      parse(publishedLab({ course, id, dir }).files['lab.yaml'] ?? '{}'),
    );
  }
  expect(fields).toBeGreaterThan(1000);
  expect(labAt(course, 'none-such').dir).toBeUndefined();
});

test('every step and check of the schema can be added, and starts with the names that the lab has', () => {
  const names = namesIn(parse(TEMPLATES.worker.files['lab.yaml']), { 'worker.js': "channel.assertQueue('own')" });
  expect(names.queue).toEqual(['tickets', 'results', 'own']);
  const [steps, checks] = [fieldOf(LAB, 'story').item, fieldOf(fieldOf(LAB, 'goals').item, 'checks').item];
  expect([steps.variants.size, checks.variants.size]).toEqual([stepSchema.options.length, checkSchema.options.length]);
  for (const kind of checks.variants.keys())
    expect(checkSchema.safeParse(blankVariant(checks, kind, names)).error).toBeUndefined();
  expect(blankVariant(checks, 'holds', names)).toEqual({ check: 'holds', queue: 'tickets', items: '$items' });
  expect(blankVariant(steps, 'run', names)).toEqual({ do: 'run', program: 'worker' });
});

test('an answer stores only what is changed in it, in the folder of its language', () => {
  const start = withFile(TEMPLATES.routing.files, 'audit.js');
  expect(Object.keys(shownFiles(start, 'solution', 'python')).sort()).toEqual(['audit.py', 'topology.py']);
  const shown = shownFiles(start, 'solution', 'python');
  const files = withAnswer(start, 'solution', 'python', { ...shown, 'audit.py': 'pass' }, shown);
  expect(files).toEqual({ ...start, 'solution/python/audit.py': 'pass' });
  expect(withoutFile(files, 'audit.js')).toEqual(TEMPLATES.routing.files);
});

test('a known mistake starts as the solution, and is listed for as long as it has files', () => {
  const start = TEMPLATES.routing.files;
  const { folder, files } = withAttempt(start, 'Binds nothing', ['routed']);
  expect(shownFiles(files, folder, 'javascript')).toEqual(shownFiles(start, 'solution', 'javascript'));
  expect(answersIn(files).at(-1)).toEqual({
    folder,
    name: 'binds-nothing',
    about: 'Binds nothing',
    misses: ['routed'],
  });
  expect(parse(withExpectation(files, folder, [])['attempts/expected.yaml'])['binds-nothing']).toEqual({
    about: 'Binds nothing',
    passes: true,
  });
  expect(withoutAttempt(files, folder)).toEqual(start);

  const { [`${folder}/topology.js`]: _, ...others } = files;
  expect(withoutPython({ ...others, [`${folder}/python/topology.py`]: '' })).toEqual(withoutPython(start));
});
