// What is typed into a field, and the value in lab.yaml that it stands for.
import { stringify } from 'yaml';
import { yamlValue } from '../../../../authoring/studio/labs/yaml-edit.ts';
import type { Widget } from '../../../../lab-format/schema/fields.ts';
import { isRecord } from '../../../../sync/is-same.ts';

const isNumber = (text: string) => /^-?(0|[1-9]\d{0,14})(\.\d{1,6})?$/.test(text);
const inLine = (value: unknown) =>
  stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0, blockQuote: false }).trim();

/** What cannot be read stays as text, so that it is saved, and the lab's reader says what is wrong with it. */
export function valueFrom(widget: Widget, text: string): unknown {
  const bare = text.trim();
  if (widget === 'number' || widget === 'duration') return isNumber(bare) ? Number(bare) : text;
  if (widget === 'table') return bare ? ([yamlValue(text)].find(isRecord) ?? text) : {};
  if (widget === 'items') {
    const isFormula = /^\$(\(.*\)|[\w.]*)$/.test(bare);
    return bare && !isFormula
      ? ([yamlValue(bare.startsWith('[') ? bare : `[${bare}]`)].find(Array.isArray) ?? text)
      : bare;
  }
  if (widget !== 'value') return text;
  return isNumber(bare) || /^([[{'"]|(true|false)$)/.test(bare) ? (yamlValue(bare) ?? text) : text;
}

export function textFor(widget: Widget, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'string') {
    const readsBack = valueFrom(widget, value) === value && !value.includes('\n');
    return widget === 'value' && !readsBack ? JSON.stringify(value) : value;
  }
  if (widget !== 'table' || !isRecord(value)) return inLine(value);
  return Object.entries(value)
    .map(([name, each]) => `${inLine(name)}: ${inLine(each)}`)
    .join('\n');
}
