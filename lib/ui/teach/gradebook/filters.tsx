'use client';

import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useRef, useTransition } from 'react';
import { queryString } from '../../../classroom/gradebook/paths.ts';
import { Field, Select } from '../../kit/field.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { mayLeave } from '../../kit/use-leave-guard.ts';
import styles from './lists.module.css';

export interface Choice {
  name: string;
  label: string;
  /** The text for choosing none of the options. */
  all?: string;
  options: [value: string, text: string][];
  /** What is chosen when the address says nothing. */
  usual?: string;
}

interface FiltersProps {
  search?: boolean;
  /** Of the search field. */
  wording?: typeof STUDENTS;
  choices: Choice[];
}

const STUDENTS = { label: 'Search students', placeholder: 'Name, id or email' };
const TYPING_PAUSE_MS = 250;

function showAddress(form: HTMLFormElement | null, params: URLSearchParams, except?: Element | null): void {
  for (const control of form?.querySelectorAll<HTMLInputElement>('input, select') ?? []) {
    if (control !== except) control.value = params.get(control.name) ?? control.dataset.usual ?? '';
  }
}

/** Keeps a list's filters in the address, so that a view can be shared and Back returns to it. */
export function Filters({ search, choices, wording = STUDENTS }: FiltersProps) {
  const [router, path, params] = [useRouter(), usePathname(), useSearchParams()];
  const [loading, startLoading] = useTransition();
  const disabled = !useHydrated();
  const form = useRef<HTMLFormElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  // A link may change the address too. What is being typed is left alone.
  useEffect(() => showAddress(form.current, params, document.activeElement), [params]);

  function apply() {
    clearTimeout(pause.current);
    if (!mayLeave()) return showAddress(form.current, params);
    const chosen = Object.fromEntries(new FormData(form.current ?? undefined)) as Record<string, string>;
    const address = path + queryString({ ...Object.fromEntries(params), ...chosen, page: undefined });
    startLoading(() => router.replace(address, { scroll: false }));
  }

  return (
    <search>
      <form
        ref={form}
        className={styles.filters}
        aria-busy={loading}
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
      >
        {search && (
          <Field
            {...wording}
            type="search"
            name="q"
            maxLength={200}
            disabled={disabled}
            defaultValue={params.get('q') ?? ''}
            onChange={() => {
              clearTimeout(pause.current);
              pause.current = setTimeout(apply, TYPING_PAUSE_MS);
            }}
          />
        )}
        {choices
          .filter(({ options }) => options.length > 0)
          .map(({ name, label, all, options, usual }) => (
            <Select
              key={name}
              {...{ name, label, disabled }}
              data-usual={usual}
              defaultValue={params.get(name) ?? usual ?? ''}
              onChange={apply}
            >
              {all && <option value="">{all}</option>}
              {options.map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </Select>
          ))}
      </form>
    </search>
  );
}
