import { type Arrival, arrange, declareQueue, defineLab, goal, labelOf, run } from 'warren/lab';

const noun = 'scan';
/** This many bring a scan to just under 3,000 bytes. */
const MOST_BOXES = 170;

function inSharedStore({ copy }: Arrival) {
  if (copy.began.storage.place !== 'shared-store') return undefined;
  const bytes = copy.message.info.body.length;
  const why =
    bytes >= 4096
      ? `Its body alone is ${bytes} bytes, and the threshold is 4096. Spaces and line breaks are bytes too.`
      : `Its body is ${bytes} bytes, but its properties and headers count too, and bring it to 4096 or more.`;
  return { seen: 'one in the shared store', why };
}

export default defineLab({
  id: 'under-the-threshold',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random, vary) => {
    const boxes = vary.integer('the number of boxes in a scan is {}', 0, MOST_BOXES, 150);
    const largeEntry = vary.oneOf('the large entry of a context is called `{}`', ['call-stack', 'baggage']);
    const hasWords = vary.sometimes('a scan has a remark, and it and the depot have spaces and accents');
    const notes = vary.integer('a context also has {} small entries', 0, 300);
    return {
      jobs: random.list(3, 4, () => ({
        scan: {
          id: random.id('scan'),
          boxes: random.list(boxes, boxes, () => ({ shelf: random.integer(100_000, 999_999) })),
          ...(hasWords && { remark: 'Łódź:  2 boxes, wet', checked: false, by: null }),
        },
        context: {
          'trace-id': random.id('trace'),
          depot: hasWords ? 'São Paulo' : random.pick(['city', 'north', 'south']),
          ...Object.fromEntries(Array.from({ length: notes }, (_, index) => [`step-${index}`, 'passed'])),
          [largeEntry]: random.list(60, 60, () => `at step (scanner/steps.js:${random.integer(100, 999)})`).join(' '),
        },
      })),
    };
  },
  story: ({ jobs }) => [
    arrange(labelOf('declare'), [declareQueue('scans', { type: 'classic' })]),
    run('scanner', { input: jobs }),
  ],
  goals: [
    goal('whole', ({ queue, jobs }) => [
      queue('scans').holds(
        jobs.map(({ scan }) => scan),
        { noun },
      ),
      queue('scans').wasKept(),
    ]),
    goal('small', ({ queue, jobs }) =>
      queue('scans').each(
        jobs.map(({ scan }) => scan),
        'every scan in the per-queue store',
        inSharedStore,
      ),
    ),
    goal('traceable', ({ queue, jobs }) =>
      jobs.map(({ scan, context }) =>
        queue('scans').carries([scan], { headers: { 'trace-id': context['trace-id'], depot: context.depot } }),
      ),
    ),
  ],
});
