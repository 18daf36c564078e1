// Each thing that is saved, and the route that saves it.
import type { QuizDraft } from '../../classroom/bank/records.ts';
import { draftReplyWithoutWriting } from '../../classroom/practice/draft-revisions.ts';
import type { Draft } from '../../classroom/records.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { Revision, SaveReply } from '../../sync/conflict-rule.ts';
import { type BodyOf, callRoute, type ReplyOf } from '../kit/routes.ts';
import { GUEST, type LocalStore } from './local-store.ts';
import type { Parts } from './merge.ts';
import type { Change } from './stored-records.ts';
import { type Remote, type Saved, type Source, savedPath } from './synced-value.ts';

/** A route's reply, with what it says is stored in the form that the editor holds. */
export async function replyAs<Stored extends { revision: Revision }, Value>(
  sent: Promise<SaveReply<Stored>>,
  read: (stored: Stored) => Saved<Value, Stored['revision']>,
): Promise<SaveReply<Saved<Value, Stored['revision']>>> {
  const reply = await sent;
  return reply.saved ? reply : { saved: false, theirs: read(reply.theirs) };
}

const entries = (value: object): Parts => ({ ...value });

const asDraft = ({ value, writer, count, base }: Change<SourceFiles, string>) => ({
  files: value,
  revision: `${writer}.${count}`,
  base,
});

const readDraft = ({ files, revision }: Draft) => ({ value: files, revision });

function draftInBrowser(local: LocalStore, path: string): Remote<SourceFiles, string> {
  const stored = () => {
    const record = local.get('draft', savedPath(path));
    return record ? asDraft(record.value) : null;
  };
  async function save(change: Change<SourceFiles, string>): Promise<SaveReply<Draft>> {
    const [draft, { value, writer, count }] = [asDraft(change), change];
    const reply = draftReplyWithoutWriting(stored(), draft);
    // No base: should the guest sign in, this must not replace a draft that the account already has.
    if (!reply && !local.tryPut('draft', savedPath(path), { value, writer, count, base: null })) {
      throw new Error('This browser’s storage is full or turned off.');
    }
    return reply ?? { saved: true, revision: draft.revision };
  }
  return {
    save: (change) => replyAs(save(change), readDraft),
    async load() {
      const draft = stored();
      return draft && readDraft(draft);
    },
  };
}

function draftOnServer({ owner: userId }: LocalStore, path: string): Remote<SourceFiles, string> {
  const [course = '', lab = '', language = ''] = path.split('/');
  const [route, at] = ['courses/[course]/labs/[lab]/drafts/[language]', { course, lab, language }] as const;
  return {
    save: (change, keepalive) =>
      replyAs(callRoute(`PUT ${route}`, at, { body: asDraft(change), userId, keepalive }), readDraft),
    load: () => callRoute(`GET ${route}`, at, { userId }).then((draft) => draft && readDraft(draft)),
  };
}

/** `path` is `course/lab/language`. */
export function draftSource(local: LocalStore, path: string): Source<SourceFiles, string> {
  const isGuest = local.owner === GUEST;
  const remote = (isGuest ? draftInBrowser : draftOnServer)(local, path);
  return { local, kind: 'draft', path, remote, partsOf: entries, delayMs: isGuest ? 0 : 1000 };
}

export function quizSource(local: LocalStore, quiz: string): Source<QuizDraft, number> {
  const userId = local.owner;
  const read = ({ title, plan, revision }: QuizDraft & { revision: number }) => ({ value: { title, plan }, revision });
  const remote: Remote<QuizDraft, number> = {
    save({ value, base }, keepalive) {
      const body = { ...value, revision: base ?? 0 };
      return replyAs(callRoute('PUT bank/quizzes/[quiz]', { quiz }, { body, userId, keepalive }), read);
    },
    load: () => callRoute('GET bank/quizzes/[quiz]', { quiz }, { userId }).then(read),
  };
  return { local, kind: 'quiz', path: quiz, remote, partsOf: entries, delayMs: 400 };
}

const STUDIO_DELAY_MS = 700;

/** `base` is the hash of the published file that the text began from. */
export type StudioText = Pick<BodyOf<'PUT studio/[course]/draft'>, 'text' | 'base'>;

export const studioPath = (course: string, folder: string, name: string) =>
  [course, folder, name].map(encodeURIComponent).join('/');

export function studioSource(local: LocalStore, path: string): Source<StudioText, number> {
  const [course = '', folder = '', name = ''] = path.split('/').map(decodeURIComponent);
  const call = { userId: local.owner, query: { folder, name } };
  const read = ({ text, base, revision }: StudioText & { revision: number }) => ({ value: { text, base }, revision });
  const remote: Remote<StudioText, number> = {
    save({ value, base }, keepalive) {
      const body = { ...value, name, revision: base ?? 0 };
      return replyAs(callRoute('PUT studio/[course]/draft', { course }, { ...call, body, keepalive }), read);
    },
    load: () => callRoute('GET studio/[course]/draft', { course }, call).then(read),
  };
  return { local, kind: 'studio', path, remote, partsOf: entries, delayMs: STUDIO_DELAY_MS };
}

/** `path` is `course/lab`. The value has a part for each of the lab's files. */
export function labSource(local: LocalStore, path: string): Source<Record<string, string>, number> {
  const [course = '', lab = ''] = path.split('/');
  const [route, at, userId] = ['studio/[course]/labs/[lab]', { course, lab }, local.owner] as const;
  const read = ({ draft, revision }: BodyOf<`PUT ${typeof route}`>) => ({ value: draft, revision });
  const remote: Remote<Record<string, string>, number> = {
    save: ({ value: draft, base }, keepalive) =>
      replyAs(callRoute(`PUT ${route}`, at, { body: { draft, revision: base ?? 0 }, userId, keepalive }), read),
    load: () => callRoute(`GET ${route}`, at, { userId }).then(read),
  };
  return { local, kind: 'lab', path, remote, partsOf: entries, delayMs: STUDIO_DELAY_MS };
}

/** The outline as it is edited: each module has a `key` that moves with it. */
export function editedOutline({ outline, base, revision }: ReplyOf<'GET studio/[course]/outline'>) {
  return { value: { ...outline, modules: outline.modules.map((module, key) => ({ ...module, key })), base }, revision };
}

export type EditedOutline = ReturnType<typeof editedOutline>['value'];

export function outlineSource(local: LocalStore, course: string): Source<EditedOutline, number> {
  const userId = local.owner;
  const remote: Remote<EditedOutline, number> = {
    save({ value: { base: hash, ...outline }, base }, keepalive) {
      const body = { outline, base: hash, revision: base ?? 0 };
      return replyAs(callRoute('PUT studio/[course]/outline', { course }, { body, userId, keepalive }), editedOutline);
    },
    load: () => callRoute('GET studio/[course]/outline', { course }, { userId }).then(editedOutline),
  };
  return { local, kind: 'outline', path: course, remote, partsOf: entries, delayMs: STUDIO_DELAY_MS };
}
