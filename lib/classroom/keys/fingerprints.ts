// Knows a question or a lab by its content, whatever its id and wherever it is kept. Two are the same if they share a
// fingerprint.
import type { LoadedLab } from '../../content/labs/load-lab.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { imagesIn } from '../../quiz/images.ts';
import type { Question } from '../../quiz/schema.ts';
import { rulesOf } from '../../quiz/types/registry.ts';
import { hashOf, labIn, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';

export type Fingerprints = string[];

const plain = (text = '') => text.normalize('NFKC').toLowerCase().replace(/[\s`]/g, '');

const fingerprint = (kind: string, ...texts: (string | undefined)[]) =>
  hashOf(JSON.stringify([kind, ...texts.map(plain)])).slice(0, 16);

/** No key is part of it, since a key can be corrected. The options tell apart all that ask "Which is true?". */
export function questionFingerprints(question: Question): Fingerprints {
  // Writing the same words in Markdown, or stressing one, makes no new question.
  const bare = (text = '') => text.replace(/[*_\\$]/g, '');
  const asked = [bare(question.prompt), question.code, ...(rulesOf(question).identity?.(question) ?? [])];
  const entries = ('items' in question ? question.items : 'options' in question && question.options) || [{ text: '' }];
  return entries.map(({ text }) => fingerprint('question', ...asked, bare(text)));
}

export type LabContent = Pick<LoadedLab, 'outline' | 'starter' | 'solution' | 'python'>;

function solutionFingerprint({ outline, starter, solution }: LabContent): Fingerprints {
  // Drills end in the same healthy files, so they are told apart by what those replace.
  const replaced = (file: string) => (outline.system ? plain(starter[file]) : '');
  const written = Object.entries(solution).flatMap(([file, text]) =>
    text === starter[file] ? [] : replaced(file) + plain(text),
  );
  return written.length > 0 ? [fingerprint('solution', ...written.sort())] : [];
}

/** A copy, a new name or a repair leaves at least one of these as it was. */
export function labFingerprints(course: string, lab: LabContent): Fingerprints {
  const { outline, python } = lab;
  return [
    fingerprint('place', course, outline.id),
    fingerprint('name', outline.id, outline.title),
    fingerprint('brief', outline.brief),
    // The two are the same where only a file of commands changes.
    ...new Set([lab, ...(python ? [python] : [])].flatMap(solutionFingerprint)),
  ];
}

/** A lab question is known by its lab. */
export const fingerprintsIn = (snapshot: Snapshot, question: Question) =>
  question.type === 'lab'
    ? labFingerprints(snapshot.course, labIn(snapshot, question.lab))
    : questionFingerprints(question);

interface Contents {
  labs: Set<string>;
  questions: Set<string>;
  images: Set<string>;
}

const READ_AT_ONCE = 50;
const remembered = () => processWide('snapshotContents', () => new Map<string, Promise<Contents>>());

/** A snapshot never changes, and this is a small part of it, so it is read once and kept. */
export function contentsOf(hash: string): Promise<Contents> {
  const known = remembered();
  const read = async () => {
    const snapshot = await loadSnapshot(hash);
    const contents = {
      labs: new Set<string>(),
      questions: new Set<string>(),
      images: new Set(imagesIn(snapshot.quiz)),
    };
    for (const question of snapshot.quiz.questions) {
      const kind = question.type === 'lab' ? contents.labs : contents.questions;
      for (const each of fingerprintsIn(snapshot, question)) kind.add(each);
    }
    return contents;
  };
  const contents = known.get(hash) ?? read();
  known.set(hash, contents);
  contents.catch(() => known.delete(hash));
  return contents;
}

export const hasAny = (set: Set<string>, fingerprints: Fingerprints) => fingerprints.some((each) => set.has(each));

/** For as many snapshots as a whole site has. */
export async function snapshotsWithLab(hashes: string[], lab: Fingerprints): Promise<string[]> {
  const known = remembered();
  const unread = hashes.filter((hash) => !known.has(hash));
  await inBatches(unread, READ_AT_ONCE, (batch) => Promise.all(batch.map(contentsOf)));
  const contents = await Promise.all(hashes.map(contentsOf));
  return hashes.filter((_, index) => contents[index] && hasAny(contents[index].labs, lab));
}
