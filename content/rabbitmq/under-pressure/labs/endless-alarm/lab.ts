import {
  advance,
  anyMomentOf,
  arrange,
  checkpoint,
  clearAlarm,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  type History,
  labelOf,
  met,
  missed,
  peer,
  publish,
  rabbitmqctl,
  raiseAlarm,
  start,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'report';
const WRITE_MS = 100;
const REPORT_BYTES = 1000;
const FULL_AT = 10;

const noteFor = ({ id }: { id: string }) => ({ archived: id });
const reportsIn = (history: History) => history.queuesNamed('reports').flatMap(({ copies }) => copies);
const hasAcked = (count: number) => (history: History) =>
  reportsIn(history).filter(({ ended }) => ended).length >= count;

function keptWorking({ queue, history }: Evidence) {
  const reports = queue('reports').at('alarm');
  const drained = reports.isEmpty({ noun });
  const [held] = reports.state?.unacked ?? [];
  const delivery = held?.copy.events.findLast(({ type }) => type === 'delivered');
  const blocks = history.blocks.filter(({ began }) => began.actor === 'archiver');
  if (drained.met || delivery?.type !== 'delivered' || blocks.length === 0) return drained;
  const shared = blocks.find(({ began }) => began.connection === delivery.connection);
  const why = shared
    ? '`archiver` published during an alarm on the connection that it consumes on. The broker then reads nothing from that connection, so its acks do not arrive.'
    : 'Its consuming connection was not blocked, but its publishing one was. If it waits there for a confirm or any other answer, it waits until the alarm clears.';
  const expected = 'every report that had arrived acknowledged during the alarm';
  return missed({ expected, seen: 'its acks stopped', why, event: (shared ?? blocks[0])?.began.id });
}

function writtenFirst({ history }: Evidence) {
  const expected = `each report acknowledged after its ${WRITE_MS} ms of writing`;
  const hasty = reportsIn(history).find(({ events, ended }) => {
    const delivery = events.findLast(({ type }) => type === 'delivered');
    return ended && delivery && ended.at - delivery.at < WRITE_MS;
  });
  if (!hasty) return met(expected);
  const why = 'If `archiver` stops before the report is written, nothing brings it back.';
  return missed({ expected, seen: 'one left the queue sooner', why, event: hasty.ended?.id });
}

export default defineLab({
  id: 'endless-alarm',
  alsoOn: '4.3',
  diskSpace: FULL_AT * REPORT_BYTES,
  timing: { networkMs: 20, diskMs: 100 },
  plays: 2,
  data: (random, vary) => ({
    reports: random.list(FULL_AT + 3, FULL_AT + 4, () => ({ id: random.id('report'), text: '.'.repeat(REPORT_BYTES) })),
    alarmMs: vary.duration('the second alarm lasts {}', 5000, 30_000),
  }),
  story: ({ reports, alarmMs }) => [
    arrange(labelOf('declare'), [declareQueue('reports'), declareQueue('progress')]),
    start(peer('office', [publish(reports, { key: 'reports', everyMs: 10 })]), { label: labelOf('night') }),
    start('archiver', { withinMs: 1 }),
    anyMomentOf(
      waitUntil(labelOf('working'), hasAcked(reports.length), { withinMs: 10_000 }),
      'the second alarm comes',
    ),
    raiseAlarm('memory', { label: labelOf('second-alarm') }),
    advance(alarmMs, { label: labelOf('during') }),
    checkpoint('alarm'),
    rabbitmqctl(
      'rabbitmqctl list_connections user state\nrabbitmqctl list_queues name messages_ready messages_unacknowledged',
      { label: labelOf('list') },
    ),
    clearAlarm('memory', { label: labelOf('clear') }),
    waitUntil(labelOf('finish'), hasAcked(reports.length), { withinMs: 10_000 }),
    waitUntilIdle({ withinMs: 10_000 }),
  ],
  goals: [
    goal('keeps-working', (context) => [context.program('archiver').ranCleanly(), keptWorking(context)]),
    goal('all-archived', (context) => [
      writtenFirst(context),
      keptWorking(context),
      context.program('archiver').acked(context.reports, { noun }),
    ]),
    goal('dashboard', (context) => [
      keptWorking(context),
      context.queue('progress').received(context.reports.map(noteFor), { noun: 'note' }),
      context.program('archiver').spentAtLeast(WRITE_MS, context.reports, noteFor, { noun }),
    ]),
  ],
});
