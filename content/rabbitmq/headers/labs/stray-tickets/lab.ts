import {
  advise,
  arrange,
  declareQueue,
  decodeItem,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  met,
  missed,
  type Random,
  run,
} from 'warren/lab';

const NEEDED = ['Language', 'Trace-Id'];
const SECRETS = ['Session', 'Cookie', 'Api-Key', 'Reset-Code', 'Signature', 'Voucher', 'Card', 'Login'];
const SUBJECTS = ['Wet hay', 'Late parcel', 'Wrong carrots', 'Change of address'];

/** Names that get through a test for a prefix, a part of a name, or a key of a plain object. */
const LOOKALIKES = ['Accept-Language', 'Language-Token', 'X-Trace-Id', 'Trace-Id-Key', 'Trace', 'constructor'];

function mail(random: Random, extra: Record<string, string | string[]>, present = NEEDED) {
  const both = { Language: random.pick(['de', 'en', 'pt']), 'Trace-Id': random.id('trace') };
  const needed = Object.fromEntries(Object.entries(both).filter(([name]) => present.includes(name)));
  const fields = { ...needed, Authorization: `Bearer ${random.id('not-a-real-token')}`, ...extra };
  return { ticket: { id: random.id('ticket'), subject: random.pick(SUBJECTS) }, needed, fields };
}

/** Every secret in the data has one of these prefixes. */
function noSecretSent({ history }: Evidence) {
  const expected = 'no secret in anything that `gateway` publishes';
  for (const { info, published } of history.messages.values()) {
    const text = JSON.stringify([info.properties, info.routingKey, decodeItem(info.body)]);
    const [secret] = /(not-a-real-token|secret)-\d+/.exec(text) ?? [];
    const why =
      'It came from a field that the help desk does not need. Any part of a message can be read on the broker.';
    if (secret) return missed({ expected, seen: `\`${secret}\``, why, event: published.id });
  }
  return met(expected);
}

export default defineLab({
  id: 'stray-tickets',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const extras: Record<string, string | string[]>[] = [
      {},
      { CC: ['payroll', 'sales'] },
      { BCC: ['payroll'] },
      Object.fromEntries(
        random
          .shuffle(SECRETS)
          .slice(0, 2)
          .map((name) => [random.id(name), random.id('secret')]),
      ),
    ];
    const mails = random.shuffle(extras).map((extra) => mail(random, extra));
    if (vary.sometimes('a mail has fields whose names are like the needed ones')) {
      mails.push(mail(random, Object.fromEntries(LOOKALIKES.map((name) => [name, random.id('secret')]))));
    }
    if (vary.sometimes('a mail has no `Language` and no `Trace-Id`')) mails.push(mail(random, { CC: ['payroll'] }, []));
    if (vary.sometimes('some mails have only one of `Language` and `Trace-Id`'))
      mails.push(...NEEDED.map((name) => mail(random, {}, [name])));
    return { mails };
  },
  story: ({ mails }) => [
    arrange(labelOf('declare'), [declareQueue('tickets'), declareQueue('payroll')]),
    run('gateway', { input: mails.map(({ ticket, fields }) => ({ ...ticket, fields })) }),
  ],
  goals: [
    goal('delivered', ({ queue, mails }) => [
      queue('tickets').holds(
        mails.map(({ ticket }) => ticket),
        { noun: 'ticket' },
      ),
      ...mails.map(({ ticket, needed }) => queue('tickets').carries([ticket], { headers: needed })),
    ]),
    goal('no-strays', ({ queue }) => [
      advise(
        queue('payroll').received([], { noun: 'ticket' }),
        'Compare what was published with it and with a ticket that did not stray.',
      ),
      queue('payroll').wasKept(),
    ]),
    goal('nothing-else', (context) => [
      context.queue('tickets').each(
        context.mails.map(({ ticket }) => ticket),
        'only what the help desk needs',
        ({ properties }) => {
          const extra = Object.keys(properties.headers ?? {}).find((name) => !NEEDED.includes(name));
          return extra === undefined
            ? undefined
            : {
                seen: `the header \`${extra}\``,
                why: 'Anyone who can read the queue can read its headers, and every copy of the message keeps them.',
              };
        },
      ),
      noSecretSent(context),
    ]),
  ],
});
