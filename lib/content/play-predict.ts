import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Example, jobOf, printedBy, stepsOf } from '../grader/example.ts';
import { isProgramFile } from '../grader/story/plain-stories.ts';
import { processWide } from '../hosts/node/process-wide.ts';
import type { GraderPool } from '../hosts/pool/grader-pool.ts';
import { MAX_TYPED_CHARACTERS } from '../quiz/answer.ts';
import { type Values, type Variant, valuesText, valuesToPlay } from '../quiz/parameters.ts';
import type { QuestionOf } from '../quiz/schema.ts';
import { exampleOf, saysSame, withValues } from '../quiz/types/predict.ts';
import { placeholderFault } from '../quiz/variants.ts';
import { sourceFilesSchema } from '../sandbox/source.ts';

type Predict = QuestionOf<'predict'>;

export interface PredictFault {
  field: keyof Predict;
  message: string;
}

interface Outcome {
  output: string;
  threw?: string;
  stopped?: string;
}

const REMEMBERED_RUNS = 5000;
const remembered = processWide('predictRuns', () => new LRUCache<string, Promise<Outcome>>({ max: REMEMBERED_RUNS }));

/** A run follows from its job alone, so a class that opens one lesson together waits for one run. */
function play(example: Example, seed: number, pool: GraderPool): Promise<Outcome> {
  const key = createHash('sha256')
    .update(JSON.stringify([example, seed]))
    .digest('base64');
  const run = async (): Promise<Outcome> => {
    const log = await pool.runPrograms({ ...jobOf(example), seed });
    // A busy machine says nothing about the program.
    if (log.limit?.name === 'wall-clock') remembered.delete(key);
    const error = log.programs.find((program) => program.error)?.error;
    const output = printedBy(log).slice(0, MAX_TYPED_CHARACTERS + 1);
    return { output, threw: error && `${error.name}: ${error.message}`, stopped: log.limit?.message };
  };
  const outcome = remembered.get(key) ?? run();
  remembered.set(key, outcome);
  outcome.catch(() => remembered.delete(key));
  return outcome;
}

function setUpFault(example: Example): PredictFault | undefined {
  if (!Object.keys(example.files).some(isProgramFile)) {
    return { field: 'files', message: 'one of the files must be JavaScript or TypeScript.' };
  }
  const tooMuch = sourceFilesSchema.safeParse(example.files).error?.issues[0]?.message;
  if (tooMuch) return { field: 'code', message: `the program cannot be played. ${tooMuch}` };
  try {
    stepsOf(example);
    return undefined;
  } catch (error) {
    return { field: 'story', message: `the story cannot be played. ${(error as Error).message}` };
  }
}

function outcomeFault(question: Predict, { output, threw, stopped }: Outcome): PredictFault | undefined {
  const program = (message: string): PredictFault => ({ field: question.files ? 'files' : 'code', message });
  if (stopped) return program(`the program was stopped: ${stopped}`);
  if (threw && !question.throws) return program(`the program throws ${threw}. If it is meant to, set \`throws\`.`);
  if (!output.trim()) return program('the program prints nothing, so there is no key.');
  if (output.length > MAX_TYPED_CHARACTERS) return program('the program prints over 1,000 characters.');
  if (!question.options) return undefined;
  const texts = question.options.map(({ text }) => text);
  const { length } = texts.filter((text) => saysSame(text, output));
  if (length !== 1) {
    const options = length === 0 ? 'no option says' : `${length} options say`;
    return { field: 'options', message: `the program prints ${JSON.stringify(output)}, and ${options} so.` };
  }
  const twice = texts.find((text, index) => texts.findIndex((other) => saysSame(other, text)) < index);
  return twice === undefined ? undefined : { field: 'options', message: `two options say ${JSON.stringify(twice)}.` };
}

async function playVariant(written: Predict, values: Values, isFirst: boolean, pool: GraderPool) {
  const question = withValues(written, values);
  const example = exampleOf(question);
  const unplayable = setUpFault(example);
  if (unplayable) return unplayable;
  const outcome = await play(example, 1, pool);
  const fault = outcomeFault(question, outcome);
  if (fault) return fault;
  if (isFirst && (await play(example, 2, pool)).output !== outcome.output) {
    const message = 'the program prints something random, such as a generated name, which nobody can predict.';
    return { field: question.files ? 'files' : 'code', message } satisfies PredictFault;
  }
  return { values, output: outcome.output };
}

/** Plays a question's variants, or only the first `count`, and stops at the first that could not be asked. */
export async function playPredict(question: Predict, pool: GraderPool, count?: number) {
  const played: Variant[] = [];
  for (const values of valuesToPlay(question).slice(0, count)) {
    try {
      const result = await playVariant(question, values, played.length === 0, pool);
      if ('output' in result) {
        played.push(result);
        continue;
      }
      const when = valuesText(values) ? `With ${valuesText(values)}` : 'When it is played';
      return { field: result.field, message: `${when}, ${result.message}` };
    } catch (error) {
      return placeholderFault(question, error);
    }
  }
  return played;
}
