'use client';

import { ArrowLeft, ArrowRight, ListOrdered, ScrollText } from 'lucide-react';
import { createContext, type ReactNode, use, useLayoutEffect, useRef } from 'react';
import { Button, buttonClass } from '../../../kit/button.tsx';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import prose from '../../prose/prose.module.css';
import styles from './steps.module.css';
import { type SteppingProps, useStepping } from './use-stepping.ts';

const Context = createContext<ReturnType<typeof useStepping> | null>(null);

export function useSteps() {
  const stepping = use(Context);
  if (!stepping) throw new Error('Steps are only available inside <SteppedLesson>');
  return stepping;
}

/** Within it, `data-first-step-only` and `data-last-step-only` mark what the other steps leave out. */
export function SteppedLesson(props: SteppingProps & { className?: string; children: ReactNode }) {
  const stepping = useStepping(props);
  const { view, current, steps } = stepping;
  return (
    <Context value={stepping}>
      <div
        className={`${styles.lesson} ${props.className}`}
        data-view={view}
        data-is-first={current === 0}
        data-is-last={current === steps.length - 1}
      >
        {props.children}
      </div>
    </Context>
  );
}

export function StepBar() {
  const { steps, view, current, seen, switchView } = useSteps();
  const isHydrated = useHydrated();
  if (steps.length < 2) return null;
  return (
    <div className={styles.bar}>
      {view !== 'page' && (
        <>
          <h2 className="eyebrow">
            Step {current + 1} of {steps.length}
          </h2>
          <nav aria-label="Steps">
            {steps.map(({ anchor, title }, index) => (
              <a
                key={anchor}
                href={`#${anchor}`}
                title={title}
                aria-current={index === current ? 'step' : undefined}
                data-seen={seen.includes(anchor)}
                data-step-link
              >
                <span className="visually-hidden">
                  Step {index + 1}: {title}
                  {index !== current && seen.includes(anchor) && ' (seen)'}
                </span>
              </a>
            ))}
          </nav>
        </>
      )}
      <Button variant="ghost" size="small" disabled={!isHydrated} onClick={switchView}>
        {view === 'page' ? <ListOrdered size={15} /> : <ScrollText size={15} />}
        {view === 'page' ? 'Read in steps' : 'Read as one page'}
      </Button>
    </div>
  );
}

function StepLinks({ index }: { index: number }) {
  const { steps } = useSteps();
  const [previous, next] = [steps[index - 1], steps[index + 1]];
  return (
    <div className={styles.links}>
      {previous && (
        <a href={`#${previous.anchor}`} data-step-link className={buttonClass({ variant: 'ghost', size: 'large' })}>
          <ArrowLeft size={17} /> Previous step
        </a>
      )}
      {next && (
        <a
          href={`#${next.anchor}`}
          data-step-link
          className={buttonClass({ variant: 'primary', size: 'large', className: styles.next })}
        >
          <span>
            <small>Next step</small> {next.title}
          </span>
          <ArrowRight size={18} />
        </a>
      )}
    </div>
  );
}

/** A step that is not shown stays on the page, so its labs keep their state and the browser can find its text. */
export function Step(props: { index: string; children: ReactNode }) {
  const { steps, view, current } = useSteps();
  const root = useRef<HTMLDivElement>(null);
  const index = Number(props.index);
  const isHidden = view === 'steps' && index !== current;
  useLayoutEffect(() => {
    if (!isHidden) return root.current?.removeAttribute('hidden');
    // React knows `hidden` only as true or false.
    root.current?.setAttribute('hidden', 'until-found');
    // An open dialog would block the page unseen.
    for (const dialog of root.current?.querySelectorAll('dialog') ?? []) dialog.close();
  }, [isHidden]);
  const named = view === 'steps' &&
    !isHidden && { role: 'group', 'aria-label': `Step ${index + 1} of ${steps.length}: ${steps[index]?.title}` };
  return (
    <div
      ref={root}
      id={index === 0 ? steps[0]?.anchor : undefined}
      data-step={index}
      className={`${styles.step} ${prose.prose} ${prose.flow}`}
      {...named}
    >
      {props.children}
      {view !== 'page' && <StepLinks index={index} />}
    </div>
  );
}
