import { expect, type Locator, type Page } from '@playwright/test';
import { preferPlainEditor } from './site.ts';

/** One lab on a page, as browser tests and benchmarks work it. */
export class LabOnPage {
  readonly root: Locator;
  readonly editor: Locator;
  /** The pane that holds the editor. */
  readonly code: Locator;
  readonly picture: Locator;
  readonly verdict: Locator;
  readonly timeline: Locator;

  constructor(
    readonly page: Page,
    index = 0,
  ) {
    this.root = page.getByRole('region', { name: /^Lab: / }).nth(index);
    this.editor = this.root.getByRole('textbox', { name: /^Code of / });
    this.code = this.root.locator('[data-code-surface]');
    this.picture = this.root.getByRole('tabpanel', { name: 'Flow' });
    this.verdict = this.root.getByRole('status', { name: 'Verdict' });
    this.timeline = this.root.getByRole('slider', { name: 'Timeline' });
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole('button', { name, exact: true });
  }

  tab(name: string): Locator {
    return this.root.getByRole('tab', { name: new RegExp(`^${name}`) });
  }

  queue(name: string): Locator {
    return this.root.getByRole('group', { name: `Queue ${name}`, exact: true });
  }

  async load(): Promise<this> {
    const onePage = this.page.getByRole('button', { name: 'Read as one page' });
    await expect(async () => {
      if (await onePage.isVisible()) await onePage.click();
      await this.root.evaluate((element) => element.scrollIntoView(), undefined, { timeout: 5000 });
      await expect(this.editor).toBeAttached({ timeout: 5000 });
    }).toPass();
    return this;
  }

  /** Runs until there is a verdict and a replay. A busy machine can trip the real-time limit, and then a student would run it again. */
  async run(start = () => this.button('Run').click()): Promise<void> {
    do {
      await this.verdict.evaluate((verdict) => {
        verdict.removeAttribute('data-changed');
        const observer = new MutationObserver(() => {
          verdict.setAttribute('data-changed', '');
          observer.disconnect();
        });
        observer.observe(verdict, { childList: true, characterData: true, subtree: true });
      });
      await start();
      await this.verdict.and(this.root.locator('[data-changed]')).filter({ hasNotText: 'Running' }).waitFor();
      await this.root.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    } while (await this.root.getByRole('list', { name: 'Problems' }).getByText('real-time limit').isVisible());
  }

  /** For the plain editor. */
  async replace(text: string, replacement: string): Promise<void> {
    const code = await this.editor.inputValue();
    expect(code).toContain(text);
    await this.editor.fill(code.replace(text, replacement));
  }
}

/** Opens a lesson of the fixture course. Unless `monaco` is set it uses the plain editor, which starts far quicker. */
export async function openLab(page: Page, lesson: string, { monaco = false } = {}): Promise<LabOnPage> {
  if (!monaco) await preferPlainEditor(page);
  await page.goto(`/courses/workbench/${lesson}`);
  return new LabOnPage(page).load();
}
