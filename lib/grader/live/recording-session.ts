import { z } from 'zod';
import type { PythonRuntime } from '../../sandbox/python/python-runtime.ts';
import { readTranscript } from '../../sandbox/traffic/transcript.ts';
import { type LiveCommand, REAL_TIME, type Recording } from './commands.ts';
import { LiveSession, type SessionOptions } from './session.ts';

/** A second copy of the session, in which Python really runs. It gives back nothing but Python's traffic, as text. */
export class RecordingSession {
  private readonly session: LiveSession;
  /** How many turns of each program have been given back. */
  private reported: number[] = [];

  constructor(
    private readonly options: SessionOptions,
    private readonly python: PythonRuntime,
  ) {
    this.session = new LiveSession(options, python);
  }

  async perform(command: LiveCommand): Promise<string> {
    const { seed, startStopwatch } = this.options;
    const hasUsed = startStopwatch();
    const progress = await this.session.perform(command, (steps) => steps > 0 && hasUsed(REAL_TIME.python.sliceMs));
    const { parts } = this.python;
    const programs = parts.map((part, index) => ({ ...part, turns: part.turns.slice(this.reported[index]) }));
    this.reported = parts.map(({ turns }) => turns.length);
    return JSON.stringify({ ...progress, transcript: JSON.stringify({ format: 1, seed, programs }) });
  }
}

const recordingSchema = z.object({ steps: z.int().nonnegative(), isDone: z.boolean(), transcript: z.string() });

/** Python may have taken its worker over, so this throws on anything but a recording. */
export function readRecording(text: string): Recording {
  try {
    const recording = recordingSchema.parse(JSON.parse(text));
    const transcript = readTranscript(recording.transcript);
    if (typeof transcript !== 'string') return { ...recording, transcript };
  } catch {}
  throw new Error('Python’s traffic is not in a form that Warren knows.');
}
