import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { SaveReply } from '../../../sync/conflict-rule.ts';
import { ApiError, callApi } from '../../kit/api.ts';
import { Autosave, type SaveState } from './autosave.ts';

/** Each value is sent to `route` as the body of a PUT. After a save, the page's server half is drawn again. */
export function useAutosave<Value extends object>(route: string, files: { name: string; revision: number }[]) {
  const router = useRouter();
  const [state, setState] = useState<SaveState>({ status: 'saved' });
  const [saver] = useState(
    () =>
      new Autosave<Value>(new Map(files.map(({ name, revision }) => [name, revision])), {
        async send(name, value, revision) {
          const reply = await callApi<SaveReply<{ revision: number }>>(route, {
            method: 'PUT',
            body: { ...value, name, revision },
          });
          if (!reply.saved) throw new ApiError(`Your draft of ${name} was changed in another tab.`, 409);
          return reply.revision;
        },
        onState: setState,
        onSaved: () => router.refresh(),
      }),
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => saver.hasUnsaved && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [saver]);

  return { state, saver };
}
