import { type largeClass, numbered, questionKeyed } from './large-class.ts';

/** What the instructor of a large class asks for, over HTTP. */
export function staffJobs(
  origin: string,
  { size, cookie, classId, assignmentId, snapshot }: Awaited<ReturnType<typeof largeClass>>,
) {
  async function call(path: string, body?: BodyInit) {
    const response = await fetch(origin + path, { method: body ? 'POST' : 'GET', body, headers: { cookie } });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${response.status} ${text.slice(0, 200)}`);
    return text;
  }
  const [page, api] = [`/teach/${classId}`, `/api/classes/${classId}`];
  const canvas = new FormData();
  const rows = numbered(size, (n) => `Student ${n},${n},s${n},S${n % 10}\n`);
  canvas.set('file', new Blob(['Student,ID,SIS Login ID,Section\n', ...rows]), 'grades.csv');
  let [version, key] = [snapshot, 'b'];
  const correction = () => JSON.stringify({ version, corrections: [{ question: questionKeyed(0, key) }] });
  return {
    'Open the gradebook': () => call(`${page}/gradebook`),
    'Search it': () => call(`${page}/gradebook?q=student+12`),
    'Sort it by total': () => call(`${page}/gradebook?sort=total`),
    'Results of a quiz': () => call(`${page}/assignments/${assignmentId}/results`),
    'Live view': () => call(`${page}/assignments/${assignmentId}/live`),
    Marking: () => call(`${page}/assignments/${assignmentId}/marking`),
    Analysis: () => call(`${page}/assignments/${assignmentId}/analysis`),
    'Export CSV': () => call(`${api}/export`),
    'Fill a Canvas file': () => call(`${api}/export`, canvas),
    'Preview a regrade': () => call(`${api}/assignments/${assignmentId}/regrade/preview`, correction()),
    async Regrade() {
      ({ version } = JSON.parse(await call(`${api}/assignments/${assignmentId}/regrade`, correction())));
      key = key === 'a' ? 'b' : 'a';
    },
  };
}
