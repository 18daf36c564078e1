/** What a student gave, as they gave it: an option's id, several ids, true or false, or the text that they typed. */
export type Answer = string | string[] | boolean;

export interface Verdict {
  correct: boolean;
  /** From 0 to 1. */
  credit: number;
  /** About the answer that was given, never about the options left alone. */
  feedback: { option?: string; correct: boolean; text: string }[];
  /** Only once the answer is right. */
  explanation?: string;
}
