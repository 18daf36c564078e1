import { createContext, use } from 'react';
import type { Edit, Path } from '../../../../authoring/studio/labs/yaml-edit.ts';
import type { Names } from './names.ts';

export interface FormProblem {
  path: Path;
  line: number;
  /** In the words of lab.yaml. */
  message: string;
  /** The same with the form's labels. */
  inForm: string;
}

export interface LabForm {
  names: Names;
  problems: FormProblem[];
  /** A place that the author asked to be taken to. A new array opens it again. */
  wanted?: Path;
  /** With `undoable`, the author is told so, and offered a way back. */
  change(edit: Edit, undoable?: string): void;
}

export const FormContext = createContext<LabForm | null>(null);

export function useLabForm(): LabForm {
  const form = use(FormContext);
  if (!form) throw new Error('A field must be inside a lab’s form.');
  return form;
}

export const isWithin = (path: Path, around: Path) => around.every((step, index) => step === path[index]);
