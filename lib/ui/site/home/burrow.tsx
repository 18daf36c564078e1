import styles from './burrow.module.css';

const SHAFT = 'M150 96C150 150 118 170 124 236';
const QUEUES = [
  { name: 'orders', y: 172, waiting: 4, tunnel: 'C190 236 200 172 280 172H470' },
  { name: 'emails', y: 268, waiting: 2, tunnel: 'C200 236 210 268 280 268H470' },
  { name: 'audit', y: 364, waiting: 3, tunnel: 'C130 330 190 364 280 364H470' },
];
const PEBBLES = [
  [44, 168, 7],
  [58, 176, 4],
  [236, 128, 4],
  [52, 318, 5],
  [96, 384, 8],
  [113, 392, 4],
  [236, 312, 5],
  [494, 316, 4],
];

function Rabbit() {
  return (
    <g className={styles.rabbit}>
      <circle cx="47" cy="83" r="8" />
      <ellipse cx="88" cy="25" rx="6" ry="20" transform="rotate(-24 88 25)" />
      <ellipse cx="102" cy="22" rx="6" ry="20" transform="rotate(-2 102 22)" />
      <path d="M53 96C46 72 58 56 78 56c16 0 28 12 28 30 6 0 9 4 9 10z" />
      <path d="M86 52c0-10 8-16 17-15 10 1 19 10 19 18 0 7-8 11-18 11s-18-5-18-14z" />
      <circle cx="108" cy="50" r="2.2" className={styles.eye} />
    </g>
  );
}

function Carrot({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 96)`}>
      <path d="M0-2v-20M0-2l-9-15M0-2l9-15" className={styles.leaves} />
      <path d="M-7 0Q0-6 7 0 6 14 0 27-6 14-7 0z" className={styles.carrot} />
    </g>
  );
}

/** A broker drawn as a warren, into which a few messages run once. */
export function Burrow() {
  return (
    <svg viewBox="0 0 520 420" role="img" className={styles.burrow}>
      <title>
        A rabbit publishes messages into a burrow, where an exchange routes them down tunnels to three queues.
      </title>
      <path d="M0 96h520v284a40 40 0 0 1-40 40H40a40 40 0 0 1-40-40z" className={styles.earth} />
      {PEBBLES.map(([x, y, size = 0]) => (
        <ellipse key={`${x} ${y}`} cx={x} cy={y} rx={size} ry={size * 0.7} className={styles.pebble} />
      ))}
      {[styles.wall, styles.hollow].map((layer) => (
        <g key={layer} className={layer}>
          <path d={SHAFT} />
          <circle cx="124" cy="236" r="34" />
          {QUEUES.map(({ name, y, tunnel }) => (
            <g key={name}>
              <path d={`M124 236${tunnel}`} />
              <rect x="304" y={y - 10} width="168" height="20" rx="6" />
            </g>
          ))}
        </g>
      ))}
      <path d="M1 96h133M166 96h353" className={styles.ground} />
      <Rabbit />
      {[400, 440, 480].map((x) => (
        <Carrot key={x} x={x} />
      ))}
      <text x="124" y="240" textAnchor="middle">
        exchange
      </text>
      <text x="176" y="80">
        publish()
      </text>
      {QUEUES.map(({ name, y, waiting, tunnel }, row) => (
        <g key={name}>
          <text x="298" y={y - 34}>
            {name}
          </text>
          {[0, 1, 2, 3].slice(0, waiting).map((place) => (
            <g
              key={place}
              className={styles.message}
              style={{
                offsetPath: `path("${SHAFT}${tunnel.replace('H470', `H${460 - place * 36}`)}")`,
                animationDelay: `${(place * QUEUES.length + row) * 260}ms`,
              }}
            >
              <rect x="-14" y="-10" width="28" height="20" rx="4" />
              <path d="M-9-5l9 7 9-7" />
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
