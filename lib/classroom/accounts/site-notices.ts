// The site's own words on the pages that the footer links. Only those pages read them.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { readSetting, writeSetting } from './site-settings.ts';

const text = (what: string, max: number) =>
  z
    .string()
    .trim()
    .max(max, `${what} has at most ${max.toLocaleString('en')} characters.`);

export const noticesSchema = z.object({ privacy: text('A privacy notice', 20_000), contact: text('A contact', 2000) });

export type Notices = z.infer<typeof noticesSchema>;

const TITLES = { privacy: 'privacy notice', contact: 'contact' };

/** Each is empty until the administrator writes it. */
export async function siteNotices(): Promise<Notices> {
  return { privacy: (await readSetting('privacy')) ?? '', contact: (await readSetting('contact')) ?? '' };
}

export async function setNotices(viewer: Viewer, notices: Notices): Promise<void> {
  const before = await siteNotices();
  await (await database()).$transaction(async (tx) => {
    for (const key of noticesSchema.keyof().options.filter((each) => notices[each] !== before[each])) {
      await writeSetting(tx, key, notices[key]);
      const summary = `${notices[key] ? 'Changed' : 'Removed'} the site’s ${TITLES[key]}.`;
      await audit(tx, { viewer }, { action: 'site.notice', summary });
    }
  });
}
