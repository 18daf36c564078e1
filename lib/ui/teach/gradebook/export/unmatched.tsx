import { counted } from '../../../../words/counted.ts';
import { Button } from '../../../kit/button.tsx';
import { Select } from '../../../kit/field.tsx';
import { Scrollable } from '../../../kit/scrollable.tsx';
import { Note } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import styles from './export.module.css';
import type { RoundTripState } from './use-round-trip.ts';

/** With more than this many unmatched on both sides, it is the wrong file, and menus would not help. */
const MOST_TO_PAIR = 60;

const EVIDENCE = { id: 'Id', login: 'Login', email: 'Email', name: 'Name alone', hand: 'You' };

const named = ({ name, knownAs, isSuspended }: { name: string; knownAs: string | null; isSuspended?: boolean }) =>
  `${name}${knownAs ? ` (${knownAs})` : ''}${isSuspended ? ', suspended' : ''}`;

export function Names({ label, names }: { label: string; names: string[] }) {
  return (
    <Scrollable label={label}>
      <ul className={styles.names}>
        {[...new Set(names)].map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </Scrollable>
  );
}

function Pairing({ preview: { notInFile, notOnRoster }, options, change }: RoundTripState) {
  return (
    <Table label="Students to match">
      <thead>
        <tr>
          <th scope="col">On the roster</th>
          <th scope="col">Their row in the file</th>
        </tr>
      </thead>
      <tbody>
        {notInFile.map((seat) => (
          <tr key={seat.id}>
            <th scope="row">{named(seat)}</th>
            <td>
              <Select
                label={`The row of ${seat.name}`}
                hideLabel
                className={styles.choice}
                onChange={({ target }) => {
                  const pairs = options.pairs.filter((pair) => pair.seat !== seat.id);
                  change({ pairs: target.value ? [...pairs, { seat: seat.id, row: Number(target.value) }] : pairs });
                }}
              >
                <option value="">None</option>
                {notOnRoster.map((person) => (
                  <option key={person.row} value={person.row}>
                    {named(person)}
                  </option>
                ))}
              </Select>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function Unmatched(trip: RoundTripState) {
  const { notInFile, notOnRoster, toCheck, suspended, matched } = trip.preview;
  const canPair = notOnRoster.length > 0 && notInFile.length * notOnRoster.length <= MOST_TO_PAIR ** 2;
  const undo = (row: number) => trip.change({ pairs: trip.options.pairs.filter((pair) => pair.row !== row) });
  return (
    <>
      {notInFile.length > 0 && (
        <Note tone="bad">
          <strong>Not found in the file: {counted(notInFile.length, 'student')}.</strong> Their scores are not exported.
          {!canPair && <Names label="Not in the file" names={notInFile.map(named)} />}
        </Note>
      )}
      {notInFile.length > 0 && canPair && <Pairing {...trip} />}
      {notOnRoster.length > 0 && (
        <Note tone="warn">
          <strong>Not on the roster: {counted(notOnRoster.length, 'row')} of the file.</strong> The new file leaves them
          out.
          <Names label="Not on the roster" names={notOnRoster.map(named)} />
        </Note>
      )}
      {suspended.length > 0 && (
        <Note tone="warn">
          <strong>Suspended in your LMS: {counted(suspended.length, 'student')}.</strong> They are still on the roster
          here, so their scores are written.
          <Names label="Suspended" names={suspended.map(named)} />
        </Note>
      )}
      {toCheck.length > 0 && (
        <Table label="Matches to check">
          <thead>
            <tr>
              <th scope="col">Check: on the roster</th>
              <th scope="col">In the file</th>
              <th scope="col">Matched by</th>
            </tr>
          </thead>
          <tbody>
            {toCheck.map(({ row, student, listed, by }) => (
              <tr key={row}>
                <th scope="row">{named(student)}</th>
                <td>{named(listed)}</td>
                <td>
                  {EVIDENCE[by]}{' '}
                  {by === 'hand' && (
                    <Button size="small" variant="ghost" onClick={() => undo(row)}>
                      Undo
                    </Button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {matched > 0 && <Note tone="good">{counted(matched, 'student')} matched.</Note>}
    </>
  );
}
