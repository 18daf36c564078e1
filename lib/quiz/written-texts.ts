// The texts of a question that students read, found by the names of their fields, so that every type has them alike.
export interface Worded {
  type: string;
  format?: 'plain' | 'markdown';
}

const TEXT_FIELDS = new Set(['prompt', 'text', 'feedback', 'explanation', 'praise', 'solution', 'true', 'false']);
const HOLDERS = new Set(['options', 'items', 'mistakes', 'feedback']);

/** The options of a predict question are what a program might print, character for character. */
export const hasMarkdownOptions = ({ type, format }: Worded) => format === 'markdown' && type !== 'predict';

type Change = (text: string, isMarkdown: boolean, path: (string | number)[]) => string;

export function mapTexts<Question extends Worded>(question: Question, change: Change): Question {
  function within(holder: object, path: (string | number)[]): object {
    if (Array.isArray(holder)) return holder.map((entry, index) => within(entry, [...path, index]));
    const fields = Object.entries(holder).map(([field, value]) => {
      if (typeof value === 'string' && TEXT_FIELDS.has(field)) {
        const isMarkdown = field === 'text' ? hasMarkdownOptions(question) : question.format === 'markdown';
        return [field, change(value, isMarkdown, [...path, field])];
      }
      return [field, value && HOLDERS.has(field) ? within(value, [...path, field]) : value];
    });
    return Object.fromEntries(fields);
  }
  return within(question, []) as Question;
}

export function textsOf(question: Worded) {
  const texts: { text: string; isMarkdown: boolean; path: (string | number)[] }[] = [];
  mapTexts(question, (text, isMarkdown, path) => {
    texts.push({ text, isMarkdown, path });
    return text;
  });
  return texts;
}
