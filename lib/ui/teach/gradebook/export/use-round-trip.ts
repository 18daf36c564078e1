import { useRef, useState } from 'react';
import type { RoundTripPreview } from '../../../../classroom/gradebook/export/exports.ts';
import type { RoundTripOptions } from '../../../../classroom/gradebook/export/round-trip.ts';
import { saveFile } from '../../../kit/save-file.ts';
import { uploadForm } from '../../../kit/use-api.ts';

const NO_WISHES: RoundTripOptions = { targets: {}, pairs: [], missingAsZero: true };

async function post(path: string, body: FormData): Promise<Response> {
  const response = await fetch(path, { method: 'POST', body }).catch(() => undefined);
  if (!response) throw new Error('The file could not be sent. Check your connection, and choose it again.');
  if (response.ok) return response;
  throw new Error((await response.json().catch(() => undefined))?.message ?? `The server answered ${response.status}.`);
}

async function save(response: Response): Promise<void> {
  const name = /UTF-8''(.+)$/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? 'grades.csv';
  saveFile(decodeURIComponent(name), await response.blob());
}

/** The server keeps nothing of the file, so each preview and the download send it again. */
export function useRoundTrip(classId: string) {
  const [file, setFile] = useState<File>();
  const [options, setOptions] = useState(NO_WISHES);
  const [preview, setPreview] = useState<RoundTripPreview>();
  const [state, setState] = useState<{ busy?: boolean; error?: string; saved?: boolean }>({});
  const latest = useRef(0);
  const path = `/api/classes/${classId}/export`;

  async function look(at: File, wishes: RoundTripOptions) {
    const turn = ++latest.current;
    setOptions(wishes);
    setState({ busy: true });
    try {
      const found = await (await post(`${path}/preview`, uploadForm(at, wishes))).json();
      if (turn !== latest.current) return;
      setPreview(found);
      setState({});
    } catch (error) {
      if (turn === latest.current) setState({ error: (error as Error).message });
    }
  }

  return {
    ...state,
    options,
    preview,
    choose(chosen?: File, encoding?: string) {
      latest.current++;
      setFile(chosen);
      setPreview(undefined);
      setState({});
      if (chosen) void look(chosen, { ...NO_WISHES, encoding });
    },
    change: (changes: Partial<RoundTripOptions>) => file && void look(file, { ...options, ...changes }),
    async download() {
      if (!file || state.busy) return;
      setState({ busy: true });
      try {
        await save(await post(path, uploadForm(file, options)));
        setState({ saved: true });
      } catch (error) {
        setState({ error: (error as Error).message });
      }
    },
  };
}

export type RoundTripState = ReturnType<typeof useRoundTrip> & { preview: RoundTripPreview };
