import { z } from 'zod';

const KEY = 'warren:1:playground';

const tabCopySchema = z.object({
  /** The work, as a link's fragment. */
  fragment: z.string(),
  /** The fragment that the address had then, which may be a little older. */
  address: z.string(),
  /** Whether its experiment was made or played here, and is not only a link that was opened. */
  isOwn: z.boolean(),
  /** Null for a guest. */
  viewerId: z.string().nullable(),
});

/** What a tab remembers, for when it comes back to the playground by a link without a fragment, as after Sign up. */
export type TabCopy = z.infer<typeof tabCopySchema>;

/** A guest's work stays when they sign in, but an account's is for nobody else. */
export function readTabCopy(viewerId: string | null): TabCopy | undefined {
  try {
    const copy = tabCopySchema.parse(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
    return copy.viewerId === null || copy.viewerId === viewerId ? copy : undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or switched off. */
export function writeTabCopy(copy: TabCopy): boolean {
  try {
    // An older copy must not outlive a write that fails, or a reload would prefer it to the address.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(copy));
    return true;
  } catch {
    return false;
  }
}
