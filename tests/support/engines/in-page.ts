// Bundled, and put into each page as `inPage`: what a test does there, the same way in every engine.
import './no-eval.ts';
import { queryAllByLabelText, queryAllByRole, queryAllByText } from '@testing-library/dom';

export { inFrame } from '../../../lib/hosts/browser/python-frame.ts';
export { getPythonRunner } from '../../../lib/hosts/browser/python-runner.ts';
export { getRunner } from '../../../lib/hosts/browser/runner.ts';
export { sandboxWorker } from '../../../lib/hosts/browser/sandbox-worker.ts';

const QUERIES = {
  role: queryAllByRole,
  label: queryAllByLabelText,
  text: queryAllByText,
  css: (within, selector) => within.querySelectorAll(selector),
};

/** Follows Testing Library's queries, each within the first match of the one before. */
export function find(steps): HTMLElement {
  return steps.reduce((within, [by, what, options]) => {
    const found = QUERIES[by](within, what, options)[0];
    if (!found) throw new Error(`Nothing was found by ${by}: ${what} ${options?.name ?? ''}`);
    return found;
  }, document.body);
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** Brings it into view and, once it is enabled and at rest, gives a selector for the driver. */
export async function aimAt(element: HTMLElement): Promise<string> {
  if (element.matches(':disabled, [aria-disabled=true]')) throw new Error('It is disabled.');
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const place = () => JSON.stringify(element.getBoundingClientRect());
  const before = place();
  await nextFrame().then(nextFrame);
  if (place() !== before) throw new Error('It is still moving.');
  document.querySelector('[data-aim]')?.removeAttribute('data-aim');
  element.setAttribute('data-aim', '');
  return '[data-aim]';
}

export function paste(text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  // Firefox ignores the data that is given to a ClipboardEvent.
  const event = Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData });
  document.activeElement.dispatchEvent(event);
}

export const errors: string[] = [];
addEventListener('error', ({ message }) => errors.push(message));
// zod tries `eval`, and does without it.
addEventListener('securitypolicyviolation', ({ blockedURI }) => blockedURI === 'eval' || errors.push(blockedURI));

/** The labs that the page has handed to its worker, each with its report once that has come. */
export const labRuns = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (this: Worker, request, ...rest) {
  if (request?.job?.kind === 'lab') {
    const run = { job: request.job, report: undefined };
    labRuns.push(run);
    this.addEventListener('message', ({ data }) => {
      if (data.type === 'done') run.report ??= data.result;
    });
  }
  postMessage.call(this, request, ...rest);
};
