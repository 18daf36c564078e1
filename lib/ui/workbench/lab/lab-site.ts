import { findCourse } from '../../../content/catalog.ts';
import { vendorUrl } from '../../../hosts/node/installation.ts';
import { topicsOf } from '../../course/course-view.ts';
import type { LabView } from '../../progress/lab-view.ts';

export type LabSite = Pick<LabView, 'runnerUrl' | 'editorUrl' | 'topics'>;

/** For server components. Spread over an assigned lab, it makes a `LabView`. */
export function labSite(courseId: string): LabSite {
  const course = findCourse(courseId);
  return { runnerUrl: vendorUrl('runner'), editorUrl: vendorUrl('editor'), topics: course ? topicsOf(course) : {} };
}
