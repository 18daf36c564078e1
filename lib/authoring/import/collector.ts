import { describeIssues } from '../../content/schema-issues.ts';
import { slugOf, uniqueId } from '../../quiz/ids.ts';
import { MAX_QUESTIONS, type Question, questionSchema } from '../../quiz/schema.ts';
import { summaryOf } from '../../quiz/text.ts';
import { variantsOf } from '../../quiz/variants.ts';
import { Refusal } from '../../words/refusal.ts';
import { type FindFile, Images } from './images.ts';
import { MAX_LOSSES, MAX_QUESTION_CHARACTERS } from './limits.ts';
import type { Context } from './markdown.ts';

export interface Place {
  /** Within an archive. */
  file?: string;
  line: number;
  /** What the LMS calls the question, by which its author can find it there. */
  name?: string;
}

/** Something in the file that did not come through as it was. */
export interface Loss extends Place {
  message: string;
  /** Whether a whole question was left out. */
  isSkipped: boolean;
}

export type Note = (message: string) => void;

/** A question as a reader makes it out, for the schema to check. */
export type Fields = { type: Question['type']; prompt: string } & Record<string, unknown>;

/** Thrown by a reader, to leave one question out and go on. The message completes "Left out: ". */
export class Skip extends Error {}

const MAX_CATEGORY_CHARACTERS = 200;

export class Collector {
  title?: string;
  /** Of the questions that are added from now on. */
  category?: string;
  readonly questions: Question[] = [];
  readonly pools: { id: string; draw: number }[] = [];
  readonly losses: Loss[] = [];
  private readonly ids = new Set<string>();

  readonly images: Images;

  constructor(whyNoImages?: string) {
    this.images = new Images(whyNoImages);
  }

  /** `find` looks in the file for an image that is not part of the text itself. */
  contextOf(note: Note, find: FindFile = () => undefined): Context {
    return { note, image: (source) => this.images.addressOf(source, find, note) };
  }

  note(place: Place, message: string, isSkipped = false): void {
    if (this.losses.push({ ...place, message, isSkipped }) <= MAX_LOSSES) return;
    const [first] = this.losses;
    throw new Refusal(
      `Over ${MAX_LOSSES.toLocaleString('en')} things in this file cannot be read. The first is on line ${first?.line}: ${first?.message}`,
    );
  }

  /** `name` gives the id. Without one that says anything, the prompt does. */
  add(at: Place, name: string, read: (note: Note) => Fields): Question | undefined {
    const place = { ...at, name: name.slice(0, 80).trim() || undefined };
    const notes = new Set<string>();
    try {
      const question = this.checked(
        name,
        read((message) => notes.add(message)),
      );
      for (const message of notes) this.note(place, message);
      this.questions.push(question);
      return question;
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      this.note(place, `Left out: ${error.message}`, true);
      return undefined;
    }
  }

  private checked(name: string, fields: Fields): Question {
    if (this.questions.length === MAX_QUESTIONS) {
      throw new Refusal(`This holds over ${MAX_QUESTIONS} questions, which is the most for one import. Split it.`);
    }
    const { data, error } = questionSchema.safeParse(
      { id: 'q', category: this.category?.slice(-MAX_CATEGORY_CHARACTERS), ...fields },
      { reportInput: true },
    );
    if (error) throw new Skip(describeIssues(error, 'It')[0]?.message);
    if (JSON.stringify(data).length > MAX_QUESTION_CHARACTERS) throw tooLong();
    const variants = variantsOf(data, { triesAll: true });
    if (variants && 'message' in variants) throw new Skip(variants.message);
    const words = /^(question|q)?\s*\d*$/i.test(name) ? summaryOf(data) : name;
    return { ...data, id: uniqueId(slugOf(words, 'question'), this.ids) };
  }
}

export const tooLong = () =>
  new Skip(`the question has over ${MAX_QUESTION_CHARACTERS.toLocaleString('en')} characters.`);
export const tooManyAnswers = () => new Skip('the question has too many answers.');
