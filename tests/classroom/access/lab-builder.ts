import { vi } from 'vitest';
import { parse } from 'yaml';
import { versionOf } from '@/lib/authoring/studio/labs/played-part.ts';
import { listLabVersions } from '@/lib/authoring/studio/labs/versions.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { labFileSchema } from '@/lib/lab-format/lab-file.ts';
import { labOf, newLab, SMALL_FILES } from '../../studio/small-lab.ts';
import { accessTable, type Role } from '../../support/access.ts';

const allow: Role[] = ['author'];
const lab = 'small';
const AT = 'studio/[course]/labs/[lab]';
const here = { allow, params: { lab } };
const loaded = ({ author }, { course }) => labOf(author, course, lab).load();

export default accessTable({
  async setUp({ author, isTwin }) {
    const course = isTwin ? 'builder-twin' : 'builder-access';
    // Or the course would be written among the fixtures.
    const fixtures = process.env.WARREN_CONTENT;
    vi.stubEnv('WARREN_CONTENT', '');
    await author('POST', 'studio', { id: course, title: 'Access' });
    vi.stubEnv('WARREN_CONTENT', fixtures);
    const small = await newLab(author, course, { title: 'Small' });
    await small.publish({ newTest: 'Exam' });
    await small.change({ 'starter/notes.txt': 'One' });
    await small.publish();
    await small.change({ 'starter/notes.txt': 'Two' });
    return { course, version: (await listLabVersions({ course: findCourse(course), id: lab }))[0].id };
  },
  rows: {
    'POST studio/[course]/labs': { ...here, body: { title: 'New', from: { files: SMALL_FILES } } },
    [`GET ${AT}`]: here,
    [`PUT ${AT}`]: { ...here, prepare: async (world, params) => ({ body: await loaded(world, params) }) },
    [`GET ${AT}/module`]: {
      ...here,
      prepare: async (world, params) => ({
        query: { version: versionOf(labFileSchema.parse(parse((await loaded(world, params)).draft['lab.yaml']))) },
      }),
    },
    [`GET ${AT}/download`]: here,
    [`GET ${AT}/versions/[version]`]: here,
    [`POST ${AT}/check`]: here,
    [`POST ${AT}/publish`]: { ...here, prepare: async (world, params) => ({ body: await loaded(world, params) }) },
    [`PATCH ${AT}`]: { ...here, body: { isArchived: false } },
    [`DELETE ${AT}`]: here,
    'PAGE /studio/~new-lab': { allow },
    'PAGE /studio/[course]/~labs/[lab]': here,
  },
});
