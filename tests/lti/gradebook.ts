// One course's gradebook in the small LMS. It treats a score as Moodle, Canvas or Blackboard does.

interface Grade {
  points: number | null;
  at: number;
  comment?: string;
  submittedAt?: string;
  /** How many attempts the scores have used up, in Canvas. */
  attempts?: number;
}

export class Gradebook {
  columns = new Map<string, { item; grades: Map<string, Grade>; isUnpublished?: boolean }>();
  /** Every score that arrived, refused or not. */
  received = [];
  private made = 0;
  private product: string;
  private users: { id: string; role: string }[];
  url: string;

  constructor(product: string, url: string, users: Gradebook['users']) {
    Object.assign(this, { product, url, users });
  }

  addColumn(fields) {
    const key = String(++this.made);
    const item = { ...fields, id: `${this.url}/${key}?type_id=1` };
    this.columns.set(key, { item, grades: new Map() });
    return item;
  }

  column(label: string) {
    return [...this.columns.values()].find(({ item }) => item.label === label);
  }

  /** The points in one column, by user, without the empty cells. */
  points(label: string) {
    const cells = [...this.column(label).grades].filter(([, { points }]) => points !== null);
    return Object.fromEntries(cells.map(([user, { points }]) => [user, points]));
  }

  answer(kind: string, key: string, user: string | null, body): { status?: number; body?: unknown } {
    if (kind === 'GET columns') return { body: [...this.columns.values()].map(({ item }) => item) };
    if (kind === 'POST columns') return { status: 201, body: this.addColumn(body) };
    const column = this.columns.get(key);
    if (!column) return { status: 404 };
    if (kind === 'PUT column') return this.replace(column, body);
    if (kind === 'POST scores') return this.score(column, body);
    if (kind !== 'GET results') return { status: 405 };
    const results = [...column.grades]
      .filter(([userId]) => !user || userId === user)
      .map(([userId, { points, comment }]) => ({
        ...{ userId, comment },
        ...(points !== null && { resultScore: points, resultMaximum: column.item.scoreMaximum }),
      }));
    return { body: results };
  }

  private replace(column, item) {
    // Moodle rescales empty grades too.
    const isZeroing = this.product === 'moodle' && item.scoreMaximum !== column.item.scoreMaximum;
    for (const { id, role } of isZeroing ? this.users : []) {
      if (role === 'student') column.grades.set(id, { at: Date.now(), points: column.grades.get(id)?.points ?? 0 });
    }
    return { body: Object.assign(column, { item }).item };
  }

  private score({ item, grades, isUnpublished = false }, score) {
    this.received.push(score);
    const [isMoodle, isCanvas] = [this.product === 'moodle', this.product === 'canvas'];
    if (!/(Z|[+-]\d\d:\d\d)$/.test(score.timestamp)) return { status: 400 };
    if (isUnpublished) return { status: 422, body: { errors: { message: 'This assignment is still unpublished' } } };
    if (!this.users.some(({ id, role }) => id === score.userId && role === 'student'))
      return { status: isCanvas ? 422 : 400 };
    const old: Grade | undefined = grades.get(score.userId);
    const at = isMoodle ? Math.floor(Date.parse(score.timestamp) / 1000) * 1000 : Date.parse(score.timestamp);
    if (old && (isMoodle ? at <= old.at : at < old.at)) return { status: isCanvas ? 400 : 409 };
    const keeps = ['FullyGraded', ...(isMoodle ? [] : ['PendingManual'])].includes(score.gradingProgress);
    const share = keeps && score.scoreGiven !== undefined ? score.scoreGiven / score.scoreMaximum : null;
    const isNew = score['https://canvas.instructure.com/lti/submission']?.new_submission !== false;
    grades.set(score.userId, {
      at,
      points: share === null ? null : Number(((isMoodle ? Math.min(1, share) : share) * item.scoreMaximum).toFixed(5)),
      comment: isCanvas ? old?.comment : score.comment,
      submittedAt: score.submission?.submittedAt ?? score.timestamp,
      attempts: (old?.attempts ?? 0) + Number(isNew),
    });
    return {};
  }
}
