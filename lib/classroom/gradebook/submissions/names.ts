// Names that unpack on Windows, macOS and Linux, and need no quotes in a shell. Pure.

/** Of 4 bytes at most, so two such names and an ending fit in the 255 bytes that file systems allow. */
const MAX_CHARACTERS = 28;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?=\.|$)/i;

/** Letters and digits of any script are kept, and so are dots and underscores between them. May be empty. */
export function safeName(text: string, maxCharacters = MAX_CHARACTERS): string {
  const plain = text.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}._]+/gu, '-');
  const cut = [...plain.replace(/^[.-]+/, '')].slice(0, maxCharacters).join('');
  return cut.replace(/[.-]+$/, '').replace(WINDOWS_DEVICE, '$1_');
}

/** A program's file, with its ending. Its folders become part of its name, as MOSS takes each folder for a student. */
export function safeFileName(path: string): [stem: string, ending: string] {
  const [, stem = path, ending = ''] = /^(.*)(\.[a-z\d]{1,8})$/i.exec(path) ?? [];
  return [safeName(stem, 2 * MAX_CHARACTERS) || 'file', ending];
}

/** Hands out the names of one folder. Names that differ only by case or by Unicode's forms count as the same. */
export function uniqueNames() {
  const taken = new Set<string>();
  const folded = (name: string) => name.normalize('NFKD').toLowerCase().toUpperCase();
  return (stem: string, ending = ''): string => {
    let name = stem + ending;
    for (let count = 2; taken.has(folded(name)); count++) name = `${stem}-${count}${ending}`;
    taken.add(folded(name));
    return name;
  };
}
