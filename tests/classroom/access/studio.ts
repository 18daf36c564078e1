import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { published } from '@/lib/authoring/studio/drafts.ts';
import { unitAt } from '@/lib/authoring/studio/units.ts';
import { listVersions } from '@/lib/authoring/studio/versions.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { lesson, PNG } from '../../studio/site.ts';
import { accessTable, type Role } from '../../support/access.ts';
import { upload } from '../../support/api.ts';
import { person } from '../../support/classes.ts';

const allow: Role[] = ['author'];
const AT = 'studio/[course]';
const folder = 'draft';
const here = { allow, query: { folder } };
const route = (course, action) => `studio/${course}/${action}?folder=${folder}`;

/** Or a new course would be written among the fixtures. */
async function withoutFixtures(work) {
  const fixtures = process.env.WARREN_CONTENT;
  vi.stubEnv('WARREN_CONTENT', '');
  await work();
  vi.stubEnv('WARREN_CONTENT', fixtures);
}

export default accessTable({
  async setUp({ author, isTwin }) {
    const course = isTwin ? 'studio-twin' : 'studio-access';
    await withoutFixtures(() => author('POST', 'studio', { id: course, title: 'Access' }));
    await author('POST', route(course, 'units'), { kind: 'lesson', id: folder, title: 'Draft' });
    await author('POST', route(course, 'publish'), {});
    const base = published(unitAt(findCourse(course), folder), 'lesson.mdx').hash;
    await author('PUT', route(course, 'draft'), { name: 'lesson.mdx', text: lesson(folder), base });
    await author('POST', route(course, 'publish'), {});
    return { course, version: (await listVersions(unitAt(findCourse(course), folder)))[0].id };
  },
  rows: {
    'POST studio': { allow, body: { id: 'studio-access', title: 'Taken' }, status: 409 },
    [`POST ${AT}/units`]: {
      ...here,
      prepare: () => ({ body: { kind: 'lesson', id: `new-${randomUUID()}`, title: 'New' } }),
    },
    [`GET ${AT}/versions/[version]`]: here,
    [`POST ${AT}/versions/[version]`]: here,
    [`POST ${AT}/publish`]: { ...here, body: {} },
    [`GET ${AT}/draft`]: { ...here, query: { folder, name: 'lesson.mdx' } },
    [`GET ${AT}/outline`]: here,
    [`PUT ${AT}/draft`]: { ...here, body: { name: 'lesson.mdx', text: lesson(folder, 'More.'), base: '' } },
    [`PUT ${AT}/outline`]: { ...here, body: { outline: { title: 'Access', modules: [] }, base: '' } },
    [`POST ${AT}/images`]: { ...here, prepare: () => ({ body: upload(PNG) }) },
    [`GET ${AT}/images`]: {
      ...here,
      prepare: async ({ author }, { course }) => ({
        query: { folder, path: (await author('POST', route(course, 'images'), upload(PNG))).body.path },
      }),
    },
    [`GET ${AT}/download`]: here,
    [`PATCH ${AT}/visibility`]: { allow, body: { audience: 'authors' } },
    [`POST ${AT}/authors`]: {
      ...here,
      prepare: async () => ({ body: { login: (await person('Colleague', { isAuthor: true })).viewer.login } }),
    },
    [`DELETE ${AT}/authors/[user]`]: {
      ...here,
      async prepare({ author }, { course }) {
        const { id, login } = (await person('Colleague', { isAuthor: true })).viewer;
        await author('POST', route(course, 'authors'), { login });
        return { params: { user: id } };
      },
    },
    [`DELETE ${AT}/draft`]: here,
    'PAGE /studio': { allow },
    'PAGE /studio/[course]': here,
    'PAGE /studio/[course]/~settings': here,
    'PAGE /studio/[course]/[...folder]': { allow, params: { folder } },
  },
});
