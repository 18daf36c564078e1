import { expect, test } from 'vitest';
import { History } from '@/lib/grader/history/history.ts';
import { outcomeOf } from '@/lib/grader/live/outcome.ts';
import { actionIn, HAND_ACTIONS } from '@/lib/ui/playground/hand-actions.ts';
import { bind, ctl, exchange, get, openLive, publish, queue } from './live.ts';

const kill = (node) => ({ kind: 'kill-node', node });
const full = (overflow) => queue('q', { args: { 'x-max-length': 2, 'x-overflow': overflow } });
const fanout = [queue('r'), bind('q', 'amq.fanout'), bind('r', 'amq.fanout')];
const dying = queue('q', { args: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' } });
const quorum = queue('q', { type: 'quorum' });
const five = { copies: 5 };

test.each([
  ['good', /^3 messages reached `q`\.$/, [queue('q'), publish('q', { copies: 3 })]],
  ['good', /^1 message reached `q` and `r`\.$/, [queue('q'), ...fanout, publish('', { exchange: 'amq.fanout' })]],
  ['bad', /^The message reached no queue\. .* no queue was called `q`/, [publish('q')]],
  [
    'bad',
    /^None of .* Nothing was bound to exchange `e`/,
    [exchange('e', 'topic'), publish('k', { exchange: 'e', ...five })],
  ],
  ['bad', /^The broker refused it\. NOT_FOUND - no exchange 'e'/, [publish('k', { exchange: 'e' })]],
  ['bad', /invalid expiration/, [queue('q'), publish('q', { expiration: 'soon' })]],
  [
    'warn',
    /^2 of 5 messages reached `q`\. `q` was full.* not confirm 3 messages/,
    [full('reject-publish'), publish('q', five)],
  ],
  ['bad', /^The message reached no queue\. `q` was full/, [full('reject-publish'), publish('q', five), publish('q')]],
  [
    'warn',
    /^5 messages reached `q` \(2 of them\) and `r`\./,
    [full('reject-publish'), ...fanout, publish('', { exchange: 'amq.fanout', ...five })],
  ],
  [
    'warn',
    /^5 messages reached `q`\. 3 messages left `q` at once\. .*`drop-head`/,
    [full('drop-head'), publish('q', five)],
  ],
  ['warn', /1 message left `q` at once\. Its own expiration/, [queue('q'), publish('q', { expiration: '0' })]],
  ['bad', /^The message reached no queue\./, [queue('q'), kill(1), publish('q')]],
  ['bad', /^The message reached no queue\..* did not confirm 1 message/, [quorum, kill(2), kill(3), publish('q')]],
  ['bad', /^No node is up/, [kill(1), kill(2), kill(3), queue('q')]],
  ['good', /^Declared the quorum queue `q`\.$/, [quorum]],
  ['good', /^The queue `q` was already there/, [queue('q'), queue('q')]],
  ['bad', /PRECONDITION_FAILED/, [queue('q'), quorum]],
  ['good', /^Declared the topic exchange `e`\.$/, [exchange('e', 'topic')]],
  ['good', /^The exchange `e` was already there/, [exchange('e', 'topic'), exchange('e', 'topic')]],
  ['good', /^Bound `r` to `amq.fanout`\.$/, [queue('q'), ...fanout]],
  ['good', /^That binding was already there/, [queue('q'), ...fanout, fanout[1]]],
  ['warn', /^`q` has no message ready\.$/, [queue('q'), get('q')]],
  ['good', /and acknowledged it\. hello$/, [quorum, publish('q'), get('q')]],
  ['good', /and put it back\. hello$/, [queue('q'), publish('q'), get('q', 'requeue')]],
  ['good', /rejected it\. It was discarded/, [queue('q'), publish('q'), get('q', 'reject')]],
  ['good', /dead-lettered, and reached `dead`/, [dying, queue('dead'), publish('q'), get('q', 'reject')]],
  ['good', /dead-lettered, and reached no queue/, [dying, publish('q'), get('q', 'reject')]],
  ['good', /\nq\t1$/, [queue('q'), publish('q'), ctl('list_queues name messages')]],
  [
    'good',
    /\nx$/,
    [
      ctl('import_definitions d.json', {
        'd.json': '{"queues":[{"name":"x","vhost":"/","durable":true,"auto_delete":false,"arguments":{}}]}',
      }),
      ctl('list_queues name'),
    ],
  ],
  ['bad', /frobnicate/, [ctl('frobnicate')]],
])('by hand, the outcome is %s and says %s', async (expected, words, actions) => {
  const { runner, log } = await openLive();
  for (const action of actions) await runner.act(action);
  const { tone, text, quote = '' } = outcomeOf(actions.at(-1), log, new History(log.events));
  expect(`${text} ${quote}`.trim()).toMatch(words);
  expect(tone).toBe(expected);
});

test.each([
  [{ headers: '{a: 1}' }, 'as a JSON object'],
  [{ headers: '[1]' }, 'as a JSON object'],
  [{ headers: `{"a": {"${'é'.repeat(128)}": 1}}` }, 'names of at most 255 bytes'],
  [{ headers: `{"a": ${'['.repeat(5000)}${']'.repeat(5000)}}` }, '8 levels deep'],
  [{ copies: 'many' }, 'from 1 to 1000 copies'],
  [{ key: 'é'.repeat(128) }, 'at most 255 bytes'],
])('a form that AMQP could not carry is refused: %#', (fields, message) => {
  const form = new FormData();
  for (const [name, value] of Object.entries({ copies: '1', ...fields })) form.set(name, value);
  expect(actionIn('publish', HAND_ACTIONS.publish.fields, form)).toContain(message);
});
