// Changes made as a form that has just been opened makes them, confirmed if need be. An edit of nothing gives the values as they are.
import { editSettings } from '@/lib/classroom/teaching/assignments.ts';
import { editExtension } from '@/lib/classroom/teaching/extensions.ts';
import { editMinutes } from '@/lib/classroom/teaching/minutes.ts';

const NOTHING = { base: {}, values: {} };

/** `change` is the new values, with dates as dates or as text, or makes them from the present ones. */
async function freshly(save, change) {
  const { values: base } = await save(NOTHING);
  const values = typeof change === 'function' ? change(base) : change;
  return save({ base, values: JSON.parse(JSON.stringify(values)) });
}

/** The fields are those of `settingsValues`, such as `closesAt`, `answers` and `dueAt:Evening`. */
export const changeSettings = (staff, assignment, values) =>
  freshly((edit) => editSettings(staff, assignment, edit, true), values);

export const changeRelease = (staff, assignment, part, when) => changeSettings(staff, assignment, { [part]: when });

export const extend = (staff, assignment, seat, values) =>
  freshly((edit) => editExtension(staff, assignment, seat, edit, true), values);

/** For everyone if the seat is null. Fewer than none takes them back. */
export const addMinutes = (staff, assignment, seat, minutes) =>
  freshly(
    (edit) => editMinutes(staff, assignment, seat, edit, true),
    (base) => ({ minutes: base.minutes + minutes }),
  );

/** Opens a form as `who`. What it resolves to saves some values from that form, however old it is by then. */
export async function openForm(who, path, about = {}) {
  const base = (await who('PATCH', path, { ...about, ...NOTHING })).body.values ?? {};
  return Object.assign((changes) => who('PATCH', path, { ...about, base, values: { ...base, ...changes } }), { base });
}

export const edit = async (who, path, values, about = {}) => (await openForm(who, path, about))(values);
