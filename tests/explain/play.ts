import { playStory } from '@/lib/grader/story/play.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';

/** Plays a story. `code` is the body of a program called `main`, which is given an open `connection` and `channel`. */
export async function play(steps, { code = '', nodes = 1 } = {}) {
  const opening =
    "import amqp from 'amqplib'; const connection = await amqp.connect('amqp://localhost'); const channel = await connection.createChannel();";
  const files = { 'main.js': `${opening}\n${code}` };
  return { files, ...(await playStory(steps, { runtime: await loadRuntime(), files, seed: 1, nodes })) };
}
