import { DEFAULT_RELEASE, LATEST_RELEASE } from '../../../../broker/release-names.ts';
import type { LabFiles } from '../lab-files.ts';
import { publisher } from './publisher.ts';
import { cluster, queueSettings } from './queue-settings.ts';
import { routing } from './routing.ts';
import { worker } from './worker.ts';

export const TEMPLATES = { publisher, worker, routing, queueSettings, cluster };

export type TemplateName = keyof typeof TEMPLATES;

const RELEASES = `release: "${LATEST_RELEASE}"\nalsoOn: "${DEFAULT_RELEASE}"\n`;

export function filesOfTemplate(name: TemplateName): LabFiles {
  const { files } = TEMPLATES[name];
  return { ...files, 'lab.yaml': RELEASES + files['lab.yaml'] };
}
