// Every table, and which of its rows are one person's. A new table does not compile until it is listed here.
import type { Prisma } from '../../db/generated/client.ts';
import type { Transaction } from '../transaction.ts';
import type { Subject } from './subject.ts';

type Rows = (tx: Transaction, subject: People) => Promise<object[]>;

const ofUser = ({ userIds }: People) => ({ where: { userId: { in: userIds } } });
const ofOwner = ({ userIds }: People) => ({ where: { ownerId: { in: userIds } } });
const ofSeats = ({ seatIds }: People) => ({ where: { seatId: { in: seatIds } } });
const ofAttempts = (subject: People) => ({ where: { attempt: ofSeats(subject).where } });

/** Accounts and seats, of one person or of many. */
export type People = Pick<Subject, 'userIds' | 'seatIds' | 'logins'>;

export const guessesOf = ({ logins, userIds, seatIds }: People) => ({
  where: {
    OR: [
      { target: { in: logins.map((login) => `password:${login}`) } },
      ...[...userIds, ...seatIds].map((id) => ({ target: { endsWith: `:${id}` } })),
    ],
  },
});

/** Entries about their seats, and those that name their account. */
export const entriesAbout = ({ userIds, seatIds }: People) => ({
  where: { OR: [{ seatId: { in: seatIds } }, { subjectId: { in: userIds } }] },
});

/** `null` for a table that holds nobody's own data. Secrets that would let the reader in are left out. */
export const PERSONAL_ROWS: Record<Prisma.ModelName, Rows | null> = {
  User: (tx, { userIds }) => tx.user.findMany({ where: { id: { in: userIds } }, omit: { email: true } }),
  Session: (tx, who) => tx.session.findMany({ ...ofUser(who), omit: { token: true } }),
  Account: (tx, who) =>
    tx.account.findMany({ ...ofUser(who), select: { providerId: true, accountId: true, updatedAt: true } }),
  Guesses: (tx, who) => tx.guesses.findMany(guessesOf(who)),
  OneTimeLink: (tx, who) => tx.oneTimeLink.findMany({ ...ofUser(who), omit: { tokenHash: true, issuerId: true } }),
  LessonProgress: (tx, who) => tx.lessonProgress.findMany(ofUser(who)),
  PracticeAnswer: (tx, who) => tx.practiceAnswer.findMany(ofUser(who)),
  ModuleTest: (tx, who) => tx.moduleTest.findMany(ofUser(who)),
  CourseFinish: (tx, who) => tx.courseFinish.findMany(ofUser(who)),
  ReviewAnswer: (tx, who) => tx.reviewAnswer.findMany(ofUser(who)),
  Draft: (tx, who) => tx.draft.findMany(ofUser(who)),
  Submission: (tx, who) => tx.submission.findMany({ where: { OR: [ofUser(who).where, ofAttempts(who).where] } }),
  CarriedProgress: (tx, who) => tx.carriedProgress.findMany(ofUser(who)),
  CourseAuthor: (tx, who) => tx.courseAuthor.findMany(ofUser(who)),
  Staff: (tx, who) => tx.staff.findMany(ofUser(who)),
  JoinRequest: (tx, who) => tx.joinRequest.findMany(ofUser(who)),
  Seat: (tx, { seatIds }) =>
    tx.seat.findMany({
      where: { id: { in: seatIds } },
      omit: { token: true },
      include: { class: { select: { title: true } } },
    }),
  Extension: (tx, who) => tx.extension.findMany(ofSeats(who)),
  Override: (tx, who) => tx.override.findMany(ofSeats(who)),
  Attempt: (tx, who) => tx.attempt.findMany({ ...ofSeats(who), include: { assignment: { select: { title: true } } } }),
  AttemptAnswer: (tx, who) => tx.attemptAnswer.findMany(ofAttempts(who)),
  AttemptBrowser: (tx, who) => tx.attemptBrowser.findMany(ofAttempts(who)),
  Mark: (tx, who) => tx.mark.findMany(ofAttempts(who)),
  LabActivity: (tx, who) => tx.labActivity.findMany(ofUser(who)),
  LabRun: (tx, who) => tx.labRun.findMany({ where: { activity: ofUser(who).where } }),
  LabComment: async (tx, who) => [
    ...(await tx.labComment.findMany({ ...ofUser(who), omit: { authorId: true } })),
    // Those that they wrote are about other people.
    ...(await tx.labComment.findMany({
      where: { authorId: { in: who.userIds } },
      select: { lab: true, createdAt: true },
    })),
  ],
  BankQuestion: (tx, who) => tx.bankQuestion.findMany(ofOwner(who)),
  BankImage: (tx, who) => tx.bankImage.findMany(ofOwner(who)),
  BankShare: (tx, who) => tx.bankShare.findMany(ofOwner(who)),
  BankQuiz: (tx, who) => tx.bankQuiz.findMany(ofOwner(who)),
  StudioDraft: (tx, who) => tx.studioDraft.findMany(ofUser(who)),
  StudioVersion: (tx, who) =>
    tx.studioVersion.findMany({ where: { authorId: { in: who.userIds } }, omit: { text: true } }),
  LtiInvitation: (tx, who) => tx.ltiInvitation.findMany({ ...ofUser(who), omit: { tokenHash: true } }),
  LtiLaunch: (tx, who) => tx.ltiLaunch.findMany({ ...ofUser(who), select: { message: true, expiresAt: true } }),
  LtiMember: (tx, who) => tx.ltiMember.findMany({ where: { OR: [ofUser(who).where, ofSeats(who).where] } }),
  LtiScore: (tx, who) =>
    tx.ltiScore.findMany({ where: { member: ofSeats(who).where }, include: { column: { select: { label: true } } } }),
  async AuditEntry(tx, who) {
    const about = await tx.auditEntry.findMany(entriesAbout(who));
    const listed = new Set(about.map(({ id }) => id));
    // The words of what they did as staff are about other people.
    const select = { id: true, at: true, action: true, classId: true };
    const done = await tx.auditEntry.findMany({ where: { actorId: { in: who.userIds } }, select });
    return [...about, ...done.filter(({ id }) => !listed.has(id))];
  },
  Assignment: null,
  Category: null,
  Class: null,
  LessonRule: null,
  LtiColumn: null,
  LtiCourse: null,
  LtiKey: null,
  LtiPlatform: null,
  Notice: null,
  Outage: null,
  SectionDates: null,
  Setting: null,
  Snapshot: null,
  SnapshotImage: null,
  // better-auth needs the table, but uses it only for email.
  Verification: null,
};
