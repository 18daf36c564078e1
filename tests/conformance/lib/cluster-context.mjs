// What `t` gains in a group: nodes, faults, the broker's clock and rabbitmqctl.
const SOME_PREFIX = /t[0-9a-f]{8}_/;
const RECOVERY_MS = 4000; // for elections, and for queues to come back

export function clusterContext({ t, broker, lockstep, prefix }) {
  /** Lets the broker's time pass: a real wait, or a jump of the engine's clock. */
  async function advance(ms) {
    await t.sleep(300); // what was just sent must arrive before the jump
    await lockstep.command(`advance ${ms}`);
    await t.sleep(300);
  }
  const fault =
    (verb) =>
    async (...nodes) => {
      if (nodes.length === 0) await lockstep.command(verb);
      for (const node of nodes) await lockstep.command(`${verb} ${node}`);
      await advance(RECOVERY_MS);
    };
  const isOurs = (line) => line.includes(prefix) || !SOME_PREFIX.test(line);

  return {
    // Every scenario of the group must ask for these in the same order.
    advance,
    stop: fault('stop-node'),
    kill: fault('kill-node'),
    start: fault('start-node'),
    loseDisk: fault('lose-disk'),
    restart: fault('restart'),
    crash: fault('crash'),

    /** A confirm channel on a new connection to a node. */
    on: async (node) => t.confirmChannel(await t.connect(node)),
    /** Moves `t.conn` and `t.ch` to a new connection to a node. */
    async moveTo(node) {
      t.conn = await t.connect(node);
      t.ch = await t.confirmChannel();
    },
    /** Declares a queue through a node, which becomes its home or leader. */
    async queueOn(node, short, args = {}, flags = {}) {
      const channel = await t.on(node);
      const { queue } = await channel.assertQueue(t.name(short), { ...flags, arguments: args });
      await channel.owner.close();
      // A stream's replica on node 1 starts a moment after the declaration has been answered.
      const isReadable = async () =>
        (await t.attempt((ch) => t.read(queue, 'stream', { channel: ch }).then(() => {}))) === 'ok';
      if (args['x-queue-type'] === 'stream') await t.until(isReadable);
      return queue;
    },
    /** Starts `action(channel)`, which may block. The result's `outcome` is 'waiting', then as for `t.attempt`. */
    async watch(action, given) {
      const channel = given ?? (await t.on(1));
      const watched = { outcome: 'waiting' };
      t.attempt(action, channel).then(
        (outcome) => Object.assign(watched, { outcome }),
        (error) => Object.assign(watched, { outcome: `failed: ${error.message}` }),
      );
      return watched;
    },

    /** Advances to each of the marks, in seconds, and says between which two each watched action ended. */
    async timeline(watches, marks) {
      const results = {};
      for (const [index, mark] of marks.entries()) {
        const previous = marks[index - 1] ?? 0;
        await advance((mark - previous) * 1000);
        for (const [label, { outcome }] of Object.entries(watches)) {
          if (outcome !== 'waiting') results[label] ??= { after: `${previous} to ${mark} s`, outcome };
        }
      }
      return t.cases(watches, (_, label) => results[label] ?? `still waiting after ${marks.at(-1)} s`);
    },
    /** Starts a consumer at the beginning of a stream, or on any other queue. */
    read: (queue, type, options) =>
      t.consume(queue, {
        prefetch: 1000,
        arguments: type === 'stream' ? { 'x-stream-offset': 'first' } : {},
        ...options,
      }),

    /** Runs rabbitmqctl. Lines about other scenarios' names are left out. */
    async ctl(...args) {
      const words = args.map((arg) => (typeof arg === 'object' ? JSON.stringify(arg) : String(arg)));
      const { ok, lines } = await broker.ctl(words);
      return { ok, lines: lines.filter(isOurs) };
    },
    /** The rows of a listing that name something of this scenario, sorted. */
    async rows(...args) {
      const { ok, lines } = await t.ctl(...args);
      return ok ? lines.filter((line) => line.includes(prefix)).sort() : { failed: lines };
    },
    /** Sets a policy for the names that start with `short`, and fails the scenario if it is refused. */
    async policy(short, definition, { verb = 'set_policy', name = short, flags = [] } = {}) {
      const { ok, lines } = await t.ctl(verb, t.name(name), `^${t.name(short)}`, definition, ...flags);
      if (!ok) throw new Error(`${verb} failed: ${lines.join(' ')}`);
    },
  };
}
