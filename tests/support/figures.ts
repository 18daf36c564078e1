import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { parse } from 'yaml';
import { stepsBefore } from '../../lib/figure/check/prove.ts';
import type { Control, Move, Setting } from '../../lib/figure/schema/controls.ts';
import type { FigureEntry } from '../../lib/figure/schema/figure.ts';
import { button } from './site.ts';

const COURSE = 'content/rabbitmq';

export interface PlacedFigure {
  figure: FigureEntry;
  path: string;
}

/** Every figure that a lesson of the shipped course shows. */
export const shippedFigures = (): PlacedFigure[] =>
  readdirSync(COURSE)
    .filter((folder) => existsSync(`${COURSE}/${folder}/figures.yaml`))
    .flatMap((folder) => {
      const lesson = readFileSync(`${COURSE}/${folder}/lesson.mdx`, 'utf8');
      const figures: FigureEntry[] = parse(readFileSync(`${COURSE}/${folder}/figures.yaml`, 'utf8')).figures;
      const path = `/courses/rabbitmq/${/^id: (.+)$/m.exec(lesson)?.[1]}`;
      return figures.filter(({ id }) => lesson.includes(`<Figure id="${id}"`)).map((figure) => ({ figure, path }));
    });

export async function openFigure(page: Page, { figure, path }: PlacedFigure): Promise<Locator> {
  await page.goto(`${path}#figure-${figure.id}`);
  const frame = page.locator(`#figure-${figure.id}`);
  await frame.scrollIntoViewIfNeeded();
  await expect(frame.getByRole('timer')).toBeVisible();
  return frame;
}

const named = (label: string) => ({ name: label.replaceAll('`', ''), exact: true });

async function set(frame: Locator, control: Control, to: Setting): Promise<void> {
  const label = named(control.label);
  if (control.is === 'switch') await frame.getByRole('switch', label).setChecked(to === true);
  else if (control.is === 'choice') {
    const option = control.options.find(({ value }) => value === to);
    await frame
      .getByRole('group', label)
      .getByRole('radio', named(option?.label ?? String(to)))
      .check();
  } else await frame.getByRole(control.is === 'slider' ? 'slider' : 'textbox', label).fill(String(to));
}

export async function makeMove(frame: Locator, { controls = [] }: FigureEntry, move: Move): Promise<void> {
  if (move.do === 'pressNode') await button(frame, new RegExp(`^Node ${move.node}`)).click();
  else if (move.do === 'open')
    await button(frame.locator(`[data-place="queue:${move.queue}"]`), /^Open/)
      .first()
      .click();
  else if (move.do !== 'pause') {
    const control = controls.find(({ name }) => name === move.control) as Control;
    await (move.do === 'set' ? set(frame, control, move.to) : button(frame, control.label).click());
  }
}

/** Plays the author's solution through the controls. The clock is stepped by hand, so a slow machine changes nothing. */
export async function meetChallenge(frame: Locator, figure: FigureEntry, afterMove?: (index: number) => Promise<void>) {
  const step = button(frame, 'Step');
  await step.click();
  await button(frame, 'Start again').click();
  await expect(frame).toContainText(`Challenge · 0 of ${figure.challenge.goals.length}`);
  for (const [index, move] of figure.challenge.solution.entries()) {
    await step.click({ clickCount: stepsBefore(move, figure) });
    await makeMove(frame, figure, move);
    await afterMove?.(index);
  }
  await expect(frame).toContainText('Challenge met');
}
