const CONNECTED = `const channel = await (await require('amqplib').connect()).createChannel(); await channel.assertQueue('q');\n`;

/** Programs that must be stopped, with the counted limit that stops each. */
export const RUNAWAYS = {
  'an endless loop': ['fuel', 'while (true) {}'],
  'an endless loop inside try': ['fuel', 'for (;;) try { while (true); } catch {}'],
  'an endless loop in a promise executor': ['fuel', 'for (;;) new Promise(() => { while (true); });'],
  'a promise storm': ['fuel', 'const again = () => { Promise.resolve().then(again); }; again();'],
  'an endless await': ['fuel', 'while (true) await null;'],
  'a storm of ticks': ['fuel', 'const again = () => process.nextTick(again); again();'],
  'a catastrophic pattern': ['fuel', '/(a+)+$/.test("a".repeat(60) + "b");'],
  'an interval of zero': ['tasks', 'setInterval(() => {}, 0);'],
  'timers that multiply': ['tasks', 'const again = () => { setTimeout(again); setTimeout(again); }; again();'],
  'a storm of immediates': ['tasks', 'const again = () => setImmediate(again); again();'],
  'a storm of unreferenced timers': [
    'tasks',
    'const timer = setTimeout(() => {}, 9).unref(); while (true) timer.refresh();',
  ],
  'an allocation bomb': ['memory', 'const kept = []; while (true) kept.push(new Array(100_000).fill(1));'],
  'an allocation bomb in a promise': [
    'memory',
    'new Promise(() => { const kept = []; while (true) kept.push(new Array(100_000).fill(1)); }).catch(() => {});',
  ],
  'one huge buffer': ['memory', 'Buffer.alloc(1e9);'],
  'a string that doubles': ['memory', 'let text = "x"; while (true) text += text;'],
  'deep recursion': ['stack', 'const down = () => down() + 1; down();'],
  'deeply nested JSON': ['stack', 'JSON.parse("[".repeat(200_000));'],
  'a flood of output': ['output', 'while (true) console.log("again");'],
  'one huge line': ['output', 'console.log("x".repeat(1_000_000));'],
  'a flood of messages': ['traffic', `${CONNECTED}while (true) channel.sendToQueue('q', Buffer.from('x'));`],
  'a flood of large messages': [
    'traffic',
    `${CONNECTED}const body = Buffer.alloc(1e6); while (true) { channel.sendToQueue('q', body); await channel.checkQueue('q'); }`,
  ],
  'a message requeued for ever': [
    'traffic',
    `${CONNECTED}channel.sendToQueue('q', Buffer.from('x')); channel.consume('q', (message) => channel.nack(message));`,
  ],
  'a flood of connections': ['traffic', `while (true) require('amqplib').connect();`],
};

/** QuickJS counts almost nothing for this, so only real time stops it. */
export const STUCK_IN_A_BUILT_IN = ['wall-clock', 'const big = new Array(1e6).fill(1); while (true) big.indexOf(2);'];
