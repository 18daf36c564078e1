// Which places of an outline a search or a focus shows.
import type { Outline, Place, Wire } from '../../../topology/outline.ts';

export type PlaceName = Pick<Place, 'kind' | 'name'>;
export const keyOf = ({ kind, name }: PlaceName) => `${kind} ${name}`;

export class Graph {
  readonly places: Place[];
  private readonly wires: Wire[];
  private readonly ids: Map<string, number>;
  private readonly ends: { inbound: Wire[]; outbound: Wire[] }[];

  constructor({ places, wires }: Outline) {
    this.places = places;
    this.wires = wires;
    this.ids = new Map(places.map((place, id) => [keyOf(place), id]));
    this.ends = places.map(() => ({ inbound: [], outbound: [] }));
    for (const wire of wires) {
      this.ends[wire.from]?.outbound.push(wire);
      this.ends[wire.to]?.inbound.push(wire);
    }
  }

  idOf = (name: PlaceName | null) => (name ? this.ids.get(keyOf(name)) : undefined);
  place = (id: number) => this.places[id] as Place;
  inbound = (id: number) => this.ends[id]?.inbound ?? [];
  outbound = (id: number) => this.ends[id]?.outbound ?? [];

  /** The places whose name, or the key of a binding to them, holds the text. */
  search(text: string): Set<number> {
    const wanted = text.trim().toLowerCase();
    const byKey = this.wires.filter(({ label }) => label.toLowerCase().includes(wanted)).map(({ to }) => to);
    const byName = this.places.flatMap(({ name }, id) => (name.toLowerCase().includes(wanted) ? id : []));
    return new Set([...byName, ...byKey]);
  }

  /** With the exchanges on either side of each. */
  withExchanges(ids: Set<number>): Set<number> {
    const ends = [...ids]
      .flatMap((id) => [...this.inbound(id), ...this.outbound(id)])
      .flatMap(({ from, to }) => [from, to]);
    return new Set([...ids, ...ends.filter((id) => this.place(id).kind === 'exchange')]);
  }

  /** A place with all that feeds it, and all that its messages can go on to. */
  around(focus: number): Set<number> {
    const isQueue = this.place(focus).kind === 'queue';
    // A Set also yields what is added while it is being read.
    const before = new Set([focus]);
    for (const id of before) {
      for (const { from, kind } of this.inbound(id)) if (kind !== 'dead-letter') before.add(from);
    }
    const after = new Set([focus]);
    for (const id of after) {
      for (const next of this.place(id).onward) after.add(next);
      if (!isQueue) for (const { to, kind } of this.outbound(id)) if (kind !== 'dead-letter') after.add(to);
    }
    const sources = this.places.flatMap(({ onward }, id) => (onward.includes(focus) ? id : []));
    return new Set([...before, ...after, ...sources]);
  }
}
