// Copies from a leaver's bank into another. A copy that is there already is used again, so repeating it adds nothing.

import { z } from 'zod';
import type { BankQuiz } from '../../db/generated/client.ts';
import { uniqueId } from '../../quiz/ids.ts';
import { imagesIn } from '../../quiz/images.ts';
import { type Plan, type PlanItem, planSchema } from '../../quiz/plan-schema.ts';
import { parseStored } from '../stored.ts';
import type { Transaction } from '../transaction.ts';

/** Only the id changes, so the rest is kept as it was stored. */
const withId = (question: string, id: string) =>
  JSON.stringify({ ...parseStored(z.record(z.string(), z.unknown()), question), id });

/** Those with these ids, or else all. Resolves to the id that each has in the other bank. */
export async function copyQuestions(tx: Transaction, from: string, to: string, ids?: string[]) {
  const rows = await tx.bankQuestion.findMany({ where: { ownerId: from, id: ids && { in: ids } } });
  const there = await tx.bankQuestion.findMany({ where: { ownerId: to } });
  const taken = new Set(there.map(({ id }) => id));
  const idByContent = new Map(there.map(({ id, question }) => [withId(question, ''), id]));
  const newIds = new Map<string, string>();
  const data = [];
  for (const { id: old, question, copiedFrom } of rows) {
    const same = idByContent.get(withId(question, ''));
    const id = same ?? uniqueId(old, taken);
    if (!same) data.push({ ownerId: to, id, question: withId(question, id), copiedFrom });
    newIds.set(old, id);
  }
  await tx.bankQuestion.createMany({ data });
  // Inside the database, as images can come to 100 MB.
  for (const name of imagesIn(data)) {
    await tx.$executeRaw`
      INSERT INTO "BankImage" ("ownerId", "name", "data", "size", "addedAt")
      SELECT ${to}, "name", "data", "size", "addedAt" FROM "BankImage" WHERE "ownerId" = ${from} AND "name" = ${name}
      ON CONFLICT DO NOTHING`;
  }
  return newIds;
}

/** The quiz's plan as `to` would keep it, with copies of the questions that it takes from the bank of `from`. */
async function planWithCopies(tx: Transaction, quiz: BankQuiz, from: string, to: string, known?: Map<string, string>) {
  const plan = parseStored(planSchema, quiz.plan);
  const bankOf = (item: PlanItem) => (item.quiz ? undefined : (item.owner ?? quiz.ownerId));
  const wanted = plan.items.flatMap((item) => (bankOf(item) === from ? item.question : []));
  const newIds = known ?? (await copyQuestions(tx, from, to, wanted));
  const items = plan.items.map((item) => {
    const question = bankOf(item) === to ? item.question : bankOf(item) === from && newIds.get(item.question);
    if (question) return { ...item, owner: undefined, question };
    // One that was deleted must stay missing, and not become another question of the same id.
    return bankOf(item) === from ? { ...item, owner: from } : item;
  });
  return JSON.stringify({ ...plan, items } satisfies Plan);
}

/** Resolves to the copy's id. `known` is what `copyQuestions` gave, if the whole bank has been copied. */
export async function copyQuiz(tx: Transaction, quiz: BankQuiz, to: string, known?: Map<string, string>) {
  const plan = await planWithCopies(tx, quiz, quiz.ownerId, to, known);
  const data = { ownerId: to, course: quiz.course, title: quiz.title, plan };
  return ((await tx.bankQuiz.findFirst({ where: data })) ?? (await tx.bankQuiz.create({ data }))).id;
}

/** Gives a colleague's quiz its own copies of the questions that `from` shared with them. */
export async function keepSharedQuestions(tx: Transaction, quiz: BankQuiz, from: string): Promise<void> {
  const plan = await planWithCopies(tx, quiz, from, quiz.ownerId);
  await tx.bankQuiz.update({ where: { id: quiz.id }, data: { plan, revision: { increment: 1 } } });
}
