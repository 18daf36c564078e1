import { type ComponentProps, createElement, type ElementType, type FunctionComponent, type ReactNode } from 'react';
import type { ComponentName } from '../../../content/mdx/components.ts';
import { vendorUrl } from '../../../hosts/node/installation.ts';
import { Scrollable } from '../../kit/scrollable.tsx';
import asides from '../prose/asides.module.css';
import { Callout, Details } from '../prose/asides.tsx';
import code from '../prose/code.module.css';
import { Caption, CodeBlock } from '../prose/code-block.tsx';
import { CodeTabs } from '../prose/code-tabs.tsx';
import { Maths } from '../prose/maths.tsx';
import prose from '../prose/prose.module.css';
import { DiagramCanvas } from './diagram-canvas.tsx';
import {
  type Place,
  PlacedChecklistItem,
  PlacedExample,
  PlacedFigure,
  PlacedImage,
  PlacedLab,
  PlacedLink,
  PlacedQuiz,
} from './placed.tsx';

function Diagram({ source, alt, caption }: { source: string; alt: string; caption?: string }) {
  return (
    <figure className={code.figure}>
      <DiagramCanvas source={source} alt={alt} bundleUrl={vendorUrl('diagrams')} />
      <Caption text={caption} />
    </figure>
  );
}

function Table(props: ComponentProps<'table'>) {
  return (
    <Scrollable data-shaded label="Table" className={prose.table}>
      <table {...props} />
    </Scrollable>
  );
}

const Checklist = ({ children }: { children: ReactNode }) => <div className={asides.checklist}>{children}</div>;

const Kbd = ({ children }: { children: ReactNode }) => <kbd className={prose.key}>{children}</kbd>;

/** What draws each part of a lesson. Those that authors may name have their rules in lib/content/mdx/components.ts. */
export function mdxComponents(place: Place) {
  const here =
    <Props extends object>(component: FunctionComponent<Props & { place: Place }>) =>
    (props: Props) =>
      createElement(component, { ...props, place });

  const written = {
    Callout,
    Checklist,
    CodeTabs,
    Details,
    Example: here(PlacedExample),
    Figure: here(PlacedFigure),
    Kbd,
    Lab: here(PlacedLab),
    Predict: here(PlacedExample),
    Quiz: here(PlacedQuiz),
  } satisfies Record<ComponentName, ElementType>;
  const fromMarkdown = {
    ChecklistItem: here(PlacedChecklistItem),
    CodeBlock,
    Diagram,
    Maths,
    a: here(PlacedLink),
    img: here(PlacedImage),
    table: Table,
  };
  return { ...written, ...fromMarkdown };
}
