// No id can hold a `~`, so these addresses hide no course and no lesson.
export interface LabAddress {
  course: string;
  id: string;
}

export const NEW_LAB_HREF = '/studio/~new-lab';

export const newLabHref = (course: string, home?: string) =>
  `${NEW_LAB_HREF}?${new URLSearchParams({ course, ...(home && { home }) })}`;

/** Where a lesson's address has its folder. */
export const labFolder = (id: string) => `~labs/${id}`;

export const labHref = ({ course, id }: LabAddress) => `/studio/${course}/${labFolder(id)}`;

/** Under /api. */
export const labRoute = ({ course, id }: LabAddress, action?: string) =>
  ['studio', course, 'labs', id, ...(action ? [action] : [])].join('/');
