import { zipSync } from 'fflate';
import { leadsDown } from '../../../content/files.ts';
import { codeToCopy } from './code.ts';
import { loadLabDraft } from './drafts.ts';
import { homeOf, type LabPlace } from './folders.ts';
import { filesOf, HOME } from './lab-files.ts';

/** The author's version of a lab, as a zip to unpack over the course's folder, or over a lesson's if it has none yet. */
export async function zipOfLab(userId: string, lab: LabPlace) {
  const { draft } = await loadLabDraft(userId, lab);
  const home = lab.dir ? homeOf(lab.course, lab.dir) : draft[HOME];
  const folder = [...(home && leadsDown(home) ? [home] : []), 'labs', lab.id].join('/');
  const files = { ...filesOf(draft), ...(await codeToCopy(lab.copies)) };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, Buffer.from(text)])),
  );
}
