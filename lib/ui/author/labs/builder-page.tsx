import { codedLab } from '../../../authoring/studio/labs/code.ts';
import { loadLabDraft } from '../../../authoring/studio/labs/drafts.ts';
import { homeOf, type LabPlace } from '../../../authoring/studio/labs/folders.ts';
import { listLabVersions } from '../../../authoring/studio/labs/versions.ts';
import { entriesOf } from '../../../authoring/studio/overview.ts';
import { folderOf, whyReadOnly } from '../../../authoring/studio/units.ts';
import type { Course } from '../../../content/course.ts';
import { LabError } from '../../../content/labs/lab-error.ts';
import { Refusal } from '../../../words/refusal.ts';
import { labSite } from '../../workbench/lab/lab-site.ts';
import { Builder } from './builder.tsx';
import type { BuilderView, Home } from './lab-view.ts';

async function homesIn(userId: string, course: Course): Promise<Home[]> {
  const { lessons, assessments } = await entriesOf(userId, course);
  return [...lessons, ...assessments].map(({ folder, title, state }, index) => ({
    folder,
    title,
    isTest: index >= lessons.length,
    isPublished: state !== 'unpublished',
    href: course.lessons.find(({ dir }) => folderOf(course, dir) === folder)?.href,
  }));
}

export async function BuilderPage({ userId, lab }: { userId: string; lab: LabPlace }) {
  const { course, id, dir } = lab;
  const { published, ...saved } = await loadLabDraft(userId, lab);
  const coded = await codedLab(lab).catch((error) => {
    if (!(error instanceof LabError)) throw error;
    throw new Refusal(400, `This lab is code, and must be mended in its folder: ${error.problems[0]?.message}`);
  });
  const view: BuilderView = {
    ...{ course: course.id, id, courseTitle: course.title, saved, published },
    versions: await listLabVersions(lab),
    homes: await homesIn(userId, course),
    home: dir && homeOf(course, dir),
    readOnly: await whyReadOnly({ course, dir: dir ?? course.dir }),
    coded,
    isArchived: lab.isArchived,
    site: labSite(course),
  };
  return <Builder key={`${course.id}/${id}`} view={view} />;
}
