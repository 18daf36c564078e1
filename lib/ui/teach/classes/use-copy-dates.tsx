import { useState } from 'react';
import { formatInstant } from '../../../classroom/classes/format-instant.ts';
import { counted } from '../../../words/counted.ts';
import { Field } from '../../kit/field.tsx';
import { wallClockOf } from '../../kit/wall-clock.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Asks for the first date of a class's copy, if the class has dates, and gives the days by which they all move. */
export function useCopyDates(firstDate: Date | null, timeZone: string) {
  const [newDay, setNewDay] = useState('');
  const oldDay = firstDate && wallClockOf(firstDate, timeZone).slice(0, 10);
  const days = oldDay && newDay ? (Date.parse(newDay) - Date.parse(oldDay)) / DAY_MS : 0;
  const move =
    days % 7 === 0
      ? counted(Math.abs(days) / 7, 'week')
      : `${counted(Math.abs(days), 'day')}, to another day of the week`;
  const field = firstDate && (
    <Field
      label="Its first date"
      type="date"
      value={newDay}
      onChange={({ target }) => setNewDay(target.value)}
      required
      hint={
        <span suppressHydrationWarning>
          {days ? `Every date moves by ${move}.` : `This class’s is ${formatInstant(firstDate, timeZone)}.`}
        </span>
      }
    />
  );
  return { days, field };
}
