/** Of the class, of one student, or of one of their labs. */
export const progressPath = (classId: string, ...below: [] | [seatId: string] | [seatId: string, lab: string]) =>
  [`/teach/${classId}/progress`, ...below].join('/');
