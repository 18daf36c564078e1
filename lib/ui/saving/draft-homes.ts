import { draftReplyWithoutWriting } from '../../classroom/practice/draft-revisions.ts';
import type { Draft } from '../../classroom/records.ts';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import type { LocalRecord, LocalStore } from './local-store.ts';
import type { ProgressStore } from './progress-store.ts';

/** Where the one saved draft of a lab lives. It takes a save only from an editor that has seen what it holds. */
export interface DraftHome {
  /** How long to wait for more typing before saving. */
  delayMs: number;
  /** Edits that it does not have yet, oldest first. */
  unsaved(): LocalRecord<'draft'>[];
  load(): Promise<Draft | null>;
  /** Once saved, the record leaves the local store. */
  save(record: LocalRecord<'draft'>): Promise<SaveReply<Draft>>;
}

/** `path` is `course/lab/language`. */
export function draftHome(store: ProgressStore, path: string): DraftHome {
  const { outbox, local } = store;
  if (!outbox) return browserHome(local, path);
  const [course, lab, language] = path.split('/');
  return {
    delayMs: 600,
    unsaved: () => local.list('draft', `${path}/`),
    load: () => store.call(`courses/${course}/labs/${lab}/drafts/${language}`),
    save: (record) => outbox.sendDraft(record),
  };
}

function browserHome(local: LocalStore, path: string): DraftHome {
  const savedAt = `${path}/saved`;
  const saved = () => local.get('draft', savedAt)?.value ?? null;
  return {
    delayMs: 0,
    unsaved: () => local.list('draft', `${path}/`).filter((record) => record.path !== savedAt),
    load: async () => saved(),
    async save(record) {
      const theirs = saved();
      const outcome = draftReplyWithoutWriting(theirs, record.value);
      if (outcome?.saved === false) return outcome;
      local.remove('draft', record);
      // What stands is put again too, since storage may have refused it the last time.
      const { files, revision } = outcome && theirs ? theirs : record.value;
      // No base: should the guest sign in, this must not replace a draft that the account already has.
      if (!local.put('draft', savedAt, { files, revision, base: null })) throw new Error('Browser storage is full');
      return outcome ?? { saved: true, revision };
    },
  };
}
