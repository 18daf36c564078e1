import { isNode, isSeq, parseDocument, stringify } from 'yaml';
import { Refusal } from '../../words/refusal.ts';

/**
 * course.yaml with a lesson's folder added to the end of a module, the last unless given. The line is spliced in, so
 * that the author's comments and layout stay as they are.
 */
export function withLesson(text: string, folder: string, moduleIndex?: number): string {
  const document = parseDocument(text);
  const modules = document.get('modules');
  if (document.errors.length > 0 || !isSeq(modules)) throw new Refusal('course.yaml has a mistake. Mend it first.');
  if (modules.items.length === 0) {
    modules.flow = false;
    modules.add({ title: 'First steps', lessons: [folder] });
    return document.toString({ lineWidth: 0 });
  }
  const lessons = document.getIn(['modules', moduleIndex ?? modules.items.length - 1, 'lessons']);
  if (!isSeq(lessons) || !lessons.range) {
    throw new Refusal(
      `course.yaml has no module number ${(moduleIndex ?? modules.items.length - 1) + 1} with a list of lessons`,
    );
  }
  const last = lessons.items.at(-1);
  const [start] = lessons.range;
  const end = isNode(last) ? last.range?.[1] : undefined;
  const name = /^[\w/-]+$/.test(folder) ? stringify(folder).trim() : JSON.stringify(folder);
  const splice = (at: number, addition: string) => text.slice(0, at) + addition + text.slice(at);
  if (end === undefined) return splice(start + 1, name);
  if (lessons.flow) return splice(end, `, ${name}`);
  const indent = text.slice(text.lastIndexOf('\n', start) + 1, start);
  return splice(end + text.slice(end).search(/\r?\n|$/), `${text.includes('\r\n') ? '\r\n' : '\n'}${indent}- ${name}`);
}
