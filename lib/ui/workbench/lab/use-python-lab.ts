import { useEffect, useState } from 'react';
import { type ApiError, callApi } from '../../kit/api.ts';
import type { LabView } from '../../saving/lab-view.ts';

const RETRY_MS = 5_000;
const WAITING = 'The server could not be reached. The lab will change to Python as soon as it can be.';

/** The lab as it is in Python, or why it is not. Undefined until it has been asked for and the answer has come. */
export function usePythonLab(lab: LabView, isWanted: boolean): LabView | string | undefined {
  const [answer, setAnswer] = useState<LabView | string>();
  const isKnown = typeof answer === 'object';
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page that is drawn again gives the same lab as a new object
  useEffect(() => {
    if (!isWanted || isKnown) return;
    const route = `courses/${lab.course}/labs/${lab.outline.id}/python`;
    let isCurrent = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ask = () =>
      callApi<Pick<LabView, 'starter' | 'outline'>>(route).then(
        (own) => isCurrent && setAnswer({ ...lab, ...own, language: 'python', solutionUrl: `/api/${route}/solution` }),
        (error: ApiError) => {
          if (!isCurrent) return;
          setAnswer(error.offline ? WAITING : error.message);
          if (error.offline) retry = setTimeout(ask, RETRY_MS);
        },
      );
    setAnswer(undefined);
    void ask();
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  }, [isWanted, isKnown]);
  return isWanted ? answer : undefined;
}
