// Splits a lesson into steps, by the rule in docs/reference/lesson-format.md.
import type { Root, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { propsOf } from './data-only.ts';
import { screensOf } from './height.ts';
import { idOfHeading, START_ID } from './sections.ts';
import { become, isElement, lineOf } from './tree.ts';

const USUAL_SCREENS = 2;
export const MOST_SCREENS = 3;

const ACTIVITIES = ['Figure', 'Example', 'Predict', 'Lab', 'Quiz'] as const;

type Activity = (typeof ACTIVITIES)[number];

export interface Step {
  /** The id of the heading, lab or quiz with which it starts. */
  anchor: string;
  /** Empty where it starts with a lab or the quiz, whose titles are in other files. */
  title: string;
  /** The lab with which it starts. */
  lab?: string;
  line: number;
  screens: number;
  activities: Activity[];
}

/** Blocks that stay together. */
interface Piece extends Pick<Step, 'screens' | 'activities'> {
  blocks: RootContent[];
}

const isNamed = (node: RootContent | undefined, name: string) => node && isElement(node) && node.name === name;
const isIdle = ({ activities }: Piece) => activities.length === 0;

function pieceOf(block: RootContent): Piece {
  const activities: Activity[] = [];
  visit(block, 'mdxJsxFlowElement', ({ name }) => void activities.push(...ACTIVITIES.filter((each) => each === name)));
  return { blocks: [block], screens: screensOf(block), activities };
}

/** Adds each piece to the one before it, where `belongs` says so. */
function joined(pieces: Piece[], belongs: (piece: Piece, before: Piece) => boolean): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const before = result.at(-1);
    if (before && belongs(piece, before)) {
      before.blocks.push(...piece.blocks);
      before.activities.push(...piece.activities);
      before.screens += piece.screens;
    } else result.push(piece);
  }
  return result;
}

function continuesSection({ blocks: [block] }: Piece, before: Piece): boolean {
  // Comments and link definitions show nothing, so they make no step.
  if (before.screens === 0) return true;
  if (block?.type === 'heading') return block.depth > 3;
  return isNamed(block, 'Lab') ? isIdle(before) : !isNamed(block, 'Quiz');
}

function fitsStep(section: Piece, step: Piece): boolean {
  if (isNamed(section.blocks[0], 'Quiz')) return false;
  if ([section, step].every(({ activities }) => activities.includes('Lab'))) return false;
  // A heading stays with the subheading straight under it.
  if (step.blocks.at(-1)?.type === 'heading') return true;
  return step.screens + section.screens <= (isIdle(step) ? MOST_SCREENS : USUAL_SCREENS);
}

const isLeftOver = (step: Piece, before: Piece) => isIdle(step) && before.screens + step.screens <= MOST_SCREENS;

function startOf(block: RootContent | undefined): Pick<Step, 'anchor' | 'title' | 'lab'> {
  if (block?.type === 'heading') return { anchor: idOfHeading(block), title: textOf(block) };
  if (!block || !isElement(block) || block.name !== 'Lab') return { anchor: 'quiz', title: '' };
  const lab = String(propsOf(block).id);
  return { anchor: `lab-${lab}`, title: '', lab };
}

/** Wraps the blocks in Step elements, and lists those. Everything else must have been converted. */
export function convertSteps(tree: Root): Step[] {
  const sections = joined(tree.children.map(pieceOf), continuesSection);
  const pieces = joined(joined(sections, fitsStep), isLeftOver);
  tree.children = pieces.map(({ blocks }, index) => {
    const step: RootContent = { type: 'paragraph', children: [] };
    become(step, 'Step', { index: String(index) }, blocks);
    return step;
  });
  return pieces.map(({ blocks: [first], screens, activities }, index) => ({
    ...(index === 0
      ? { anchor: START_ID, title: first?.type === 'heading' ? textOf(first) : 'Introduction' }
      : startOf(first)),
    line: first ? lineOf(first) : 1,
    screens,
    activities,
  }));
}
