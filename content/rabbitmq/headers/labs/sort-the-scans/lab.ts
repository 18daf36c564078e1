import { advise, defineLab, goal, peer, publish, run } from 'warren/lab';

const noun = 'scan';
const KINDS = ['pdf', 'png'].flatMap((format) =>
  [150, 600].flatMap((dpi) => [true, false].map((signed) => ({ format, dpi, signed }))),
);

export default defineLab({
  id: 'sort-the-scans',
  title: 'Sort the scans by their headers',
  brief: `
    A scanner publishes documents to the headers exchange \`scans\`. Each has three headers: \`format\` (the text
    \`pdf\` or \`png\`), \`dpi\` (the number 150 or 600), and \`signed\` (true or false).

    \`topology.js\` runs first. Declare the bindings so that \`ocr\` gets the scans that are PDFs and also at 600 dpi;
    \`review\` gets those that are PNGs, or unsigned, or both; and \`archive\` gets every scan. The broker must do the
    sorting: your program has ended by then. While the broker runs, scans must wait in their queues until
    somebody reads them.`,
  hints: [
    'A binding to a headers exchange has no use for a routing key. Its conditions are the binding’s arguments, with `x-match` to say how they combine.',
    'Values must match in type: the number 600 is not the text `"600"`. With `all` and no conditions, there is nothing that could fail.',
    "In amqplib: `await channel.bindQueue('review', 'scans', '', { 'x-match': 'any', format: 'png', signed: false })`. In pika, pass the same table to `queue_bind` as `arguments`. The other two use `all`.",
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random) => ({ scans: random.shuffle(KINDS).map((kind) => ({ id: random.id('scan'), ...kind })) }),
  story: ({ scans }) => [
    run('topology'),
    run(
      peer('scanner', [
        publish(scans, {
          exchange: 'scans',
          properties: ({ format, dpi, signed }) => ({ headers: { format, dpi, signed } }),
        }),
      ]),
      { label: 'The scanner publishes one of every kind' },
    ),
  ],
  goals: [
    goal('ocr', '`ocr` gets the PDFs at 600 dpi', ({ queue, scans }) => [
      advise(
        queue('ocr').holds(
          scans.filter(({ format, dpi }) => format === 'pdf' && dpi === 600),
          { noun, from: 'scanner' },
        ),
        'A headers exchange ignores the routing key, and compares values by type as well.',
      ),
      queue('ocr').keepsMessages(),
    ]),
    goal('review', '`review` gets the PNGs and the unsigned scans', ({ queue, scans }) => [
      queue('review').holds(
        scans.filter(({ format, signed }) => format === 'png' || !signed),
        { noun, from: 'scanner' },
      ),
      queue('review').keepsMessages(),
    ]),
    goal('archive', '`archive` gets everything', ({ queue, scans }) => [
      queue('archive').holds(scans, { noun, from: 'scanner' }),
      queue('archive').keepsMessages(),
    ]),
  ],
});
