import { useEffect, useState } from 'react';
import type { SearchHit } from '../../../content/search.ts';
import { callApi } from '../../kit/api.ts';

const TYPING_PAUSE_MS = 100;

/** The hits for `query`, which lags behind what is being typed. The index stays on the server. */
export function useSearch(typed: string, course = '') {
  const [result, setResult] = useState<{ query: string; hits: SearchHit[]; error?: string }>({ query: '', hits: [] });

  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const found = await (typed
        ? callApi<SearchHit[]>(`search?${new URLSearchParams({ q: typed, course })}`)
        : Promise.resolve([])
      ).then(
        (hits) => ({ hits }),
        (error: Error) => ({ hits: [], error: error.message }),
      );
      if (current) setResult({ query: typed, ...found });
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [typed, course]);

  return result;
}
