/** A lesson, an assessment or, with an empty folder, the outline. */
export interface Address {
  course: string;
  folder: string;
}

export const studioHref = ({ course, folder }: Address) =>
  ['/studio', course, ...folder.split('/').filter(Boolean).map(encodeURIComponent)].join('/');

export const settingsHref = (course: string) => `/studio/${course}/~settings`;

/** Under /api. */
export const routeOf = ({ course, folder }: Address, action: string) =>
  `studio/${course}/${action}?folder=${encodeURIComponent(folder)}`;
