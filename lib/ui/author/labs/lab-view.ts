import type { CodedLab } from '../../../authoring/studio/labs/code.ts';
import type { SavedLab } from '../../../authoring/studio/labs/drafts.ts';
import type { PublishedLab } from '../../../authoring/studio/labs/folders.ts';
import type { Version } from '../../../authoring/studio/versions.ts';
import type { LabSite } from '../../workbench/lab/lab-site.ts';
import type { LabAddress } from './address.ts';

/** A lesson or test that can hold a lab. */
export interface Home {
  folder: string;
  title: string;
  isTest: boolean;
  isPublished: boolean;
  /** Where students read a lesson. */
  href?: string;
}

/** All that the builder's page is given. */
export interface BuilderView extends LabAddress {
  courseTitle: string;
  saved: SavedLab;
  published: PublishedLab;
  versions: Version[];
  homes: Home[];
  /** The folder of the published lab's lesson or test. */
  home?: string;
  /** Why it cannot be published. */
  readOnly?: string;
  /** For a lab whose story is in lab.ts. */
  coded?: CodedLab;
  isArchived?: boolean;
  site: LabSite;
}
