// Messages on their way. The browser moves them by itself, so no script runs for a frame.
import type { Chip, Hop, Place } from '../../figure/view/frame.ts';
import chips from './chip.module.css';
import { distance, type Point } from './geometry.ts';

const HOP_MS = 280;
const END_MS = 650;
/** The broker is quicker than its picture. A message that has fallen this far behind skips a hop. */
const MOST_LAG_MS = 900;
const MOST_FLYING = 40;

export interface Ground {
  /** Holds the cards. */
  picture: HTMLElement;
  pathOf(from: Place, to: Place): Point[] | undefined;
  centreOf(place: Place): Point | undefined;
}

const at = ([x, y]: Point) => `translate(${x}px, ${y}px)`;

function keyframesAlong(path: Point[]): Keyframe[] {
  let length = 0;
  const lengths = path.map((point, index) => {
    length += distance(path[index - 1] ?? point, point);
    return length;
  });
  return path.map((point, index) => ({
    transform: at(point),
    opacity: 1,
    offset: (lengths[index] ?? 0) / (length || 1),
  }));
}

function fallFrom([x, y]: Point): Keyframe[] {
  return [
    { transform: at([x, y]), opacity: 1 },
    { transform: `${at([x + 6, y + 22])} rotate(10deg)`, opacity: 1 },
    { transform: `${at([x + 14, y + 58])} rotate(28deg)`, opacity: 0 },
  ];
}

export class Flights {
  /** When each message reaches each place. */
  private readonly landings = new Map<string, number>();

  constructor(private readonly sky: HTMLElement) {}

  clear(): void {
    this.sky.replaceChildren();
    this.landings.clear();
  }

  play(hops: Hop[], ground: Ground): void {
    const now = performance.now();
    for (const [key, landsAt] of this.landings) if (landsAt < now) this.landings.delete(key);
    for (const { chip, from, to } of hops) {
      const delay = (this.landings.get(`${chip.n} ${from}`) ?? now) - now;
      if (delay > MOST_LAG_MS || this.sky.childElementCount >= MOST_FLYING) continue;
      const [path, centre] = [to && ground.pathOf(from, to), ground.centreOf(from)];
      if (to && path) {
        this.launch(chip, keyframesAlong(path), { delay, duration: HOP_MS, easing: 'ease-in-out' });
        this.landings.set(`${chip.n} ${to}`, now + delay + HOP_MS);
        this.holdBack(ground.picture, `[data-place="${CSS.escape(to)}"] [data-n="${chip.n}"]`, delay + HOP_MS);
      } else if (centre && !to)
        this.launch(chip, fallFrom(centre), { delay, duration: END_MS, easing: 'ease-in' }, true);
    }
  }

  private launch(
    { label, colour, isTransient }: Chip,
    keyframes: Keyframe[],
    timing: KeyframeAnimationOptions,
    isEnding = false,
  ) {
    const element = Object.assign(document.createElement('span'), {
      className: `${chips.chip} ${chips.flying}`,
      textContent: label,
    });
    Object.assign(element.dataset, { colour, transient: isTransient, ending: isEnding, length: label.length });
    this.sky.append(element);
    element.animate(keyframes, timing).onfinish = () => element.remove();
  }

  /** The card has its chip already, which must not show until the flight has landed. */
  private holdBack(picture: HTMLElement, selector: string, delay: number): void {
    for (const element of picture.querySelectorAll(selector)) {
      element.animate(
        { opacity: [0, 1], transform: ['translateX(-14px)', 'none'] },
        { delay, duration: 140, fill: 'backwards', easing: 'ease-out' },
      );
    }
  }
}
