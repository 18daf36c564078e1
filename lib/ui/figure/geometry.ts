// The line that a wire takes between two cards. Messages fly along the same points.

export type Point = [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  isQueue?: boolean;
}

const CORNER_PIECES = 4;
/** Cards that are no further apart than this have nothing between them. */
const NEIGHBOUR_GAP = 44;
const GUTTER = 13;
const CORNER = 9;

export const centreOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

const between = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];
export const distance = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(bx - ax, by - ay);

function rounded(corners: Point[]): Point[] {
  return corners.flatMap((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before || !after) return [corner];
    const towards = (other: Point) => between(corner, other, Math.min(0.5, CORNER / (distance(corner, other) || 1)));
    return Array.from({ length: CORNER_PIECES + 1 }, (_, piece) => {
      const share = piece / CORNER_PIECES;
      return between(between(towards(before), corner, share), between(corner, towards(after), share), share);
    });
  });
}

/** It turns early, which leaves a straight end for the arrow. */
function sideways(start: Point, end: Point): Point[] {
  if (Math.abs(start[1] - end[1]) < 1) return [start, end];
  const [x] = between(start, end, 0.38);
  return rounded([start, [x, start[1]], [x, end[1]], end]);
}

/** `lanesTop` is set on a narrow screen, where publishers stand above the queues and not beside them. */
export function wireBetween(from: Box, to: Box, lanesTop?: number): Point[] {
  const [[fromX, fromY], [, toY]] = [centreOf(from), centreOf(to)];
  const [left, right] = [Math.max(from.left, to.left), Math.min(from.right, to.right)];
  const isDown = toY > fromY;
  const gap = isDown ? to.top - from.bottom : from.top - to.bottom;
  const [fromEdge, toEdge] = isDown ? [from.bottom, to.top] : [from.top, to.bottom];
  if (right - left > 2 * CORNER && gap <= NEIGHBOUR_GAP) {
    // Two wires between the same cards must not lie on each other.
    const x = left + (right - left) * (isDown ? 0.5 : 0.8);
    return [
      [x, fromEdge],
      [x, toEdge],
    ];
  }
  if (lanesTop !== undefined && from.top < lanesTop !== to.top < lanesTop) {
    if (!isDown) return wireBetween(to, from, lanesTop).reverse();
    const [x, y] = [to.left - GUTTER, lanesTop - GUTTER];
    return rounded([
      [fromX, from.bottom],
      [fromX, y],
      [x, y],
      [x, toY],
      [to.left, toY],
    ]);
  }
  if (to.left >= from.right) return sideways([from.right, fromY], [to.left, toY]);
  if (to.right <= from.left) {
    return gap > 0 && !from.isQueue
      ? rounded([
          [fromX, fromEdge],
          [fromX, toY],
          [to.right, toY],
        ])
      : sideways([from.left, fromY], [to.right, toY + (isDown ? -18 : 18)]);
  }
  const x = Math.min(from.left, to.left) - GUTTER + (isDown ? 0 : 4);
  const shift = isDown ? 14 : -14;
  return rounded([
    [from.left, fromY + shift],
    [x, fromY + shift],
    [x, toY - shift],
    [to.left, toY - shift],
  ]);
}
