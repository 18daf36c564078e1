// The addresses of the staff's pages, under /teach, and of their routes, under /api/classes.

export const studentPath = (classId: string, seatId: string, assignmentId?: string) =>
  `/teach/${classId}/gradebook/${seatId}${assignmentId ? `#${assignmentId}` : ''}`;

export const categoriesPath = (classId: string) => `/teach/${classId}/gradebook/categories`;

export const attemptPath = (classId: string, attemptId: string, question?: string) =>
  `/teach/${classId}/attempts/${attemptId}${question ? `#q-${question}` : ''}`;

export interface AssignmentRef {
  id: string;
  classId: string;
}

export const assignmentPath = (
  { id, classId }: AssignmentRef,
  page: 'results' | 'live' | 'marking' | 'analysis' | 'regrade',
) => `/teach/${classId}/assignments/${id}/${page}`;

export const assignmentApi = ({ id, classId }: AssignmentRef, rest?: string) =>
  `classes/${classId}/assignments/${id}${rest ? `/${rest}` : ''}`;

/** `?a=1&b=2`, without the values that are empty. */
export function queryString(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `?${new URLSearchParams(given)}`;
}
