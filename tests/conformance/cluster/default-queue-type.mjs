// The default queue type of the virtual host. It is one setting for the whole broker, so each scenario runs alone.
const setDefault = (t, type) => t.ctl('update_vhost_metadata', '/', '--default-queue-type', type);
const declare = (t, name, options) => t.attempt((ch) => ch.assertQueue(name && t.name(name), options).then(() => {}));

export default (scenario) => {
  const alone = (name, type, run) =>
    scenario.group()(name, async (t) => {
      await t.queue('older');
      const set = await setDefault(t, type);
      try {
        return { set, ...(await run(t)) };
      } finally {
        await setDefault(t, 'classic');
      }
    });

  for (const type of ['quorum', 'stream']) {
    alone(`only-a-lasting-queue-takes-it.${type}`, type, async (t) => {
      const kinds = {
        plain: {},
        autoDelete: { autoDelete: true },
        transient: { durable: false },
        exclusive: { exclusive: true },
        named: { arguments: { 'x-queue-type': 'classic' } },
      };
      const declared = await t.cases(kinds, (options, name) => declare(t, name, options));
      return { declared, rows: await t.rows('list_queues', 'name', 'type', 'arguments') };
    });
  }

  alone('declares-that-used-to-work', 'quorum', async (t) => ({
    older: await declare(t, 'older'),
    olderByType: await declare(t, 'older', { arguments: { 'x-queue-type': 'classic' } }),
    priorities: await declare(t, 'priorities', { maxPriority: 5 }),
    serverNamed: await declare(t, ''),
    serverNamedExclusive: await declare(t, '', { exclusive: true }),
  }));

  alone('a-queue-keeps-its-type', 'quorum', async (t) => {
    await t.queue('q', { 'x-delivery-limit': 2 });
    const again = () => declare(t, 'q', { arguments: { 'x-delivery-limit': 2 } });
    const meanwhile = await again();
    await setDefault(t, 'classic');
    return { meanwhile, afterwards: await again() };
  });

  scenario.group()('refusals', async (t) => {
    const firstLines = ({ ok, lines }) => ({ ok, lines: lines.slice(0, lines[0].startsWith('Error') ? 1 : 3) });
    return {
      type: firstLines(await setDefault(t, 'mirrored')),
      vhost: firstLines(await t.ctl('update_vhost_metadata', 'elsewhere', '--default-queue-type', 'quorum')),
    };
  });
};
