'use client';

import { CalendarPlus, Pencil } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { KINDS } from '../../../classroom/assignments/wording.ts';
import { counted } from '../../../words/counted.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Checkbox } from '../../kit/field.tsx';
import { Muted, PageHeading } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { DoneLine, EmptyState } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import type { SettingsProps } from '../assignments/settings-fields.tsx';
import { SettingsForm } from '../assignments/settings-forms.tsx';
import { StageBadge } from '../assignments/stage-badge.tsx';
import { ACTIONS, type Action, BulkDialog, type Outcome, type Task } from './bulk-dialog.tsx';
import { inWeeks } from './calendar.ts';
import { OvertakenNote } from './overtaken-note.tsx';
import type { Planned } from './planned.ts';
import styles from './planner.module.css';
import { Timeline } from './timeline.tsx';
import { useSelection } from './use-selection.ts';

interface PlannerProps extends Omit<SettingsProps, 'values'> {
  classId: string;
  assignments: Planned[];
  now: number;
  canEdit: boolean;
}

const SHORTCUTS: Record<string, Action> = { e: 'edit', s: 'shift', d: 'duplicate', p: 'publish', delete: 'delete' };
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function detailOf({ kind, isTest, values: { timeLimitMinutes }, hasSectionDates }: Planned): string {
  const limit = timeLimitMinutes ? `${timeLimitMinutes} min` : isTest ? 'No time limit' : KINDS[kind];
  return hasSectionDates ? `${limit} · Sections differ` : limit;
}

export function Planner({ classId, assignments, now, canEdit, ...setting }: PlannerProps) {
  const { zone, categories } = setting;
  const disabled = !useHydrated();
  const [task, setTask] = useState<Task>();
  const [outcome, setOutcome] = useState<Outcome>();
  const weeks = inWeeks(assignments, zone);
  const inOrder = weeks.flatMap(({ items }) => items);
  const idsOf = (some: { id: string }[]) => some.map(({ id }) => id);
  const selection = useSelection(idsOf(inOrder));
  const selected = inOrder.filter(({ id }) => selection.has(id));
  const drafts = inOrder.filter(({ isDraft }) => isDraft);
  const single = task?.action === 'edit' && task.chosen.length === 1 ? task.chosen[0] : undefined;

  // A dialog gives the focus back, but not to a row that has since moved to another week, or has gone.
  const list = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<string | null>(null);
  useEffect(() => {
    if (task || cameFrom.current === null) return;
    const boxes = [...(list.current?.querySelectorAll('input') ?? [])];
    const isLost = document.activeElement === document.body || document.activeElement?.closest('dialog');
    if (isLost) (boxes.find(({ value }) => value === cameFrom.current) ?? boxes[0])?.focus();
    cameFrom.current = null;
  }, [task]);

  function begin(action: Action, from: { id: string }[] = selected) {
    const ids = idsOf(from);
    const chosen = inOrder.filter((each) => ids.includes(each.id) && ACTIONS[action].takes(each));
    if (chosen.length === 0) return;
    cameFrom.current = document.activeElement?.closest('li')?.querySelector('input')?.value ?? '';
    setTask({ action, chosen });
  }

  function end(ended?: Outcome) {
    setTask(undefined);
    setOutcome(ended);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, target, currentTarget } = event;
    if (!canEdit || !(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    const [action, step] = [SHORTCUTS[key.toLowerCase()], STEPS[key]];
    const rows = [...currentTarget.querySelectorAll<HTMLInputElement>('li input')];
    const at = rows.findIndex((row) => row.closest('li')?.contains(target));
    if (step && target instanceof HTMLInputElement) {
      const below = rows.findIndex((row) => target.compareDocumentPosition(row) & Node.DOCUMENT_POSITION_FOLLOWING);
      const next = rows[at >= 0 ? at + step : below + Math.min(0, step)];
      next?.focus();
      if (next && event.shiftKey && at >= 0) selection.set([target.value, next.value], true);
    } else if (key === 'Escape') selection.set(idsOf(inOrder), false);
    else if (action) begin(action, selected.length > 0 || at < 0 ? selected : inOrder.slice(at, at + 1));
    else return;
    event.preventDefault();
  }

  const addLink = canEdit && (
    <PageLink
      href={`/teach/${classId}/plan/new`}
      className={buttonClass({ variant: assignments.length > 0 ? 'secondary' : 'primary' })}
    >
      <CalendarPlus size={16} /> {assignments.length > 0 ? 'Add modules' : 'Plan the term'}
    </PageLink>
  );
  const toolbar = canEdit && (
    <div className={styles.toolbar}>
      <Checkbox
        label={selected.length > 0 ? `${selected.length} of ${inOrder.length} selected` : 'Select all'}
        disabled={disabled}
        {...selection.box(idsOf(inOrder))}
      />
      <div>
        {(Object.keys(ACTIONS) as Action[]).map((action) => {
          const { verb, takes } = ACTIONS[action];
          return (
            inOrder.some(takes) && (
              // It keeps the focus when what it did leaves it nothing to do.
              <Button key={action} size="small" aria-disabled={!selected.some(takes)} onClick={() => begin(action)}>
                {verb}
              </Button>
            )
          );
        })}
      </div>
    </div>
  );

  return (
    <>
      <PageHeading
        title="Planner"
        lead={
          assignments.length > 0 &&
          `${assignments.length - drafts.length} published, and ${counted(drafts.length, 'draft')}. Times are in ${zone.replaceAll('_', ' ')} time.`
        }
        actions={
          assignments.length > 0 &&
          canEdit && (
            <>
              {addLink}
              {drafts.length > 0 && (
                <Button variant="primary" disabled={disabled} onClick={() => begin('publish', drafts)}>
                  Publish {drafts.length === 1 ? 'the draft' : `all ${drafts.length} drafts`}
                </Button>
              )}
            </>
          )
        }
      />
      <DoneLine text={outcome?.saved ? outcome.done : undefined} />
      {assignments.length === 0 ? (
        <EmptyState title="Nothing is planned yet" action={addLink}>
          Choose modules, a first day and a weekly rhythm, and the whole term is laid out here as drafts.
        </EmptyState>
      ) : (
        // biome-ignore lint/a11y/noStaticElementInteractions: these are shortcuts for the controls inside
        <div ref={list} onKeyDown={onKeyDown}>
          <Timeline
            {...{ zone, now }}
            toolbar={
              <>
                {toolbar}
                {outcome?.saved === false && <OvertakenNote titles={outcome.changed} />}
              </>
            }
            weeks={weeks.map(({ start, items }) => ({
              start,
              items: items.map((each) => ({
                ...each,
                key: each.id,
                name: each.title,
                title: <PageLink href={`/teach/${classId}/assignments/${each.id}`}>{each.title}</PageLink>,
                detail: detailOf(each),
                look: each.isTest ? ('test' as const) : ('lesson' as const),
              })),
            }))}
            isSelected={({ id }) => selection.has(id)}
            before={({ id, name }) =>
              canEdit && (
                <Checkbox
                  hideLabel
                  label={`Select ${name}`}
                  value={id}
                  disabled={disabled}
                  checked={selection.has(id)}
                  onChange={({ nativeEvent }) => selection.toggle(id, (nativeEvent as MouseEvent).shiftKey)}
                />
              )
            }
            after={(each) => (
              <>
                <StageBadge stage={each.stage} />
                {canEdit && (
                  <Button
                    variant="ghost"
                    size="small"
                    iconOnly
                    aria-label={`Edit ${each.name}`}
                    disabled={disabled}
                    onClick={() => begin('edit', [each])}
                  >
                    <Pencil size={15} />
                  </Button>
                )}
              </>
            )}
            beforeWeek={({ items }, name) =>
              canEdit && (
                <Checkbox hideLabel label={`Select ${name}`} disabled={disabled} {...selection.box(idsOf(items))} />
              )
            }
            afterWeek={({ start }, name) =>
              canEdit &&
              start !== null && (
                <Button
                  variant="ghost"
                  size="small"
                  aria-label={`Make free: ${name}`}
                  title="Shifts this week and all that follow"
                  disabled={disabled}
                  onClick={() =>
                    begin(
                      'shift',
                      weeks.flatMap((week) => (week.start !== null && week.start >= start ? week.items : [])),
                    )
                  }
                >
                  Make free
                </Button>
              )
            }
          />
        </div>
      )}
      {canEdit && assignments.length > 0 && (
        <p className={styles.keys}>
          <Muted>
            In the list, <kbd>↑</kbd> <kbd>↓</kbd> move, <kbd>Space</kbd> selects, and <kbd>Shift</kbd> selects a range.{' '}
            <kbd>E</kbd> edits, <kbd>S</kbd> shifts, <kbd>D</kbd> duplicates and <kbd>P</kbd> publishes.
          </Muted>
        </p>
      )}
      <BulkDialog {...{ classId, zone, categories }} task={single ? undefined : task} onClose={end} />
      <Dialog
        open={single !== undefined}
        onClose={() => single && end()}
        title={`Edit “${single?.title}”`}
        shape="wide"
      >
        {single && (
          <SettingsForm
            {...setting}
            path={`classes/${classId}/assignments/${single.id}`}
            values={single.values}
            kind={single.kind}
            isDraft={single.isDraft}
            onDone={() => end()}
          />
        )}
      </Dialog>
    </>
  );
}
