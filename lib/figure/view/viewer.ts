import { alarmName } from '../../grader/explain/alarms.ts';
import { named } from '../../grader/explain/words.ts';
import { mistakesIn } from '../../lab-format/mistake.ts';
import { nextTargets } from '../run/matches.ts';
import type { Moment } from '../run/measures.ts';
import type { Run } from '../run/run.ts';
import { hasSteadyTraffic, PACE } from '../settings.ts';
import { numberIn, type Simulation } from '../simulation.ts';
import { clientView, envelopeOf, nodeViews, queueView } from './cards.ts';
import type { ExchangeView, Frame, Lane, Note, Place, Wire } from './frame.ts';
import { noteOn, ROUTINE } from './notes.ts';
import { hopsOf, wiresAt, wireUsedBy } from './wires.ts';

const MOST_NOTES = 8;
const MOST_HOPS = 60;
/** Plots cost the most to draw, and move too slowly to need every frame. */
const PLOT_EVERY_MS = 2 * PACE.sampleMs;
/** In real time, how long a note stays before a lesser one may replace it. */
const READING_MS = 2500;

const FRESH_STARTS = {
  asked: '',
  changed: 'The figure has started again with your new setting.',
  full: 'The figure has run for a long time, so it has started again.',
};

/** Makes frames of a simulation. Each has what has happened since the one before. */
export class Viewer {
  private run: Run | undefined;
  private runs = 0;
  private seen = 0;
  private notes: Note[] = [];
  private latest = { weight: 0, at: 0 };
  private plotted = { at: 0, samples: [] as Frame['samples'] };
  private readonly usedWires = new Map<string, Wire>();

  constructor(private readonly simulation: Simulation) {}

  frame(): Frame {
    const { simulation } = this;
    const { moment } = simulation;
    const { run, state, opened } = moment;
    const isNew = run !== this.run;
    if (isNew) this.follow(run);
    const events = run.history.events.slice(this.seen);
    this.seen += events.length;
    for (const wire of events.flatMap(wireUsedBy)) this.usedWires.set(`${wire.from} ${wire.to}`, wire);
    const note = noteOn(run, events);
    // Of a start, only a refusal is news.
    if (!isNew || note?.tone === 'bad') this.tell(run, note);

    const { now } = run.world;
    if (isNew || now - this.plotted.at >= PLOT_EVERY_MS * run.speed)
      this.plotted = { at: now, samples: simulation.samples };
    const litBindings = nextTargets(run).flatMap(({ bindings }) => bindings);
    const places = this.placesAt(moment, litBindings);
    const meters = simulation.measured(moment).entries('meters');
    const { mistake } = simulation;
    const shortages = [...new Set(state.alarms.map(({ began }) => began.resource))];
    return {
      ...places,
      timeMs: now,
      release: run.world.broker.release,
      alarm: shortages.length > 0 ? alarmName(shortages) : undefined,
      nodes: nodeViews(moment),
      hops: events.flatMap((event) => hopsOf(run, event)).slice(0, MOST_HOPS),
      notes: mistake ? [...this.notes, { text: `This cannot be done. ${mistake.message}`, tone: 'bad' }] : this.notes,
      printed: run.printed,
      envelope: opened && envelopeOf(run, opened),
      meters: meters.map((meter) => {
        let value = Number.NaN;
        mistakesIn([], () => {
          value = numberIn(meter);
        });
        return value;
      }),
      samples: this.plotted.samples,
      met: [...simulation.met],
      runs: this.runs,
    };
  }

  private follow(run: Run): void {
    this.run = run;
    this.runs++;
    this.seen = 0;
    this.usedWires.clear();
    const [refusal] = run.topology.refusals;
    const text = FRESH_STARTS[this.simulation.startedBecause];
    this.latest = { weight: 0, at: 0 };
    if (refusal) this.notes = [{ text: `The broker refuses this: ${named(refusal)}`, tone: 'bad' }];
    else this.notes = text ? [{ text, tone: 'plain' }] : [];
  }

  private tell(run: Run, note: (Note & { weight: number }) | undefined): void {
    if (!note || (note.weight === ROUTINE && hasSteadyTraffic(this.simulation.figure))) return;
    const { now } = run.world;
    const { weight, at } = this.latest;
    const isBeingRead = now - at < READING_MS * run.speed && this.simulation.touchedAt < at;
    if (note.weight < weight && isBeingRead) return;
    this.latest = { weight: note.weight, at: now };
    this.notes = [...this.notes.slice(1 - MOST_NOTES), { text: note.text, tone: note.tone }];
  }

  private placesAt(moment: Moment, litBindings: number[]): Pick<Frame, 'publishers' | 'exchanges' | 'lanes' | 'wires'> {
    const { run } = moment;
    const f = run.fields();
    const clients = f.entry.clients.map((entry) => {
      const client = run.client(entry.name);
      const queue = entry.publishes ? undefined : client.consumer?.terms.queue;
      return { queue, view: clientView(client, entry, moment) };
    });
    const publishers = clients.filter(({ queue }) => queue === undefined).map(({ view }) => view);
    const all = [...this.usedWires.values(), ...wiresAt(moment, litBindings)].sort(
      (a, b) => Number(a.look === 'lit') - Number(b.look === 'lit'),
    );
    const wires = [...new Map(all.map((wire) => [`${wire.from} ${wire.to}`, wire])).values()];
    const joins = (from: Place, to: Place) => wires.some((wire) => wire.from === from && wire.to === to);

    const exchanges = f
      .entries('exchanges')
      .map((one): ExchangeView => ({ name: one.entry.name, type: one.text('type') }));
    const queues = f.entries('queues');
    /** The queue above it, for an exchange that only queues and their consumers send to. */
    const follows = ({ name }: ExchangeView) => {
      if (publishers.some((client) => joins(`client:${client.name}`, `exchange:${name}`))) return undefined;
      return queues.find(({ entry }) => {
        const readers = clients
          .filter(({ queue }) => queue === entry.name)
          .map(({ view }): Place => `client:${view.name}`);
        return [`queue:${entry.name}` as const, ...readers].some((from) => joins(from, `exchange:${name}`));
      });
    };
    const lanes = queues.flatMap((queue): Lane[] => [
      {
        queue: queueView(queue, moment, litBindings),
        consumers: clients.filter((client) => client.queue === queue.entry.name).map(({ view }) => view),
      },
      ...exchanges.filter((exchange) => follows(exchange) === queue).map((exchange) => ({ exchange })),
    ]);
    return { publishers, exchanges: exchanges.filter((exchange) => !follows(exchange)), lanes, wires };
  }
}
