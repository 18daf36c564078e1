import type { Course } from '../../../content/course.ts';
import { vendorUrl } from '../../../hosts/node/installation.ts';
import type { LabView } from '../../saving/lab-view.ts';

export type LabSite = Pick<LabView, 'runnerUrl' | 'editorUrl' | 'topics'>;

/** Where several lessons explain a topic, the earliest. */
export function topicsOf({ lessons }: Course): LabView['topics'] {
  const entries = lessons.flatMap(({ explains, title, href }) => explains.map((topic) => [topic, { title, href }]));
  return Object.fromEntries(entries.reverse());
}

/** For server components. Spread over an assigned lab, it makes a `LabView`. */
export function labSite(course: Course | undefined): LabSite {
  return { runnerUrl: vendorUrl('runner'), editorUrl: vendorUrl('editor'), topics: course ? topicsOf(course) : {} };
}
