// How a link or a column in an LMS names what it stands for. LMSs keep these when a course is copied.

export const TOTAL = 'total';
const CATEGORY = 'category:';
const ASSIGNMENT = 'assignment:';

/** The custom parameter of a link. */
export const LINK_PARAMETER = 'warren_link';

/** The same in every copy of its class, so that a copied course's links find the copied class's assignments. */
export const referenceTo = ({ id, originId }: { id: string; originId: string | null }) => ASSIGNMENT + (originId ?? id);

export const categoryReference = (id: string) => CATEGORY + id;

const idAfter = (prefix: string) => (reference: string | null) =>
  reference?.startsWith(prefix) ? reference.slice(prefix.length) : undefined;

export const categoryIn = idAfter(CATEGORY);
export const assignmentIn = idAfter(ASSIGNMENT);

export const isReference = (text: string | null): text is string =>
  text === TOTAL || Boolean(categoryIn(text) || assignmentIn(text));

/** Finds the assignments that a reference can mean, in any class. */
export function referredToBy(reference: string) {
  const id = assignmentIn(reference) ?? '';
  return { OR: [{ id, originId: null }, { originId: id }] };
}
