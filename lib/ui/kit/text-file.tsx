import { useId, useRef, useState } from 'react';
import type { EncodingChoice } from '../../hosts/text/encoding-choices.ts';
import { Button } from './button.tsx';
import { Checkbox } from './field.tsx';
import styles from './text-file.module.css';

const SHOWN_AT_FIRST = 4;
/** No upload may be larger, so the server refuses such a file whatever its encoding. */
const MAX_BYTES = 50_000_000;

function EncodingPicker({ choices, onChoose }: { choices: EncodingChoice[]; onChoose(encoding: string): void }) {
  const name = useId();
  const [showsAll, setShowsAll] = useState(choices.length <= SHOWN_AT_FIRST + 1);
  return (
    <fieldset className={styles.picker}>
      <legend>Which line is spelled right?</legend>
      <p>This file does not say how its letters are stored. If no line is right, save the file again as UTF-8.</p>
      {(showsAll ? choices : choices.slice(0, SHOWN_AT_FIRST)).map(({ encoding, label, sample }) => (
        <Checkbox
          key={encoding}
          type="radio"
          name={name}
          label={sample}
          hint={`${label} (${encoding})`}
          onChange={() => onChoose(encoding)}
        />
      ))}
      {!showsAll && (
        <Button size="small" onClick={() => setShowsAll(true)}>
          Show {choices.length - SHOWN_AT_FIRST} more
        </Button>
      )}
    </fieldset>
  );
}

async function choicesIn(file: File): Promise<EncodingChoice[]> {
  if (file.size > MAX_BYTES) return [];
  const { encodingChoices } = await import('../../hosts/text/encoding-choices.ts');
  return encodingChoices(new Uint8Array(await file.arrayBuffer()));
}

/** For a FileField that takes text. `onRead` gets no file while `picker` waits for a person to choose its encoding. */
export function useTextFile(onRead: (file?: File, encoding?: string) => void) {
  const [asked, setAsked] = useState<{ file: File; choices: EncodingChoice[] }>();
  const latest = useRef<File>(undefined);

  function forget() {
    latest.current = undefined;
    setAsked(undefined);
  }

  async function onFile(file?: File) {
    forget();
    onRead(undefined);
    if (!file) return;
    latest.current = file;
    // Sending a file that cannot be looked at here ends in an error that the form shows.
    const choices = await choicesIn(file).catch(() => []);
    if (latest.current !== file) return;
    if (choices.length > 0) setAsked({ file, choices });
    else onRead(file);
  }

  const picker = asked && (
    <EncodingPicker choices={asked.choices} onChoose={(encoding) => onRead(asked.file, encoding)} />
  );
  return { onFile, forget, picker };
}
