// Sends a signed-in person's stored records to the server, and removes each once the server has it.
import type { Progress, Submission } from '../../classroom/records.ts';
import type { Revision } from '../../sync/conflict-rule.ts';
import { ApiError, callApi } from '../kit/api.ts';
import { callRoute } from '../kit/routes.ts';
import type { LocalRecord, LocalStore } from './local-store.ts';
import { draftSource, labSource, outlineSource, quizSource, studioSource } from './sources.ts';
import { type Source, SyncedValue } from './synced-value.ts';

const SOURCES = { draft: draftSource, studio: studioSource, outline: outlineSource, lab: labSource, quiz: quizSource };

async function sendLesson(local: LocalStore, record: LocalRecord<'lesson'>): Promise<void> {
  const [course = '', lesson = ''] = record.path.split('/');
  const call = { body: record.value, userId: local.owner };
  await callRoute('PATCH courses/[course]/lessons/[lesson]/progress', { course, lesson }, call);
  local.remove('lesson', record);
}

/** An account's own answers are sent as they are given, so any that waits here was a guest's. */
async function sendAnswer(local: LocalStore, record: LocalRecord<'answer'>): Promise<void> {
  const [course, quiz, question] = record.path.split('/');
  const { id, answer } = record.value;
  const body = { id, question, answer, time: record.time, fromGuest: true };
  await callApi(`courses/${course}/quizzes/${quiz}/answers`, { method: 'POST', body, userId: local.owner });
  local.remove('answer', record);
}

async function sendTest(local: LocalStore, record: LocalRecord<'test'>): Promise<void> {
  const [course = ''] = record.path.split('/');
  const call = { body: { receipt: record.value.receipt }, userId: local.owner };
  await callRoute('POST courses/[course]/test-receipts', { course }, call);
  local.remove('test', record);
}

async function sendCard(local: LocalStore, record: LocalRecord<'review'>): Promise<void> {
  const [course = '', ...path] = record.path.split('/');
  const call = { body: { path: path.join('/'), card: record.value }, userId: local.owner };
  await callRoute('POST courses/[course]/review/cards', { course }, call);
  local.remove('review', record);
}

/** A change in conflict stays in the local store until its editor is opened. */
async function sendChanges(source: Source<unknown, Revision>): Promise<void> {
  if (source.local.editing.has(`${source.kind}/${source.path}`)) return;
  const synced = new SyncedValue(source, { value: {} }).resume();
  await synced.flush();
  const { failure } = synced.current();
  if (failure) throw failure;
}

export function postSubmission({ owner }: LocalStore, record: LocalRecord<'submission'>): Promise<Submission> {
  const [course, lab] = record.path.split('/');
  const { id, language, files, claim } = record.value;
  const body = { id, language, files, claim };
  return callApi(`courses/${course}/labs/${lab}/submissions`, { method: 'POST', body, userId: owner });
}

function whyNotPassed({ status, grade }: Submission): string {
  if (status === 'faulted' || !grade) return 'The server could not check it, through no fault of yours.';
  const missed = grade.goals.find(({ met }) => !met);
  const goal =
    missed &&
    `It missed the goal “${missed.title}”${missed.play ? ` when ${missed.play.when}` : ''}. ${missed.why ?? `Expected: ${missed.expected}. Seen: ${missed.seen}.`}`;
  return grade.refusal ?? grade.limit?.message ?? goal ?? 'It missed a goal that only the server checks.';
}

/** A guest was told that this passed, so it stays here until the server agrees, or the reason why not is noted. */
async function sendSubmission(local: LocalStore, record: LocalRecord<'submission'>): Promise<void> {
  const { fromGuest, ...plain } = record.value;
  const reject = (reason: string) => local.put('rejection', record.path.split('/', 2).join('/'), { reason });
  try {
    const submission = await postSubmission(local, record);
    if (fromGuest && submission.status === 'grading') return;
    local.remove('submission', record);
    if (fromGuest && !submission.grade?.passed) reject(whyNotPassed(submission));
  } catch (error) {
    if (fromGuest && error instanceof ApiError && error.permanent) {
      local.put('submission', record.path, plain, record.time);
      reject(error.message);
    }
    throw error;
  }
}

const hasGuestPasses = (local: LocalStore) => local.list('submission').some(({ value }) => value.fromGuest);

/** Tries everything once. Resolves to whether anything is worth trying again soon. */
async function flush(local: LocalStore): Promise<boolean> {
  const changed = (Object.keys(SOURCES) as (keyof typeof SOURCES)[]).flatMap((kind) => {
    const paths = new Set(local.list(kind).map(({ path }) => path.slice(0, path.lastIndexOf('/'))));
    return [...paths].map((path) => SOURCES[kind](local, path) as Source<unknown, Revision>);
  });
  const sends = [
    ...local.list('lesson').map((record) => () => sendLesson(local, record)),
    ...local.list('answer').map((record) => () => sendAnswer(local, record)),
    ...local.list('test').map((record) => () => sendTest(local, record)),
    ...local.list('review').map((record) => () => sendCard(local, record)),
    ...changed.map((source) => () => sendChanges(source)),
    ...local.list('submission').map((record) => () => sendSubmission(local, record)),
  ];
  let retry = false;
  for (const send of sends) {
    try {
      await send();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.offline || error.status === 401) return true;
      // A refused record is kept all the same: its lesson may only be broken for now.
      retry ||= !error.permanent;
    }
  }
  return retry || hasGuestPasses(local);
}

/** A guest's passes that the server turned down, in labs that are still not passed. */
function rejectionsAfter(local: LocalStore, { passedLabs }: Progress): LocalRecord<'rejection'>[] {
  // Another pass of the same lab may yet be accepted.
  if (hasGuestPasses(local)) return [];
  for (const record of local.list('rejection')) if (passedLabs[record.path]) local.remove('rejection', record);
  return local.list('rejection');
}

/** Sends what is in the local store, then fetches what the server has. */
export async function exchange(local: LocalStore) {
  const retry = await flush(local);
  const onServer = await callRoute('GET progress', {}, { userId: local.owner });
  return { retry, onServer, rejections: rejectionsAfter(local, onServer) };
}
