import { useRouter } from 'next/navigation';
import { type SubmitEvent, useRef, useState, useTransition } from 'react';
import { ApiError, callApi } from './api.ts';
import { useHydrated } from './use-hydrated.ts';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface Question {
  text: string;
  answer(isConfirmed: boolean): void;
}

/** Calls the API for a form or a button. After a change, the page's server data is loaded again unless `refresh` is off. */
export function useApi({ refresh = true } = {}) {
  const router = useRouter();
  const hydrated = useHydrated();
  const [refreshing, startRefresh] = useTransition();
  const [leaving, startLeaving] = useTransition();
  const [state, setState] = useState<{ sending?: boolean; error?: string; question?: Question }>({});
  const inFlight = useRef(false);

  /** The server answers 428 to what must be confirmed first. Resolves to undefined if it is not. */
  async function callOrAsk<Reply>(method: Method, path: string, body: unknown): Promise<Reply | undefined> {
    try {
      return await callApi<Reply>(path, method === 'GET' ? {} : { method, body });
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 428 || method === 'GET') throw error;
      const text = error.message;
      const isConfirmed = await new Promise((answer) => setState({ sending: true, question: { text, answer } }));
      setState({ sending: true });
      return isConfirmed ? callApi<Reply>(`${path}?confirmed`, { method, body }) : undefined;
    }
  }

  /** Resolves to undefined when the call fails, which sets `error`, or when another is still under way. */
  async function send<Reply = object>(method: Method, path: string, body?: unknown): Promise<Reply | undefined> {
    if (inFlight.current || leaving) return undefined;
    inFlight.current = true;
    setState({ sending: true });
    try {
      const reply = await callOrAsk<Reply>(method, path, body);
      setState({});
      if (refresh && reply !== undefined && method !== 'GET') startRefresh(() => router.refresh());
      return reply;
    } catch (error) {
      setState({ error: (error as Error).message });
      return undefined;
    } finally {
      inFlight.current = false;
    }
  }

  const busy = Boolean(state.sending) || refreshing || leaving;
  return {
    send,
    /** Opens a page. Nothing is sent while it loads, so a second click cannot make the same thing twice. */
    goTo: (href: string) => startLeaving(() => router.push(href)),
    busy,
    error: state.error,
    /** For `ConfirmRequest`, which a form needs if its route may ask. */
    question: state.question,
    clearError: () => setState(({ sending, question }) => ({ sending, question })),
    /** For the button that sends: off until the page's script runs, and dimmed without losing focus while busy. */
    button: { disabled: !hydrated, 'aria-disabled': busy },
  };
}

export type Api = ReturnType<typeof useApi>;

/** An `onSubmit` that hands over the form's fields by name. */
export const withFields =
  (handle: (fields: Record<string, string>, form: HTMLFormElement) => unknown) =>
  (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    handle(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };

/** A body for a route that reads it with `uploadOf`. */
export function uploadForm(file: Blob, options: unknown = {}): FormData {
  const form = new FormData();
  form.set('file', file);
  form.set('options', JSON.stringify(options));
  return form;
}
