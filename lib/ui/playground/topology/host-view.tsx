import { Download, ScrollText, Search, Undo2 } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { Definitions } from '../../../broker/definitions/entries.ts';
import type { LeftOut } from '../../../broker/definitions/left-out.ts';
import type { Release } from '../../../broker/release-names.ts';
import { isLoss, verdictOf } from '../../../topology/probe/verdict.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { messageOfError } from '../../kit/message-of-error.ts';
import { EmptyState, Note } from '../../kit/status.tsx';
import { type TopicLinks, Topics } from '../../workbench/parts/explained.tsx';
import { PLAYGROUND_PATH } from '../../workbench/playground-link.ts';
import { fragmentOf } from '../link.ts';
import { Waiting } from '../waiting.tsx';
import { workOfPart } from './as-work.ts';
import { EntityDialog, PolicyDialog } from './edit-dialogs.tsx';
import { FocusBar } from './focus-bar.tsx';
import { Graph, keyOf, type PlaceName } from './graph.ts';
import { ProbeStore } from './probe-store.ts';
import { ReplayDialog, type Replayed } from './replay-dialog.tsx';
import { Report } from './report.tsx';
import styles from './topology.module.css';
import { MapLegend, TopologyMap } from './topology-map.tsx';

export interface Surroundings {
  runnerUrl: string;
  topics: TopicLinks;
  /** For an author: the page that makes a lab of the experiment after its `#`. */
  newLabHref?: string;
}

interface HostViewProps extends Surroundings {
  definitions: Definitions;
  release: Release;
  /** By the reader, before the engine was asked. */
  unread: LeftOut[];
  onChange(definitions: Definitions): void;
  onUndo?(): void;
  onExport(): void;
}

type Open = { replay: Replayed } | { entity: PlaceName } | { policy: string | undefined };

/** The places to draw, and those to mark among them. */
function viewOf(graph: Graph, focus: number | undefined, query: string) {
  if (focus !== undefined) return { shown: graph.around(focus), marked: new Set([focus]) };
  if (query.trim() === '') return { shown: new Set(graph.places.keys()), marked: new Set<number>() };
  const marked = graph.search(query);
  return { shown: graph.withExchanges(marked), marked };
}

/** One virtual host: its report beside its picture. */
export function HostView(props: HostViewProps) {
  const { definitions, release, unread, topics, newLabHref, onUndo } = props;
  const [store] = useState(() => new ProbeStore(props.runnerUrl));
  const { outline, findings, isRunning, done, failure, replay } = useSyncExternalStore(store.subscribe, store.current);
  const [focus, setFocus] = useState<PlaceName | null>(null);
  const [query, setQuery] = useState('');
  const [open, setOpen] = useState<Open | null>(null);
  const [before, setBefore] = useState<{ definitions: Definitions; release: Release; text?: string }>();
  const [handError, setHandError] = useState<string>();
  const picture = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);
  useEffect(() => store.run(definitions, release), [store, definitions, release]);

  const graph = useMemo(() => outline && new Graph(outline), [outline]);
  const [focusId, sought] = [graph?.idOf(focus), useDeferredValue(query)];
  const view = useMemo(() => graph && viewOf(graph, focusId, sought), [graph, focusId, sought]);
  const leftOut = useMemo(() => [...(outline?.leftOut ?? []), ...unread], [outline, unread]);
  const verdict = useMemo(
    () => findings && verdictOf(findings, outline?.queueCount ?? 0, leftOut),
    [findings, outline, leftOut],
  );
  const losing = useMemo(
    () =>
      new Set(findings?.filter(isLoss).flatMap(({ cases }) => cases.map(({ of, name }) => keyOf({ kind: of, name })))),
    [findings],
  );

  function focusOn(place: PlaceName | null) {
    setFocus(place && { kind: place.kind, name: place.name });
    setHandError(undefined);
  }

  /** The button that asks for this goes away, and would take the keyboard's focus with it. */
  function moveTo(place: PlaceName | null) {
    focusOn(place);
    picture.current?.focus();
  }

  function show(dialog: Open) {
    opener.current = document.activeElement;
    setOpen(dialog);
  }

  function close() {
    setOpen(null);
    requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  }

  function change(changed: Definitions) {
    setBefore({ definitions: changed, release, text: isRunning ? undefined : verdict?.text });
    props.onChange(changed);
    close();
  }

  function handTo(href: string) {
    try {
      const part = [...(view?.shown ?? [])].flatMap((id) => graph?.place(id) ?? []);
      window.open(`${href}#${fragmentOf(workOfPart(definitions, release, part))}`);
    } catch (error) {
      setHandError(messageOfError(error));
    }
  }

  const editing = { definitions, release, onChange: change, onClose: close };
  const isDefined =
    focus && definitions[focus.kind === 'queue' ? 'queues' : 'exchanges'].some(({ name }) => name === focus.name);
  const counts = [
    counted(definitions.queues.length, 'queue'),
    counted(definitions.exchanges.length, 'exchange'),
    counted(definitions.bindings.length, 'binding'),
  ];
  return (
    <Topics value={topics}>
      {failure && (
        <Note tone="bad" role="alert">
          The probe has stopped. {failure}{' '}
          <Button size="small" onClick={() => store.run(definitions, release)}>
            Try again
          </Button>
        </Note>
      )}
      <div className={styles.host}>
        <Report
          findings={findings}
          verdict={verdict}
          before={before?.definitions === definitions && before.release === release ? before.text : undefined}
          progress={isRunning ? { done, of: outline?.queueCount } : null}
          leftOut={leftOut}
          focus={focusId === undefined ? null : focus}
          onShowAll={() => moveTo(null)}
          onFocus={moveTo}
          onReplay={(kind, of) => {
            store.askForReplay(of);
            show({ replay: { kind, of } });
          }}
        />
        <section ref={picture} tabIndex={-1} aria-label="The picture" className={styles.picture}>
          <div className={styles.toolbar}>
            <label className={styles.search}>
              <Search size={15} aria-hidden />
              <input
                type="search"
                aria-label="Find a queue, an exchange or a key"
                placeholder="Find a name or a key"
                value={query}
                spellCheck={false}
                onChange={({ target }) => {
                  setQuery(target.value);
                  focusOn(null);
                }}
                onKeyDown={({ key }) => {
                  const [first] = key === 'Enter' && query.trim() !== '' ? (graph?.search(query) ?? []) : [];
                  if (graph && first !== undefined) focusOn(graph.place(first));
                }}
              />
            </label>
            <p aria-live="polite">
              {sought.trim() !== '' && !focus ? counted(view?.marked.size ?? 0, 'match', 'matches') : counts.join(', ')}
            </p>
            <div className={styles.tools}>
              <Button size="small" onClick={() => show({ policy: undefined })}>
                <ScrollText size={14} aria-hidden /> Policies
              </Button>
              <Button size="small" aria-disabled={!onUndo} onClick={onUndo}>
                <Undo2 size={14} aria-hidden /> Undo
              </Button>
              <Button
                size="small"
                title="Saves this virtual host with your changes, and without users or shovels"
                onClick={props.onExport}
              >
                <Download size={14} aria-hidden /> Export
              </Button>
            </div>
          </div>
          {graph && focus && focusId !== undefined && (
            <FocusBar
              graph={graph}
              id={focusId}
              error={handError}
              onEdit={isDefined ? () => show({ entity: focus }) : undefined}
              onEditPolicy={(policy) => show({ policy })}
              onPlay={() => handTo(PLAYGROUND_PATH)}
              onMakeLab={newLabHref ? () => handTo(newLabHref) : undefined}
              onClose={() => moveTo(null)}
            />
          )}
          {graph && view && view.shown.size > 0 ? (
            <TopologyMap graph={graph} {...view} losing={losing} onFocus={focusOn} />
          ) : (
            <div className={styles.nothing}>
              {!graph && !failure && <Waiting text="Drawing it…" />}
              {graph && graph.places.length > 0 && (
                <EmptyState title="Nothing matches">No name or key in this virtual host holds that text.</EmptyState>
              )}
              {graph?.places.length === 0 && (
                <EmptyState title="This virtual host is empty">The file has no queues or exchanges for it.</EmptyState>
              )}
            </div>
          )}
          <MapLegend />
        </section>
      </div>
      {open && 'replay' in open && <ReplayDialog asked={open.replay} played={replay} topics={topics} onClose={close} />}
      {open && 'entity' in open && <EntityDialog place={open.entity} {...editing} />}
      {open && 'policy' in open && <PolicyDialog name={open.policy} {...editing} />}
    </Topics>
  );
}
