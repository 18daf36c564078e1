import type { Question } from './schema.ts';

export interface PublicQuestion {
  id: string;
  type: Question['type'];
  prompt: string;
  options?: { id: string; text: string }[];
  unit?: string;
}

/** What a browser may know before answering. Fields are named one by one, so that a new one is private by default. */
export function publicQuestion(question: Question): PublicQuestion {
  const { id, type, prompt } = question;
  return {
    id,
    type,
    prompt,
    ...('options' in question && { options: question.options.map(({ id, text }) => ({ id, text })) }),
    ...('unit' in question && { unit: question.unit }),
  };
}
