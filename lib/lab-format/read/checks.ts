import { advise, type Finding } from '../../grader/goals/finding.ts';
import type { Evidence } from '../../grader/goals/goal.ts';
import type { ProgramChecks } from '../../grader/goals/program-checks.ts';
import type { QueueChecks } from '../../grader/goals/queue-checks.ts';
import type { QueueTraits } from '../../grader/goals/queue-traits.ts';
import type { Item } from '../../grader/peers/actions.ts';
import { LabMistake } from '../mistake.ts';
import type { CheckEntry, SettingsEntry } from '../schema/goals.ts';
import { type Fields, type Readers, withoutUnset } from './fields.ts';
import { asItem, itemsOf, MESSAGE_SIZE, readProperties } from './messages.ts';

/** A check whose fields have all been worked out, so that a mistake in one shows without a play. */
export type Check = (evidence: Evidence) => Finding;

type Entry<Kind> = Extract<CheckEntry, { check: Kind }>;
type Method<Checks, Name extends keyof Checks> = Checks[Name] extends (...args: infer Args) => Finding ? Args : never;

function asking<Checks extends { at(checkpoint: string): Checks }>(
  subject: (evidence: Evidence) => Checks,
  at: string | undefined,
) {
  return <Name extends keyof Checks>(name: Name, ...args: Method<Checks, Name>): Check =>
    (evidence) => {
      const checks = at === undefined ? subject(evidence) : subject(evidence).at(at);
      return (checks[name] as (...given: unknown[]) => Finding)(...args);
    };
}

function queue(f: Fields<{ queue: string; at?: string }>) {
  const name = f.name('queue');
  return asking<QueueChecks>((evidence) => evidence.queue(name), f.plain('at'));
}

function program(f: Fields<{ program: string; at?: string }>) {
  const name = f.text('program');
  return asking<ProgramChecks>((evidence) => evidence.program(name), f.plain('at'));
}

const named = (f: Fields<{ noun?: string }>) => ({ noun: f.plain('noun') ?? f.lab.noun });

function itemOptions(f: Fields<Omit<Entry<'acked'>, 'check' | 'program'>>) {
  const { inOrder, allowDuplicates, allowOthers } = f.entry;
  return withoutUnset({ ...named(f), inOrder, allowDuplicates, allowOthers });
}

const originOptions = (f: Fields<Omit<Entry<'holds'>, 'check'>>) => ({
  ...itemOptions(f),
  from: f.text('from'),
  deadLettered: f.plain('deadLettered'),
});

function boundsOf(f: Fields<{ atLeast?: number | string; atMost?: number | string }>) {
  const atLeast = f.integer('atLeast');
  const atMost = f.integer('atMost', atLeast);
  if (atLeast === undefined && atMost === undefined)
    throw new LabMistake('This check needs `atLeast`, `atMost` or both.');
  return { atLeast, atMost };
}

/** The items, and a function that gives what `read` makes of each. */
function perItem<Shape extends { items: unknown }, Value>(f: Fields<Shape>, read: (fields: Fields<Shape>) => Value) {
  const items = itemsOf(f);
  f.scope.spend(MESSAGE_SIZE * items.length);
  const made = new Map(items.map((item, index) => [item, read(f.with({ item, index }))]));
  return [items, (item: Item) => made.get(item) as Value] as const;
}

const resultsOf = (f: Fields<{ items: unknown; result: unknown }>) => perItem(f, (it) => asItem(it.value('result')));
const unset = (names: string[] = []) => Object.fromEntries(names.map((name) => [name, undefined]));

const TIMES = new Set(['messageTtl', 'expires', 'maxAge']);
const COUNTS = new Set(['maxLength', 'maxLengthBytes', 'maxPriority', 'deliveryLimit', 'maxSegmentBytes']);
const traitName = (setting: string) => (TIMES.has(setting) ? `${setting}Ms` : setting);

function traitsOf(f: Fields<Entry<'has'>>): QueueTraits {
  const settings = f.inner('settings');
  const traitOf = (name: keyof SettingsEntry) => {
    if (TIMES.has(name)) return settings?.duration(name);
    if (COUNTS.has(name)) return settings?.integer(name);
    return typeof settings?.plain(name) === 'string' ? settings.name(name) : settings?.plain(name);
  };
  const names = Object.keys(withoutUnset(settings?.entry ?? {})) as (keyof SettingsEntry)[];
  const traits = {
    ...Object.fromEntries(names.map((name) => [traitName(name), traitOf(name)])),
    ...unset(f.plain('without')?.map(traitName)),
  };
  if (Object.keys(traits).length === 0) throw new LabMistake('This check needs `settings`, `without` or both.');
  return traits;
}

const CHECKS: Readers<CheckEntry, 'check', Check> = {
  holds: (f) => queue(f)('holds', itemsOf(f), originOptions(f)),
  received: (f) => queue(f)('received', itemsOf(f), originOptions(f)),
  isEmpty: (f) => queue(f)('isEmpty', named(f)),
  hasLength: (f) => queue(f)('hasLength', boundsOf(f), named(f)),
  exists: (f) => queue(f)('exists'),
  isAbsent: (f) => queue(f)('isAbsent'),
  has: (f) => queue(f)('has', traitsOf(f)),
  hasMembers: (f) => queue(f)('hasMembers', boundsOf(f)),
  carries: (f) =>
    queue(f)(
      'carries',
      ...perItem(f, (it) => ({ ...readProperties(it.inner('properties')), ...unset(it.plain('without')) })),
    ),
  delivered: (f) => queue(f)('delivered', itemsOf(f), boundsOf(f), named(f)),
  wasKept: (f) => queue(f)('wasKept'),
  keepsMessages: (f) => queue(f)('keepsMessages', withoutUnset({ forMs: f.duration('for'), upTo: f.integer('upTo') })),
  ranCleanly: (f) => program(f)('ranCleanly'),
  finished: (f) => program(f)('finished'),
  wasNeverBlocked: (f) => program(f)('wasNeverBlocked'),
  published: (f) => program(f)('published', itemsOf(f), itemOptions(f)),
  hadConfirmed: (f) => program(f)('hadConfirmed', itemsOf(f), itemOptions(f)),
  awaitedEveryConfirm: (f) => program(f)('awaitedEveryConfirm', named(f)),
  wasGiven: (f) => program(f)('received', itemsOf(f), itemOptions(f)),
  acked: (f) => program(f)('acked', itemsOf(f), itemOptions(f)),
  heldAtMost: (f) => program(f)('heldAtMost', f.integer('count'), named(f)),
  answeredBeforeAck: (f) =>
    program(f)('answeredBeforeAck', ...resultsOf(f), { ...named(f), confirmed: f.plain('confirmed') }),
  spentAtLeast: (f) => program(f)('spentAtLeast', f.duration('time'), ...resultsOf(f), named(f)),
  leftNoQueues: (f) => program(f)('leftNoQueues', { except: f.texts('except') }),
};

export function readCheck(f: Fields<CheckEntry>): Check {
  const check = f.readBy('check', CHECKS);
  const advice = f.text('advice');
  return advice === undefined ? check : (evidence) => advise(check(evidence), advice);
}
