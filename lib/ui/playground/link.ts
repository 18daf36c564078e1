import { Inflate, strToU8 } from 'fflate';
import { z } from 'zod';
import {
  type Experiment,
  experimentSchema,
  MOST_ACTIONS,
  sourcesOf,
  type TimedAction,
} from '../../grader/live/experiment.ts';
import { MAX_SOURCE_FILES, type SourceFiles, sourceFilesSchema } from '../../sandbox/source.ts';
import { credentialFault, credentialsIn } from '../../topology/credentials.ts';
import { LINK_FORMAT, packedFragment } from '../workbench/playground-link.ts';

/** All that a link carries. */
export interface Work {
  /** As they are in the editor. */
  files: SourceFiles;
  experiment: Experiment;
}

/** Firefox takes no longer address. */
const MAX_LINK_CHARACTERS = 1_000_000;
/** Above all that the limits on source and on an experiment allow. */
const MAX_UNPACKED_BYTES = 5_000_000;
/** Deflate packs about a thousand to one at most, so a link is refused soon after it passes the limit. */
const PIECE_BYTES = 2_048;

const DAMAGED = 'This link is damaged or was cut short.';
const TOO_LARGE = 'This link holds more than the playground can open.';

/** Its message is for the reader. */
export class LinkError extends Error {}

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

const withoutFiles = ({ action }: TimedAction) => ({ ...action, files: undefined });

/** An action's files are numbers into `sources`, so that many starts of one program do not repeat it. */
export function fragmentOf({ files, experiment }: Work): string {
  const problem = sourceFilesSchema.safeParse(files).error?.issues[0]?.message ?? credentialFault(files);
  if (problem) throw new LinkError(problem);
  const sources = sourcesOf(experiment.actions);
  const [done] = [...sources, JSON.stringify(experiment.actions.map(withoutFiles))].flatMap(credentialsIn);
  if (done) throw new LinkError(`The experiment holds ${done.what}. Choose New broker, and start empty.`);
  const numbers = new Map(sources.map((text, index) => [text, index]));
  const actions = experiment.actions.map(({ at, action }) => ({
    at,
    action: 'files' in action ? { ...action, files: mapValues(action.files, (text) => numbers.get(text)) } : action,
  }));
  const fragment = packedFragment({ files, sources, ...experiment, actions });
  if (fragment.length > MAX_LINK_CHARACTERS) throw new LinkError('The work is too large for an address.');
  return fragment;
}

function unpack(base64url: string): unknown {
  const packed = strToU8(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, bytes] = ['', 0];
  const inflate = new Inflate((piece, isLast) => {
    bytes += piece.length;
    if (bytes > MAX_UNPACKED_BYTES) throw new LinkError(TOO_LARGE);
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES)
    inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  return JSON.parse(text);
}

/** Counted first, because a schema would complain about each of a million items. */
const atMost = (count: number) => z.unknown().refine((items) => Object.keys(items ?? {}).length <= count, TOO_LARGE);

const storedAction = z.looseObject({
  files: atMost(MAX_SOURCE_FILES).pipe(z.record(z.string(), z.int())).optional(),
});

/** The first format, and a link from a lab or an example, have only `files`, `nodes` and `release`. */
const storedSchema = z.looseObject({
  files: atMost(MAX_SOURCE_FILES)
    .pipe(sourceFilesSchema)
    .refine((files) => Object.keys(files).length > 0, 'It has no files.'),
  sources: atMost(MOST_ACTIONS * MAX_SOURCE_FILES)
    .pipe(z.array(z.string()))
    .default([]),
  actions: atMost(MOST_ACTIONS)
    .pipe(z.array(z.looseObject({ action: storedAction })))
    .default([]),
});

function workOf(content: unknown): Work {
  const { files, sources, actions: stored, ...setting } = storedSchema.parse(content);
  const actions = stored.map(({ at, action }) => ({
    at,
    action: { ...action, files: action.files && mapValues(action.files, (index) => sources[index]) },
  }));
  return { files, experiment: experimentSchema.parse({ seed: 1, clockMs: 0, ...setting, actions }) };
}

/** Throws a `LinkError` that says why a link cannot be opened. */
export function workIn(fragment: string): Work {
  if (fragment.length > MAX_LINK_CHARACTERS) throw new LinkError(TOO_LARGE);
  const [head = '', format = ''] = /^v([1-9]\d*)=/.exec(fragment) ?? [];
  if (Number(format) > LINK_FORMAT) throw new LinkError('This link was made by a newer version of Warren.');
  if (!head) throw new LinkError(DAMAGED);
  try {
    return workOf(unpack(fragment.slice(head.length)));
  } catch (error) {
    if (error instanceof LinkError) throw error;
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (issue?.code !== 'custom') throw new LinkError(DAMAGED);
    throw new LinkError(issue.message === TOO_LARGE ? TOO_LARGE : `This link cannot be opened. ${issue.message}`);
  }
}
