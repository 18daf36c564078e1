// Chooses and checks the variants of a question whose key is calculated.
import { type Values, type Variant, valuesText, valuesToPlay, valuesToTry } from './parameters.ts';
import { PlaceholderError } from './placeholders.ts';
import type { Question } from './schema.ts';
import type { Fault } from './types/question-type.ts';
import { rulesOf } from './types/registry.ts';

/** Names the field in which the placeholder or formula stands. */
export function placeholderFault(question: Question, error: unknown): Fault {
  if (!(error instanceof PlaceholderError)) throw error;
  const sought = JSON.stringify(error.placeholder).slice(1, -1);
  const holders = Object.entries(question).filter(([, value]) => JSON.stringify(value)?.includes(sought));
  const [field = 'parameters'] = holders.find(([, value]) => value === error.placeholder) ?? holders[0] ?? [];
  return { field, message: error.message };
}

/** The first of these sets of values with which the question cannot be asked. */
export function faultAmong(question: Question, candidates: Values[], { fillsTexts = true } = {}): Fault | undefined {
  const rules = rulesOf(question);
  if (!rules.faultWith) return undefined;
  for (const values of candidates) {
    let fault: Fault | undefined;
    try {
      if (fillsTexts) rules.draw?.(question, { values });
      fault = rules.faultWith(question, values);
    } catch (error) {
      fault = placeholderFault(question, error);
    }
    if (fault)
      return {
        ...fault,
        message: `${valuesText(values) ? `With ${valuesText(values)}` : 'As it stands'}, ${fault.message}`,
      };
  }
  return undefined;
}

export interface VariantOptions {
  /** Takes only so many variants. */
  variants?: number;
  /** Also tries the values that no student would draw today, but might after the next edit. */
  triesAll?: boolean;
}

/** Undefined for a question that is the same for everyone. */
export function variantsOf(question: Question, { variants, triesAll }: VariantOptions): Variant[] | Fault | undefined {
  const parameters = ('parameters' in question && question.parameters) || {};
  if (Object.keys(parameters).length === 0) return faultAmong(question, [{}]);
  const drawable = valuesToPlay({ ...question, parameters }).slice(0, variants);
  const fault =
    faultAmong(question, drawable) ??
    faultAmong(question, triesAll ? valuesToTry(parameters) : [], { fillsTexts: false });
  return fault ?? drawable.map((values) => ({ values }));
}
