// No id can hold a `~`, so these addresses hide no course and no lesson.
export interface LabAddress {
  course: string;
  id: string;
}

export const NEW_LAB_HREF = '/studio/~new-lab';

export const newLabHref = (course: string, home?: string) =>
  `${NEW_LAB_HREF}?${new URLSearchParams({ course, ...(home && { home }) })}`;

export const labHref = ({ course, id }: LabAddress) => `/studio/${course}/~labs/${id}`;

/** Under /api. */
export const labRoute = ({ course, id }: LabAddress, action?: string) =>
  ['studio', course, 'labs', id, ...(action ? [action] : [])].join('/');
