// Every kind of saved value, against its real route: three tabs in two browsers, and a network that does its worst.
// Each edit adds a word that is used once, so a word that is nowhere at the end was lost.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { ApiError } from '@/lib/ui/kit/api.ts';
import { callRoute } from '@/lib/ui/kit/routes.ts';
import { attemptOnServer } from '@/lib/ui/learn/attempt/attempt-api.ts';
import { GUEST, LocalStore } from '@/lib/ui/saving/local-store.ts';
import { draftSource, outlineSource, quizSource, replyAs, studioPath, studioSource } from '@/lib/ui/saving/sources.ts';
import { SyncedValue } from '@/lib/ui/saving/synced-value.ts';
import { questionSource } from '@/lib/ui/teach/bank/use-saved-question.ts';
import { withExamHall } from '../attempts/setting.ts';
import { visitor } from '../support/api.ts';
import { markBody, sit } from '../support/attempts.ts';
import { person } from '../support/classes.ts';
import { withBrowser } from './browser.ts';

const hall = withExamHall();
const browser = withBrowser();

const RUNS = Number(process.env.SAVING_RUNS ?? 8);
const FILES = { 'a.js': '', 'b.js': '' };
const DRAFT = 'exam-hall/post-letter/javascript';

const into =
  (...fields) =>
  (value, word, which) => {
    const field = fields[which % fields.length];
    return { ...value, [field]: `${value[field]} ${word}`.trim() };
  };

const answerTo =
  (question, attempt, more = {}) =>
  (local) => {
    const remote = attemptOnServer(attempt.id, local.owner).remote(question);
    return { local, kind: 'attempt', path: `${attempt.id}/${question}`, remote, ...more };
  };

function commentAt(route, params, fields) {
  const read = ({ comment, revision }) => ({ value: { comment }, revision });
  const save = ({ value, base }) =>
    replyAs(callRoute(route, params, { body: { ...fields, ...value, revision: base ?? 0 } }) as never, read);
  return (local) => ({ local, kind: 'form', path: 'comment', remote: { save } });
}

const KINDS = {
  'a lab’s draft': async () => ({
    who: hall.ada,
    source: (local) => draftSource(local, DRAFT),
    empty: FILES,
    edit: into('a.js', 'b.js'),
  }),
  'a guest’s draft': async () => ({
    source: (local) => draftSource(local, DRAFT),
    empty: FILES,
    edit: into('a.js', 'b.js'),
  }),
  'an answer': async () => ({
    who: hall.ada,
    source: answerTo('password', (await hall.begin()).attempt),
    empty: '',
    edit: (text, word) => `${text} ${word}`,
  }),
  'a lab in an attempt': async () => ({
    who: hall.ada,
    source: answerTo('parcel', (await hall.begin()).attempt, { partsOf: (files) => files }),
    empty: FILES,
    edit: into('a.js', 'b.js'),
  }),
  'a file in the studio': async () => ({
    who: await person('Author', { role: 'administrator', isAuthor: true }),
    source: (local) => studioSource(local, studioPath('exam-hall', 'letters', 'lesson.mdx')),
    empty: { text: 'Draft', base: '' },
    edit: into('text'),
  }),
  'an outline': async () => ({
    who: await person('Author', { role: 'administrator', isAuthor: true }),
    source: (local) => outlineSource(local, 'exam-hall'),
    empty: {
      title: 'Course',
      summary: '',
      modules: [{ key: 0, was: 0, title: 'Post', summary: '', lessons: ['letters'] }],
      base: '',
    },
    edit: into('title', 'summary'),
  }),
  async 'a quiz in the bank'() {
    const who = hall.class.instructor;
    const { id, title, plan } = (await who('POST', 'bank/quizzes', { course: 'exam-hall', title: 'Quiz' })).body;
    const edit = (quiz, word, which) =>
      which % 2
        ? into('title')(quiz, word, 0)
        : { ...quiz, plan: { ...quiz.plan, items: [...quiz.plan.items, { id: word, question: 'q' }] } };
    return { who, source: (local) => quizSource(local, id), empty: { title, plan }, edit };
  },
  async 'a question in the bank'() {
    const who = hall.class.instructor;
    const question = questionSchema.parse({ id: 'q', type: 'true-false', prompt: 'Is it?', answer: true });
    await who('POST', 'bank/questions', { question });
    return { who, source: (local) => questionSource(local, 'q'), empty: question, edit: into('prompt') };
  },
  async 'a mark'() {
    const attempt = await sit((await hall.begin()).assignment, hall.bo, { why: 'Because.' });
    const route = 'PUT classes/[class]/attempts/[attempt]/marks/[question]';
    const source = commentAt(
      route,
      { class: hall.class.id, attempt: attempt.id, question: 'why' },
      markBody(attempt, 3, 1),
    );
    return { who: hall.class.instructor, source, empty: { comment: '' }, edit: into('comment') };
  },
  async 'an override'() {
    const at = { class: hall.class.id, assignment: (await hall.begin()).assignment.id, seat: hall.bo.seat.id };
    const route = 'PUT classes/[class]/assignments/[assignment]/overrides/[seat]';
    const source = commentAt(route, at, { points: 1, excused: false });
    return { who: hall.class.instructor, source, empty: { comment: '' }, edit: into('comment') };
  },
};

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));

const step = fc.record({
  action: weighted({
    type: 8,
    flush: 6,
    network: 10,
    focus: 2,
    hide: 1,
    reload: 2,
    choose: 4,
    bringBack: 1,
    storage: 1,
    session: 1,
  }),
  fate: weighted({ arrives: 6, lost: 1, 'reply lost': 2, 'times out': 2, 'reply held': 2, 'server error': 1 }),
  tab: fc.nat(2),
  which: fc.nat(99),
});

const wordsIn = (value) => JSON.stringify(value ?? '').match(/\bw\d+x\b/g) ?? [];
const settled = () => new Promise((resolve) => setImmediate(resolve));

async function play({ who = undefined, source, empty, edit }, steps) {
  Object.assign(browser, { stored: new Map(), isFull: false, session: who });
  const owner = who?.viewer.id ?? GUEST;

  /** The third tab is in another browser, which a guest cannot have. */
  function storeOf(tab) {
    const prefix = who && tab === 2 ? 'elsewhere' : 'here';
    return Object.assign(new LocalStore(owner) as object, {
      key: (kind, path) => `${prefix}:${kind}:${path}`,
    }) as LocalStore;
  }

  const direct = source(storeOf(0));
  const isDraft = direct.kind === 'draft';
  /** Under a writer of its own, and from a revision that nothing has, a save only tells what is stored. */
  const put = (value, base, count) =>
    direct.remote.save({ value, base, count, writer: `test${performance.now()}`.replace('.', '') });
  const read = async () => (await put(edit(empty, 'probe', 0), isDraft ? 'none.1' : 1e8, 1e8 + 1)).theirs;
  const first = await put(empty, isDraft ? null : 0, 1);
  if (!first.saved) await put(empty, first.theirs.revision, isDraft ? 1 : first.theirs.revision + 1);
  let onServer = await read();

  let [underWay, words] = [[], 0];
  /** The words that must survive, and those that were said to be saved. */
  const [typed, acknowledged] = [new Set<string>(), new Set<string>()];

  function open(index) {
    const real = source(storeOf(index));
    const tab = { local: real.local, isClosed: false, synced: undefined };
    const later =
      (call) =>
      (...args) => {
        const sent = structuredClone(args);
        return new Promise((resolve, reject) => underWay.push({ tab, call: () => call(...sent), resolve, reject }));
      };
    const remote = { save: later(real.remote.save), load: real.remote.load && later(real.remote.load) };
    // A lab's page comes without its draft. The others come with what the server had.
    tab.synced = new SyncedValue({ ...real, remote }, isDraft ? { value: empty } : onServer);
    tab.synced.subscribe(() => {
      const { saveState, value } = tab.synced.current();
      if (saveState === 'saved') for (const word of wordsIn(value)) acknowledged.add(word);
    });
    // Stopped at once, so that the steps take the place of its timers.
    tab.synced.start()();
    return tab;
  }

  /** Leaving asks first when the page says that something is not kept, so only that may go with it. */
  function close(tab) {
    const { isKept, value } = tab.synced.current();
    const spares = tab.local.list('spare').filter(({ path }) => tab.local.wouldLose('spare', path));
    for (const word of isKept ? [] : wordsIn(value)) if (!acknowledged.has(word)) typed.delete(word);
    for (const word of wordsIn(spares.map(({ value }) => value))) typed.delete(word);
    tab.synced.leave();
    tab.isClosed = true;
  }

  async function deliver(at, fate) {
    const [request] = underWay.splice(at, 1);
    const { tab, call } = request;
    const answer = (how, what) => tab.isClosed || request[how](what);
    // A guest's saves cross no network.
    const failure = who && { lost: 0, 'times out': 0, 'reply lost': 0, 'server error': 500 }[fate];
    if (failure !== undefined) answer('reject', new ApiError('Failed', failure));
    if (who && fate === 'times out') underWay.push({ tab: { isClosed: true }, call });
    else if (failure === undefined || fate === 'reply lost') {
      const outcome = call();
      await outcome.catch(() => {});
      if (fate === 'reply held') underWay.push({ ...request, call: () => outcome });
      else
        await outcome.then(
          (reply) => answer('resolve', reply),
          (error) => answer('reject', error),
        );
    }
    await settled();
  }

  async function peek() {
    const { session, isFull } = browser;
    Object.assign(browser, { session: who, isFull: false });
    onServer = await read();
    Object.assign(browser, { session, isFull });
  }

  const tabs = [0, 1, 2].map(open);
  for (const { action, fate, tab: index, which } of steps) {
    const { synced } = tabs[index];
    const state = synced.current();
    if (action === 'type' && state.ready) {
      typed.add(`w${++words}x`);
      state.set(edit(state.value, `w${words}x`, which));
    }
    if (action === 'flush' || (action === 'type' && which % 3 === 0)) void synced.flush();
    if (action === 'network' && underWay.length > 0) await deliver(which % underWay.length, fate);
    if (action === 'focus') void synced.sync();
    if (action === 'hide') synced.leave();
    if (action === 'choose') (which % 2 ? state.keepMine : state.takeTheirs)();
    if (action === 'bringBack' && state.ready) state.bringBack();
    if (action === 'storage') browser.isFull = which % 2 === 0;
    if (action === 'session' && who) browser.session = which % 2 ? who : visitor();
    if (action === 'reload') {
      close(tabs[index]);
      await peek();
      tabs[index] = open(index);
    }
    await settled();
  }

  // All is well again. Every request arrives, and each user settles what they are asked.
  Object.assign(browser, { session: who, isFull: false });
  const drain = async () => {
    for (await settled(); underWay.length > 0; ) await deliver(0, 'arrives');
  };
  async function comeToRest(tab) {
    await drain();
    for (let round = 0; round === 0 || tab.synced.current().isUnsaved; round++) {
      expect(round).toBeLessThan(12);
      tab.synced.current()[round % 2 ? 'keepMine' : 'takeTheirs']();
      void tab.synced.resume().sync();
      await drain();
    }
  }
  for (const tab of tabs) await comeToRest(tab);
  await peek();
  for (const tab of tabs) {
    await comeToRest(tab);
    if (!direct.remote.load) tab.synced.follow(onServer);
    expect(tab.synced.current()).toMatchObject({ value: onServer.value, saveState: 'saved' });
    if (direct.kind !== 'form')
      expect(tab.local.list(direct.kind).filter(({ path }) => !path.endsWith('/saved'))).toEqual([]);
  }
  const found = wordsIn([onServer.value, tabs.map(({ local }) => local.list('spare').map(({ value }) => value))]);
  expect([...typed].filter((word) => !found.includes(word))).toEqual([]);
}

test.each(Object.keys(KINDS))(
  '%s loses nothing unasked, and every tab comes to the same value',
  async (name) => {
    const kind = await KINDS[name]();
    const steps = fc.array(step, { minLength: 60, maxLength: 80 });
    const seed = Object.keys(KINDS).indexOf(name);
    await fc.assert(
      fc.asyncProperty(steps, (drawn) => play(kind, drawn)),
      { seed, numRuns: RUNS, endOnFailure: true },
    );
  },
  60_000 + RUNS * 1000,
);
