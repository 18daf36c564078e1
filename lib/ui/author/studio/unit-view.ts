import type { WorkingFile } from '../../../authoring/studio/drafts.ts';
import type { Version } from '../../../authoring/studio/versions.ts';
import type { Audience, Status } from '../../../content/audience.ts';
import type { Address } from './address.ts';

/** What the publishing controls need to know of a lesson, an assessment or the outline. */
export interface UnitView extends Address {
  files: WorkingFile[];
  versions: Version[];
  isNew: boolean;
  audience: Audience;
  courseStatus: Status;
  lessonStatus?: Status;
  /** Why it cannot be published. */
  readOnly?: string;
  /** For a lesson that is not yet in one: the titles of the modules that it could join. */
  modules?: string[];
  /** Where students read it. */
  href?: string;
}

export const hasDraft = ({ files }: UnitView) => files.some(({ revision }) => revision > 0);
