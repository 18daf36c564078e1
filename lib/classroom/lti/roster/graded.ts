// Moodle's roster calls a non-editing teacher a learner. But it takes scores only for students, so Warren asks with an
// empty one that is dated before any grade, and so can replace none.
import pLimit from 'p-limit';
import { database } from '../../../db/database.ts';
import type { LinkedCourse } from '../courses.ts';
import { isAllowed, postScore } from '../services/grades.ts';
import type { Person } from '../services/people.ts';
import { lmsErrorOnly } from '../services/request.ts';

const LONG_AGO = new Date('2000-01-01T00:00:00Z');
const AT_ONCE = 4;

/** Those of these learners who are students. Null while there is no column to ask with. */
export async function thoseGraded(course: LinkedCourse, learners: Person[]): Promise<Person[] | null> {
  if (course.platform.product !== 'moodle' || learners.length === 0) return learners;
  const column = await (await database()).ltiColumn.findFirst({
    where: { courseId: course.id },
    orderBy: { id: 'asc' },
  });
  if (!column || !isAllowed(course, 'scores')) return null;
  const limit = pLimit(AT_ONCE);
  const isGraded = ({ subject }: Person) =>
    postScore(course.platform, column.url, subject, LONG_AGO, { points: null, maxPoints: 1 }).then(
      () => true,
      (error) => {
        const { status } = lmsErrorOnly(error);
        if (status === 400 || status === 409) return status === 409;
        limit.clearQueue();
        throw error;
      },
    );
  const answers = await limit.map(learners, isGraded);
  return learners.filter((_, index) => answers[index]);
}
