// An assignment's submissions as one zip, which is made a few students at a time while it is sent.
import { database } from '../../../db/database.ts';
import { giveWay } from '../../../hosts/node/give-way.ts';
import { type ZipEntry, zipStream } from '../../../hosts/node/zip-stream.ts';
import { drawPaper } from '../../../quiz/paper.ts';
import { counted } from '../../../words/counted.ts';
import { Refusal } from '../../../words/refusal.ts';
import type { Assignment } from '../../assignments/schedule.ts';
import { loadSnapshot } from '../../assignments/snapshots.ts';
import { attemptName } from '../../assignments/wording.ts';
import type { ScoredAttempt } from '../../attempts/counting.ts';
import { isHandedIn, isRunning } from '../../attempts/states.ts';
import type { StaffAccess } from '../../classes/access.ts';
import { audit } from '../../classes/audit.ts';
import { formatInstant } from '../../classes/format-instant.ts';
import { refuseHeldKeys } from '../../keys/keys.ts';
import { type Cell, writeCsv } from '../../rosters/write-csv.ts';
import { parseStored, storedAnswerSchema } from '../../stored.ts';
import { columnOf, type Enrolled, type Entry, readColumn, studentsOf } from '../book.ts';
import { matching } from '../listing.ts';
import { type NumberedQuestion, questionsOf } from '../scored-work.ts';
import { Layout } from './layout.ts';
import { safeName, uniqueNames } from './names.ts';
import { readme } from './readme.ts';

const STUDENTS_AT_ONCE = 20;

interface Row {
  student: Enrolled;
  entry: Entry;
  handedIn?: ScoredAttempt & { folder: string };
}

/** Only one of each student's, since their own attempts would be the closest matches. */
function chosenAttempt({ counted, attempts }: Entry): ScoredAttempt | undefined {
  return attempts.find(({ id }) => id === counted?.attempts.at(-1)?.id) ?? attempts.findLast(isHandedIn);
}

async function rowsOf(assignment: Assignment, section?: string): Promise<Row[]> {
  const students = matching(await studentsOf(assignment.classId), { section });
  const unique = uniqueNames();
  return (await readColumn(await columnOf(assignment), students)).map(({ student, entry }) => {
    const attempt = chosenAttempt(entry);
    if (!attempt) return { student, entry };
    const { name, login, externalId, email } = student;
    const who = [name, login ?? externalId ?? email?.split('@')[0] ?? ''].map((part) => safeName(part)).filter(Boolean);
    const folder = `${unique(who.join('_') || 'student')}_${safeName(attemptName(attempt.number).toLowerCase())}`;
    return { student, entry, handedIn: { ...attempt, folder } };
  });
}

function aboutStudent({ student: { name, externalId, login, email, section }, entry, handedIn }: Row): Cell[] {
  const without = entry.attempts.some(isRunning) ? 'In progress' : 'Nothing handed in';
  const attempt = handedIn ? attemptName(handedIn.number) : without;
  return [name, externalId, login, email, section, attempt, handedIn?.submittedAt?.toISOString(), handedIn?.folder];
}

async function workOf(rows: Row[]) {
  const attempts = await (await database()).attempt.findMany({
    where: { id: { in: rows.flatMap(({ handedIn }) => handedIn?.id ?? []) } },
    select: { id: true, seed: true, shownSnapshot: true, answers: { select: { question: true, answer: true } } },
  });
  return new Map(attempts.map((attempt) => [attempt.id, attempt]));
}

/** The attempt's files, and a cell for each question, which is empty if the student's paper did not have it. */
async function placeWork(
  layout: Layout,
  questions: NumberedQuestion[],
  folder: string,
  { seed, shownSnapshot, answers }: { seed: number; shownSnapshot: string; answers: Record<string, string>[] },
) {
  const shown = await loadSnapshot(shownSnapshot);
  const paper = new Map(drawPaper(shown.quiz, seed).map((question) => [question.id, question]));
  const stored = new Map(answers.map(({ question, answer }) => [question, answer]));
  return questions.map((asked) => {
    const [drawn, text] = [paper.get(asked.question.id), stored.get(asked.question.id)];
    const answer = text === undefined ? undefined : parseStored(storedAnswerSchema, text);
    return drawn ? layout.place(asked, drawn, answer, folder, shown) : { cell: '', files: [] };
  });
}

async function* entriesOf(rows: Row[], questions: NumberedQuestion[], intro: string): AsyncGenerator<ZipEntry[]> {
  yield [{ path: 'README.txt', text: intro }];
  const layout = new Layout();
  const head = ['Name', 'ID', 'Login', 'Email', 'Section', 'Attempt', 'Handed in', 'Folder'];
  let table = writeCsv([[...head, ...questions.map(({ number }) => `Question ${number}`)]]);
  for (let start = 0; start < rows.length; start += STUDENTS_AT_ONCE) {
    await giveWay();
    const batch = rows.slice(start, start + STUDENTS_AT_ONCE);
    const [works, files, lines] = [await workOf(batch), [] as ZipEntry[], [] as Cell[][]];
    for (const row of batch) {
      const work = row.handedIn && works.get(row.handedIn.id);
      const placed = row.handedIn && work ? await placeWork(layout, questions, row.handedIn.folder, work) : [];
      files.push(...placed.flatMap((one) => one.files));
      lines.push([...aboutStudent(row), ...questions.map((_, at) => placed[at]?.cell)]);
    }
    table += writeCsv(lines, { bom: false });
    yield files;
  }
  yield [...layout.starterFiles(), { path: 'students.csv', text: table }];
}

export async function exportSubmissions(
  staff: StaffAccess,
  assignment: Assignment,
  section?: string,
  now = new Date(),
) {
  await refuseHeldKeys(staff.viewer.id, assignment);
  const db = await database();
  const { id: assignmentId, title } = assignment;
  const rows = await rowsOf(assignment, section);
  const count = rows.filter(({ handedIn }) => handedIn).length;
  const among = section ? ` in section ${section}` : '';
  if (count === 0) throw new Refusal(409, `Nobody${among} has handed this in yet.`);
  const used = await db.attempt.groupBy({ by: ['shownSnapshot'], where: { assignmentId } });
  const versions = used.map(async ({ shownSnapshot }) => ({ snapshot: await loadSnapshot(shownSnapshot) }));
  const questions = await questionsOf(assignment, await Promise.all(versions));
  const summary = `Exported the submissions of ${counted(count, 'student')}${among} to “${title}”.`;
  await audit(db, staff, { action: 'assignment.export', summary, assignmentId });
  const about = `${staff.class.title}${section ? `, section ${section}` : ''}, ${formatInstant(now, staff.class.timeZone)}`;
  return zipStream(entriesOf(rows, questions, readme(assignment, about, count, questions)));
}
