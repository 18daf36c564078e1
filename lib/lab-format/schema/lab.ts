import { z } from 'zod';
import { DEFAULT_RELEASE, PAIRED_RELEASES, RELEASE_NAMES, type Release } from '../../broker/release-names.ts';
import { brokerSettingShape } from '../../broker/setting-schema.ts';
import { LIMITS } from '../limits.ts';
import { dataSchema } from './data.ts';
import { described, listOf, plain } from './fields.ts';
import { goalsSchema } from './goals.ts';
import { stepSchema } from './steps.ts';
import { commonWords } from './words.ts';

const story = listOf(stepSchema, 1, LIMITS.entries);
const whole = (min: number, max: number) =>
  z.int().min(min, `must be at least ${min}`).max(max, `may be at most ${max}`);

/** Text first, so that 3.10 without quotes is read as it is written. */
const releaseOf = (names: readonly [Release, ...Release[]], title: string, description: string) =>
  z
    .string()
    .pipe(z.enum(names))
    .meta({ title, description, enum: [...names] })
    .optional();

export function alsoOnProblem({ release = DEFAULT_RELEASE, alsoOn }: { release?: Release; alsoOn?: Release }) {
  const other = PAIRED_RELEASES.find((name) => name !== release);
  if (alsoOn === undefined) return undefined;
  if (!PAIRED_RELEASES.some((name) => name === release)) return `is only for a lab on ${PAIRED_RELEASES.join(' or ')}`;
  return alsoOn === other ? undefined : `must be ${other}, since the lab is on ${release}`;
}

export const timingSchema = z.strictObject({
  networkMs: described(whole(1, 1000), 'Slowest network', 'The longest that a packet takes each way, in milliseconds.'),
  diskMs: described(whole(1, 60_000), 'Slowest disk', 'The longest write that a confirm waits for, in milliseconds.'),
});

/** The shape of a whole lab. `labFileSchema` also checks that its parts fit together. */
export const labShape = described(
  z.strictObject({
    ...commonWords,
    noun: plain('Noun', 'What feedback calls one item, such as "order". It is "message" unless set.').optional(),
    readOnly: described(
      listOf(plain('File', 'A file of the starter.', { names: 'file' }), 0, 50),
      'Read-only files',
      'Starter files that the student may read but not change.',
    ).optional(),
    nodes: described(z.literal([1, 3]), 'Nodes', '1, or 3 for a cluster.').optional(),
    release: releaseOf(RELEASE_NAMES, 'Release', `The RabbitMQ release. ${DEFAULT_RELEASE} unless set.`),
    alsoOn: releaseOf(PAIRED_RELEASES, 'Also on', 'A second release. Students can switch to it, and pass on either.'),
    ...brokerSettingShape,
    timing: described(timingSchema, 'Timing', 'The slowest network and disk that an answer must cope with.').optional(),
    plays: described(whole(0, 50), 'Seeded plays', 'How many plays vary everything at once. 6 unless set.').optional(),
    data: described(
      listOf(dataSchema, 0, LIMITS.data),
      'Data',
      'Values that differ by seed or from play to play. Each may use those above it.',
    ).optional(),
    story: described(story, 'Story', 'What happens, in order.'),
    goals: described(goalsSchema, 'Goals', 'The lab is passed when all are met.'),
    hidden: described(
      listOf(
        described(
          z.strictObject({
            story: described(
              story,
              'Story',
              'A story of their own. Left out, they are judged on the lab’s story.',
            ).optional(),
            goals: described(goalsSchema, 'Goals', 'Ask nothing here that the brief does not.'),
          }),
          'Hidden set',
          'Hidden goals that share a story.',
        ),
        0,
        LIMITS.hiddenSets,
      ),
      'Hidden goals',
      'Goals that only the server has, so that an answer cannot be fitted to them.',
    ).optional(),
  }),
  'Lab',
  'A graded lab: its words, data, story and goals.',
);

export type LabFile = z.infer<typeof labShape>;
