// One row of a roster: a student, a row that is not meant to be one, or a student who cannot be read.
import { cleaned, isEmail, splitAddress, valueIn, withoutHash } from './cells.ts';
import { type RosterField, squeezed } from './headers.ts';
import type { Mapping } from './layout.ts';

export interface Student {
  name: string;
  email: string | null;
  login: string | null;
  externalId: string | null;
  section: string | null;
}

export const MAX_FIELD_LENGTH = 254;

/** What Canvas and Google Classroom put between the titles and the students. */
const LMS_ROW = /^(pointspossible|manualposting|muted|readonly|date|datum|fecha|points|punkte|puntos|classaverage)$/;
const FOOTER =
  /^(#|\/\/|\d+ (students|rows|records)\b|(grand )?totals?\b|(count|sum|average|mean|notes?|source)(:|$)|(generated|exported|printed|downloaded|created|end of) |page \d)/i;
/** What no name or id has: a colon, a number among words, or the length of a sentence. */
const REMARK = /[:*]| \d|\d | - |^(\S+ ){7}/;
const STAFF_ROLE =
  /^(teacher|editingteacher|noneditingteacher|instructor|professor|lecturer|tutor|ta|teachingassistant|grader|designer|observer|manager)(enrollment)?$/;

export function studentIn(row: string[], mapping: Mapping): Student {
  const cell = (field: RosterField) => row[mapping[field] ?? -1];
  const written = cleaned(cell('name')) || cleaned(`${cleaned(cell('firstName'))} ${cleaned(cell('lastName'))}`);
  const address = valueIn(cell('email'));
  const [inName, inAddress] = [splitAddress(written), splitAddress(address ?? '')];
  const email = inAddress?.email ?? address ?? inName?.email ?? null;
  const identifier = (field: RosterField) => valueIn(withoutHash(cleaned(cell(field))).replace(/^#$/, ''));
  const login = identifier('login');
  // Data tools write a whole number as 123.0.
  const externalId = identifier('externalId')?.replace(/^(\d+)\.0$/, '$1') ?? null;
  const name = (inName ? inName.name : written) || inAddress?.name || email || login || externalId || '';
  return { name, email, login, externalId, section: valueIn(cell('section')) };
}

/** Moodle adds a column "Suspended" when it exports those whose enrolment is no longer active. */
export function suspensionIn(titles: string[] = []): (row: string[]) => boolean {
  const column = titles.findIndex((title) => squeezed(title) === 'suspended');
  return (row) => /^(yes|true|1)$/i.test(cleaned(row[column]));
}

export function whyNotAStudent(row: string[], mapping: Mapping, student: Student): string | undefined {
  const { name, email, login, externalId } = student;
  const first = cleaned(row.find((cell) => cell.trim()));
  const knownBy = [email, login, externalId].filter((value) => value && value !== first);
  const isLabel = (text: string) => LMS_ROW.test(squeezed(text)) || FOOTER.test(text);
  const isRule = first.startsWith('```') || !/[\p{L}\p{N}]/u.test(row.join(''));
  if (isRule || (knownBy.length === 0 && [first, name].some(isLabel))) return 'It is not a student.';
  if (/^(grand )?totals?:?$/i.test(first) && !isEmail(email ?? '')) return 'It is not a student.';
  const isAlone = Object.keys(mapping).length > 1 && row.filter((cell) => cell.trim()).length === 1;
  if (isAlone && REMARK.test(first) && !splitAddress(first)) return 'It is a remark, not a student.';
  if (!name) return 'It names nobody.';
  const isCanvasDummy =
    /^(studenttest|teststudent)$/.test(squeezed(name)) && (!externalId || /^[\da-f]{32,}$/.test(login ?? ''));
  if ((isCanvasDummy && !email) || login?.endsWith('_previewuser')) return 'It is the LMS’s own test student.';
  const role = cleaned(row[mapping.role ?? -1]);
  return STAFF_ROLE.test(squeezed(role)) ? `The role is “${role}”.` : undefined;
}

export function faultOf(student: Student): string | undefined {
  const { name, email, externalId } = student;
  if (Object.values(student).some((value) => value && value.length > MAX_FIELD_LENGTH)) {
    return `A cell has more than ${MAX_FIELD_LENGTH} characters.`;
  }
  if (email && !isEmail(email)) return `“${email}” is not an email address.`;
  if (externalId && /^\d([.,]\d+)?E\+\d+$/i.test(externalId)) {
    return `A spreadsheet has rounded the id to ${externalId}. Format its column as text, and export again.`;
  }
  const error = Object.values(student).find((value) => /^#(REF!|VALUE!|NAME\?|DIV\/0!|N\/A)/.test(value ?? ''));
  if (error) return `A cell holds the spreadsheet error ${error}`;
  return name.includes('\ufffd') ? 'The name has a letter that was lost when the file was saved.' : undefined;
}
