import { useEffect, useState } from 'react';
import type { Remark } from '../../../authoring/remark.ts';
import type { CheckProgress, CheckState } from '../../../authoring/studio/labs/check.ts';
import type { LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { callApi } from '../../kit/api.ts';
import { messageOfError } from '../../kit/message-of-error.ts';
import { type LabAddress, labRoute } from './address.ts';
import type { FormProblem } from './forms/form-context.ts';
import type { Drafting } from './use-lab-draft.ts';

export const UNSAVED = 'Your draft is not saved, so the server does not have it yet.';

interface Outcome {
  files: LabFiles;
  remarks?: Remark[];
  failure?: string;
}

/** The forms show a goal's title, and never its id. */
function inAuthorsWords(remark: Remark, goals: LabOutline['goals'], problems: FormProblem[]): Remark {
  const titled = (quoted: string, id: string) => {
    const goal = goals.find((one) => one.id === id);
    return goal ? `“${goal.title}”` : quoted;
  };
  const problem = problems.find(({ line, message }) => line === remark.line && remark.message.includes(message));
  const instead = remark.instead ? ` It misses ${remark.instead.misses.map((id) => `"${id}"`).join(', ')}.` : '';
  return {
    ...remark,
    message:
      remark.inStudio ??
      problem?.inForm ??
      (remark.message + instead).replace(/(?<=(?:miss|misses|goal|are|",) )"([\w-]+)"/g, titled),
  };
}

/** While it is wanted, keeps the server's check in step with the draft. */
export function useCheck(
  { course, id }: LabAddress,
  { files, synced }: Drafting,
  isWanted: boolean,
  problems: FormProblem[],
  goals: LabOutline['goals'] = [],
) {
  const [outcome, setOutcome] = useState<Outcome>();
  const [progress, setProgress] = useState<CheckProgress>();
  const isCurrent = outcome?.files === files;

  useEffect(() => {
    if (!isWanted || isCurrent) return;
    let isOver = false;
    async function ask() {
      setProgress(undefined);
      if (!(await synced.flush())) throw synced.current().failure ?? new Error(UNSAVED);
      // The server holds each request until it has news, so this loop needs no pause.
      while (!isOver) {
        const state = await callApi<CheckState>(labRoute({ course, id }, 'check'), { method: 'POST' });
        if (isOver) return;
        if ('remarks' in state) return setOutcome({ files, remarks: state.remarks });
        setProgress(state.progress);
      }
    }
    ask().catch((error) => isOver || setOutcome({ files, failure: messageOfError(error) }));
    return () => {
      isOver = true;
    };
  }, [course, id, files, synced, isWanted, isCurrent]);

  const remarks = outcome?.remarks?.map((remark) => inAuthorsWords(remark, goals, problems));
  return {
    /** They may be those of an earlier draft. */
    remarks,
    goals,
    isCurrent,
    progress,
    failure: isCurrent ? outcome.failure : undefined,
    hasPassed: isCurrent && remarks?.every(({ severity }) => severity !== 'error') === true,
    again: () => setOutcome(undefined),
  };
}

export type Check = ReturnType<typeof useCheck>;
