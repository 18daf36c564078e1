import type { AnswerSave } from '../../classroom/attempts/records.ts';
import type { DraftSave, JudgedAnswer, LessonState, SubmissionRequest } from '../../classroom/records.ts';
import type { Grade } from '../../grader/report.ts';

/** What each kind of record holds. */
export interface Records {
  /** course/lesson */
  lesson: LessonState;
  /** course/quiz/question */
  answer: JudgedAnswer & { id: string };
  /** course/lab/language/writer */
  draft: DraftSave;
  /** course/lab/id */
  submission: SubmissionRequest & { grade: Grade };
  /** attempt/question. Only the attempt's own page sends these. */
  attempt: Required<AnswerSave>;
}

export interface LocalRecord<Kind extends keyof Records> {
  path: string;
  time: number;
  value: Records[Kind];
}

export const GUEST = 'guest';

export const withChange = (state: LessonState | undefined, change: LessonState): LessonState => ({
  ...state,
  ...change,
  ticks: { ...state?.ticks, ...change.ticks },
});

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isSource = (files: unknown) => isObject(files) && Object.values(files).every((text) => typeof text === 'string');

/** Every page reads the local store, so what it reaches into must be there. The server checks the rest. */
const IS_READABLE: Record<keyof Records, (value: Fields) => boolean> = {
  lesson: ({ ticks = {} }) => isObject(ticks),
  answer: ({ verdict }) => isObject(verdict),
  draft: ({ files, revision }) => isSource(files) && typeof revision === 'string',
  submission: ({ files, grade }) => isSource(files) && isObject(grade),
  attempt: () => true,
};

/**
 * One person's work that the server does not have, in localStorage under `warren:1:OWNER:KIND:PATH`. For a guest that
 * is all of it. Each record has its own key, so that tabs never rewrite each other's.
 */
export class LocalStore {
  /** What the browser refused to store, because storage is full or turned off. It lasts as long as the page. */
  private readonly overflow = new Map<string, string>();

  constructor(readonly owner: string) {}

  get<Kind extends keyof Records>(kind: Kind, path: string): LocalRecord<Kind> | undefined {
    const key = this.key(kind, path);
    try {
      const { time, value } = JSON.parse(this.overflow.get(key) ?? localStorage.getItem(key) ?? '');
      return isObject(value) && IS_READABLE[kind](value) ? ({ path, time, value } as LocalRecord<Kind>) : undefined;
    } catch {
      return undefined;
    }
  }

  /** The records whose path starts with `prefix`, oldest first. */
  list<Kind extends keyof Records>(kind: Kind, prefix = ''): LocalRecord<Kind>[] {
    return [...new Set([...storedKeys(), ...this.overflow.keys()])]
      .filter((key) => key.startsWith(this.key(kind, prefix)))
      .flatMap((key) => this.get(kind, key.slice(this.key(kind, '').length)) ?? [])
      .sort((a, b) => a.time - b.time);
  }

  /** Whether the record will outlast the page. */
  put<Kind extends keyof Records>(kind: Kind, path: string, value: Records[Kind], time = Date.now()): boolean {
    const key = this.key(kind, path);
    const text = JSON.stringify({ time, value });
    try {
      localStorage.setItem(key, text);
      this.overflow.delete(key);
      return true;
    } catch {
      this.overflow.set(key, text);
      return false;
    }
  }

  /** Whether a record of this kind would go with the page. */
  wouldLose(kind: keyof Records): boolean {
    return [...this.overflow.keys()].some((key) => key.startsWith(this.key(kind, '')));
  }

  /** Removes the record, unless it has changed since it was read. */
  remove<Kind extends keyof Records>(kind: Kind, { path, value }: Pick<LocalRecord<Kind>, 'path' | 'value'>): void {
    if (JSON.stringify(this.get(kind, path)?.value) !== JSON.stringify(value)) return;
    const key = this.key(kind, path);
    this.overflow.delete(key);
    if (storedKeys().includes(key)) localStorage.removeItem(key);
  }

  private key(kind: keyof Records, path: string): string {
    return `warren:1:${this.owner}:${kind}:${path}`;
  }
}

function storedKeys(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  } catch {
    return [];
  }
}
