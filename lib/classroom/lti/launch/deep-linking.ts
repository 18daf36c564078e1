// Deep linking: an instructor chooses assignments, and the LMS gets a link and a column for each.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { found, Refusal } from '../../../words/refusal.ts';
import { assignmentsOf } from '../../assignments/schedule.ts';
import { staffOf } from '../../classes/access.ts';
import { formatInstant } from '../../classes/format-instant.ts';
import { type Column, columnOf } from '../../gradebook/book.ts';
import { updateCourse } from '../courses.ts';
import { sign } from '../keys.ts';
import { CLAIM, LINKING_CLAIM } from '../names.ts';
import type { Product } from '../platforms/products.ts';
import { toolAddresses } from '../platforms/tool.ts';
import { LINK_PARAMETER, referenceTo } from '../references.ts';
import { deadlineFor, TAG } from '../scores/columns.ts';
import { wakeSync } from '../sync/wake.ts';
import { mustBeWelcome, spend, type Visit, visitIsOver } from './visit.ts';

/** The LMS makes the columns when the instructor saves its form, which Warren is not told of. */
const COLUMNS_EXPECTED_MS = 30 * 60_000;
/** In place of an assignment's id. */
const CLASS_PAGE = 'class';

export const selectionSchema = z.object({ chosen: z.array(z.string()).min(1, 'Choose something to place.').max(1000) });

async function placing(visit: Visit) {
  mustBeWelcome(visit);
  const { owner, course } = visit;
  const { linking } = visit.message;
  if (!owner || !course || !linking) throw visitIsOver();
  const staff = await staffOf(owner, course.classId, 'edit');
  const assignments = await Promise.all((await assignmentsOf(course.classId, 'planned')).map(columnOf));
  return { course, linking, itsClass: staff.class, assignments };
}

export async function linkChoices(visit: Visit) {
  const { course, linking, itsClass, assignments } = await placing(visit);
  const columns = await (await database()).ltiColumn.findMany({ where: { courseId: course.id } });
  const placed = new Set(columns.map(({ source }) => source));
  return {
    class: { id: itsClass.id, title: itsClass.title, timeZone: itsClass.timeZone },
    classPage: CLASS_PAGE,
    takesMany: linking.takesMany,
    assignments: assignments.map((assignment) => {
      const { id, title, maxPoints, isDraft } = assignment;
      return {
        id,
        title,
        maxPoints,
        isDraft,
        dueAt: deadlineFor(assignment),
        isPlaced: placed.has(referenceTo(assignment)),
      };
    }),
  };
}

export type LinkChoices = Awaited<ReturnType<typeof linkChoices>>;

/** It gives no opening or closing time: the LMS would shut out a student who has an extension here. */
function linkTo(assignment: Column, product: Product, timeZone: string, takesColumns: boolean) {
  const { title, maxPoints } = assignment;
  const [reference, dueAt] = [referenceTo(assignment), deadlineFor(assignment)];
  const lineItem = { label: title, scoreMaximum: maxPoints, resourceId: reference, tag: TAG };
  return {
    title,
    custom: { [LINK_PARAMETER]: reference },
    ...(takesColumns && maxPoints > 0 && { lineItem }),
    ...(dueAt && { submission: { endDateTime: dueAt.toISOString() } }),
    // Moodle keeps no due date for a tool's link, so it goes into the description.
    ...(dueAt &&
      product === 'moodle' && { text: `Due ${formatInstant(dueAt, timeZone)}. Open it to see your own dates.` }),
  };
}

/** Resolves to what the browser must post to the LMS, and where. */
export async function placeLinks(visit: Visit, { chosen }: z.infer<typeof selectionSchema>, origin: string) {
  const { course, linking, itsClass, assignments } = await placing(visit);
  const { product, clientId, issuer } = visit.platform;
  if (chosen.length > 1 && !linking.takesMany) throw new Refusal(400, 'The LMS takes only one link here.');
  const items = [...new Set(chosen)].map((id) => {
    const assignment =
      id === CLASS_PAGE
        ? null
        : found(
            assignments.find((each) => each.id === id),
            'assignment',
          );
    return {
      type: 'ltiResourceLink',
      // Given an address, Moodle forgets which tool the link belongs to, and guesses from its domain.
      ...(product !== 'moodle' && { url: toolAddresses(origin).launch }),
      window: { targetName: '_blank' },
      ...(assignment
        ? linkTo(assignment, product, itsClass.timeZone, linking.takesColumns)
        : { title: itsClass.title }),
    };
  });
  const token = await sign({
    iss: clientId,
    // Blackboard needs it.
    sub: clientId,
    aud: issuer,
    nonce: randomUUID(),
    [`${CLAIM}message_type`]: 'LtiDeepLinkingResponse',
    [`${CLAIM}version`]: '1.3.0',
    [`${CLAIM}deployment_id`]: visit.message.deployment,
    [`${LINKING_CLAIM}content_items`]: items,
    [`${LINKING_CLAIM}data`]: linking.data,
  });
  await spend(visit);
  await updateCourse(course, { columnsDueAt: new Date(), placingUntil: new Date(Date.now() + COLUMNS_EXPECTED_MS) });
  wakeSync(course);
  return { url: linking.returnUrl, token };
}
