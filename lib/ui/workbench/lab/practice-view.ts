import type { Course } from '../../../content/course.ts';
import type { LoadedLab } from '../../../content/labs/load-lab.ts';
import type { Language } from '../../../sandbox/source.ts';
import type { LabView } from '../../saving/lab-view.ts';
import { labSite } from './lab-site.ts';

/** For server components: a lesson's lab, in JavaScript unless it has the language that is wanted. */
export function practiceView(course: Course, lab: LoadedLab, wanted?: Language): LabView {
  const python = wanted === 'python' && lab.python;
  const { outline, starter } = python || lab;
  const route = `/api/courses/${course.id}/labs/${outline.id}`;
  return {
    ...{ course: course.id, version: lab.version, outline, starter },
    ...(python && { language: 'python' }),
    moduleUrl: `${route}/module/${lab.publicModule.hash}`,
    solutionUrl: `${route}${python ? '/python' : ''}/solution`,
    ...labSite(course),
  };
}
