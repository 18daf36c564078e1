'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { Table } from '../../kit/table.tsx';

interface PagedTableProps<Item> {
  label: string;
  titles: string[];
  items: Item[];
  /** How many rows to show at first. */
  first: number;
  className?: string;
  children(item: Item, index: number): ReactNode;
}

const MORE = 500;

/** A class can have thousands of rows, which are slow to draw and of no use all at once. */
export function PagedTable<Item>({ label, titles, items, first, className, children }: PagedTableProps<Item>) {
  const [shown, setShown] = useState(first);
  return (
    <>
      <Table label={label} className={className}>
        <thead>
          <tr>
            {titles.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>{items.slice(0, shown).map(children)}</tbody>
      </Table>
      {items.length > shown && (
        <Row>
          <Button size="small" onClick={() => setShown(shown + MORE)}>
            Show more <span className="visually-hidden">of {label}</span>
          </Button>
          <Muted>
            {shown} of {items.length} shown
          </Muted>
        </Row>
      )}
    </>
  );
}
