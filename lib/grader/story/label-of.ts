/** No label that a person writes starts with this. */
const MARK = '\0';

/** Stands for the label that has this name under `steps` in lab.yaml. */
export const labelOf = (name: string): string => MARK + name;

export const labelNameIn = (label: unknown) =>
  typeof label === 'string' && label.startsWith(MARK) ? label.slice(MARK.length) : undefined;
