import type { NamedImage } from '../../content/question-images.ts';
import { isZip } from '../../hosts/node/unzip.ts';
import { Refusal } from '../../words/refusal.ts';
import { aikenAnswerCount, readAiken } from './aiken.ts';
import { Collector } from './collector.ts';
import { readGift } from './gift.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { readMoodleXml } from './moodle/xml.ts';
import { readQti } from './qti.ts';
import { imagesOf, plainText, xmlFilesIn } from './unpack.ts';

export type Imported = Pick<Collector, 'title' | 'questions' | 'pools' | 'losses'> & {
  format: string;
  images: NamedImage[];
};

export interface ImportOptions {
  /** The title of the one quiz to take from a Canvas export. */
  only?: string;
  encoding?: string;
  /** For a caller that has nowhere to put images: what the note on each says. */
  whyNoImages?: string;
}

const GIFT_ANSWERS = /\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/g;

/** Returns the format's name. The content decides, since GIFT and Aiken are both saved as `.txt`. */
function read(bytes: Uint8Array, into: Collector, { only, encoding }: ImportOptions): string {
  if (isZip(bytes)) {
    const files = xmlFilesIn(bytes, encoding);
    if (files.some(({ file }) => file === 'word/document.xml'))
      throw new Refusal('This is a Word document. Save it as plain text.');
    readQti(files, into, only, imagesOf(bytes));
    return 'Canvas QTI';
  }
  const text = plainText(bytes, { encoding });
  if (!text.trim()) throw new Refusal('The file is empty.');
  if (/^(%PDF|\{\\rtf)/.test(text)) throw new Refusal('This is neither plain text nor a QTI archive.');
  const isXml = /^\s*<(\?xml|questestinterop|quiz[\s>]|!--)/.test(text);
  if (isXml && !/<quiz[\s>]/.test(text.slice(0, 5000))) {
    readQti([{ xml: text }], into, only);
    return 'Canvas QTI';
  }
  if (only !== undefined) throw new Refusal('Only a Canvas export holds several quizzes to choose from.');
  if (isXml) {
    readMoodleXml(text, into);
    return 'Moodle XML';
  }
  const isAiken = aikenAnswerCount(text) > (text.match(GIFT_ANSWERS)?.length ?? 0);
  if (!isAiken && !text.includes('{')) {
    throw new Refusal(
      'This is neither GIFT, which has answers in braces, nor Aiken, which has lines such as "ANSWER: B".',
    );
  }
  (isAiken ? readAiken : readGift)(text, into);
  return isAiken ? 'Aiken' : 'GIFT';
}

/** Reads Moodle's XML, GIFT or Aiken, or Canvas's QTI 1.2. Throws a Refusal if the file as a whole cannot be read. */
export function importQuiz(bytes: Uint8Array, options: ImportOptions = {}): Imported {
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal(`A file can be at most ${MAX_FILE_BYTES / 1e6} MB.`);
  const into = new Collector(options.whyNoImages);
  const format = read(bytes, into, options);
  const { title, questions, pools, losses } = into;
  return { format, title, questions, pools, losses, images: into.images.shownIn(questions) };
}
