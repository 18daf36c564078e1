/** Set for a reader who wants lessons as one page. */
export const ONE_PAGE_COOKIE = 'warren-one-page';

export interface StepView {
  anchor: string;
  title: string;
}

/** Until its script runs, a lesson is `waiting`: styles alone show one step, or all where scripts are off. */
export type View = 'waiting' | 'steps' | 'page';
