import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { callApi } from '../../kit/api.ts';
import { Autosave, type SaveState } from './autosave.ts';

/** Each value is sent to `route` as the body of a PUT. After a save, the page's server half is drawn again. */
export function useAutosave<Value extends object>(route: string, files: { name: string; revision: number }[]) {
  const router = useRouter();
  const [state, setState] = useState<SaveState>({ status: 'saved' });
  const [saver] = useState(
    () =>
      new Autosave<Value>(new Map(files.map(({ name, revision }) => [name, revision])), {
        send: async (name, value, revision) =>
          (await callApi<{ revision: number }>(route, { method: 'PUT', body: { ...value, name, revision } })).revision,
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
