import { join } from 'node:path';
import { devMode } from '../../authoring/dev/state.ts';
import { ownCourses } from '../../content/catalog.ts';

/** A sentence for the operator about each course whose readers its course.yaml does not name. */
export function audienceNotices(): string[] {
  if (devMode().board) return [];
  return ownCourses().flatMap((course) => {
    const file = join(course.dir, 'course.yaml');
    if (course.problems.length > 0 && course.modules.length === 0)
      return `${file} has a mistake. Run \`warren check\`.`;
    if (course.namesAudience) return [];
    return `The course "${course.id}" names no audience, so only its classes and this site's staff can read it. To make it public, add "audience: everyone" to ${file}.`;
  });
}
