import type { CallSite } from '../../../broker/events.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';

export interface LineMark extends CallSite {
  severity: 'error' | 'warning';
  message: string;
}

export interface Highlight extends CallSite {
  inPlace?: boolean;
}

/** What Monaco and the plain editor both take. */
export interface SurfaceProps {
  /** Every file, so that imports between them resolve. */
  files: SourceFiles;
  /** The file on show. */
  path: string;
  readOnly?: boolean;
  onChange(path: string, text: string): void;
  onCursor?(line: number): void;
  /** The line behind the selected event. A new object scrolls it into view, unless it is `inPlace`. */
  highlight?: Highlight | null;
  marks?: LineMark[];
}

export const editorLabel = ({ path, readOnly }: SurfaceProps) => `Code of ${path}${readOnly ? ', read-only' : ''}`;
