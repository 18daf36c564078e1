// The scenarios of a group share one broker and its faults. A command runs once, when every scenario that is
// still running has asked for it.
export function createLockstep(broker, size) {
  let running = size;
  let waiting = [];
  const downNodes = new Set();
  let lostDisk = false;

  async function perform(line) {
    const [verb, node] = line.split(' ');
    if (verb === 'lose-disk') lostDisk = true;
    if (verb === 'stop-node' || verb === 'kill-node') downNodes.add(node);
    await broker.command(line);
    if (verb === 'start-node') downNodes.delete(node);
  }

  function proceed() {
    if (waiting.length === 0 || waiting.length < running) return;
    const askers = waiting;
    waiting = [];
    const lines = [...new Set(askers.map(({ line }) => line))];
    const outcome =
      lines.length === 1
        ? perform(lines[0])
        : Promise.reject(new Error(`the group is out of step: ${lines.join(', ')}`));
    for (const { resolve } of askers) resolve(outcome);
  }

  return {
    command: (line) =>
      new Promise((resolve) => {
        waiting.push({ line, resolve });
        proceed();
      }),
    leave() {
      running--;
      proceed();
    },
    /** Whether the next group can use the same broker. */
    get leftWhole() {
      return downNodes.size === 0 && !lostDisk;
    },
  };
}
