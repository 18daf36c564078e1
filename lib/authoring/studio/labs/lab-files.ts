// The files of a lab that the builder may name, and how a draft holds them. The browser imports this too.
import { z } from 'zod';
import { edited } from './yaml-edit.ts';

/** By path from the lab's folder. */
export type LabFiles = Record<string, string>;

/** A lab's files, and under `BASE`, `HOME` and `ORIGINAL` some facts about them. It is flat so that two tabs merge file by file. */
export type LabDraft = Record<string, string>;

/** The hash of the published files that the draft began from. Empty for a new lab. */
export const BASE = ':base';
/** The folder of the lesson or test that a new lab is meant for. */
export const HOME = ':home';
/** As `course/id`, the lab whose code a new one gets when it is published. */
export const ORIGINAL = ':original';

export const DEFINITION = 'lab.yaml';
export const EXPECTED = 'attempts/expected.yaml';
export const HARMLESS = 'attempts/harmless.yaml';

const MAX_FILES = 200;
const MAX_FILE_CHARACTERS = 40_000;
const MAX_CHARACTERS = 300_000;

const NAME = String.raw`(?!(?:node_modules|__pycache__|venv|con|prn|aux|nul|com\d|lpt\d)\b)\w(?:[\w.-]{0,62}\w)?`;
const ANSWER_FILE = new RegExp(String.raw`^(?:starter|solution|attempts/[\w-]{1,64})(?:/${NAME}){1,5}$`);

/** The server runs `lab.ts` and what it imports, so nothing beside it can be named. Answers run only in the sandbox. */
export const isEditable = (path: string) => [DEFINITION, EXPECTED, HARMLESS].includes(path) || ANSWER_FILE.test(path);

export const filesOf = ({ [BASE]: _base, [HOME]: _home, [ORIGINAL]: _original, ...files }: LabDraft): LabFiles => files;

/** Why these cannot be a lab's files, if that is so. */
export function filesFault(files: LabFiles): string | undefined {
  const entries = Object.entries(files);
  const most = (count: number) => count.toLocaleString('en-US');
  if (entries.length > MAX_FILES) return `A lab can have at most ${MAX_FILES} files.`;
  if (entries.reduce((sum, [, text]) => sum + text.length, 0) > MAX_CHARACTERS)
    return `A lab’s files can hold at most ${most(MAX_CHARACTERS)} characters together.`;
  // Some disks do not tell capitals from small letters.
  const folded = entries.map(([path]) => path.toLowerCase());
  for (const [index, [path, text]] of entries.entries()) {
    const own = path.toLowerCase();
    if (!isEditable(path)) return `The studio does not edit a file called "${path.slice(0, 80)}".`;
    if (text.length > MAX_FILE_CHARACTERS) return `${path} is over ${most(MAX_FILE_CHARACTERS)} characters. Split it.`;
    if (folded.some((other, at) => at !== index && (other === own || other.startsWith(`${own}/`))))
      return `Another file or folder is also called ${path}.`;
  }
  return undefined;
}

const labDraftSchema = z.record(z.string(), z.string()).superRefine((draft, context) => {
  const isMarked =
    (draft[BASE]?.length ?? Infinity) <= 64 && [HOME, ORIGINAL].every((mark) => (draft[mark] ?? '').length <= 500);
  const fault = isMarked ? filesFault(filesOf(draft)) : 'A draft must say which version it began from.';
  if (fault) context.addIssue({ code: 'custom', message: fault });
});

export const labChangeSchema = z.object({ draft: labDraftSchema, revision: z.int() });

/** The folders of the other right answers and the known mistakes. */
export const attemptsIn = (files: LabFiles) => [
  ...new Set(Object.keys(files).flatMap((path) => /^attempts\/[^/]+(?=\/)/.exec(path)?.[0] ?? [])),
];

export const isPython = (path: string) => /\/python\/|\.py$/.test(path);

/** An answer that was only in Python goes altogether. */
export function withoutPython(files: LabFiles): LabFiles {
  const kept = Object.fromEntries(Object.entries(files).filter(([path]) => !isPython(path)));
  const gone = attemptsIn(files).filter((folder) => !attemptsIn(kept).includes(folder));
  const edits = gone.map((folder) => ({ set: [folder.slice('attempts/'.length)], to: undefined }));
  return gone.length > 0 ? { ...kept, [EXPECTED]: edited(kept[EXPECTED] ?? '', ...edits) } : kept;
}
