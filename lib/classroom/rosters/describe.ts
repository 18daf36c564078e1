// Words for the command and the preview. Uses nothing of the server, so client code may import it.
import type { RosterField } from './headers.ts';
import type { Roster } from './read-roster.ts';

export const FIELD_LABELS: Record<RosterField, string> = {
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  login: 'Login',
  externalId: 'Student id',
  section: 'Section',
  role: 'Role',
};

const SEPARATORS: Record<string, string> = { ',': 'commas', ';': 'semicolons', '\t': 'tabs' };

type Format = Pick<Roster, 'sheet' | 'encoding' | 'separator' | 'headerRow'>;

export function describeFormat({ sheet, encoding, separator, headerRow }: Format): string {
  const text = `${encoding.toUpperCase()} text with ${SEPARATORS[separator] ?? `“${separator}”`}`;
  const titles = headerRow ? `The column titles are in row ${headerRow}.` : 'There are no column titles.';
  return `Read as ${sheet === undefined ? text : `a workbook, from its sheet “${sheet}”`}. ${titles}`;
}
