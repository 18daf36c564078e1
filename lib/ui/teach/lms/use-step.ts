import { useState } from 'react';
import { useApi } from '../../kit/use-api.ts';
import { enterPath, launchPath } from './paths.ts';

/** Sends the answer to one question on the way in from an LMS, and then goes on. */
export function useStep(launch: string, action: string) {
  const api = useApi({ refresh: false });
  const [isLeaving, setLeaving] = useState(false);
  async function answer(body: object) {
    if (isLeaving || !(await api.send('POST', launchPath(launch, action), body))) return;
    setLeaving(true);
    location.replace(enterPath(launch));
  }
  return { answer, error: api.error, button: { ...api.button, 'aria-disabled': api.busy || isLeaving } };
}
