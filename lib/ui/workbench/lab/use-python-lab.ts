import { useEffect, useState } from 'react';
import { callApi } from '../../kit/api.ts';
import type { LabView } from '../../saving/lab-view.ts';

/** The lab as it is in Python, or why it is not. Undefined until it has been asked for and the answer has come. */
export function usePythonLab(lab: LabView, isWanted: boolean): LabView | string | undefined {
  const [answer, setAnswer] = useState<LabView | string>();
  const isKnown = typeof answer === 'object';
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page that is drawn again gives the same lab as a new object
  useEffect(() => {
    if (!isWanted || isKnown) return;
    const route = `courses/${lab.course}/labs/${lab.outline.id}/python`;
    setAnswer(undefined);
    callApi<Pick<LabView, 'starter' | 'outline' | 'issued'>>(route).then(
      (own) => setAnswer({ ...lab, ...own, language: 'python', solutionUrl: `/api/${route}/solution` }),
      (error: Error) => setAnswer(error.message),
    );
  }, [isWanted, isKnown]);
  return isWanted ? answer : undefined;
}
