import { expect, test } from 'vitest';
import { findSeat } from '@/lib/classroom/classes/access.ts';
import { codeAsShown } from '@/lib/classroom/classes/secrets.ts';
import { listRequests } from '@/lib/classroom/enrolment/joining.ts';
import { suggestSeats } from '@/lib/classroom/enrolment/suggest-seats.ts';
import { database } from '@/lib/db/database.ts';
import { PASSWORD, visitor, withFreshSite } from '../../support/api.ts';
import { emptySeat, makeClass, person } from '../../support/classes.ts';

withFreshSite();

const seat = (id, name, fields = {}) => ({
  id,
  name,
  email: null,
  login: null,
  externalId: null,
  section: null,
  userId: null,
  ...fields,
});
const SEATS = [
  seat('ada', 'Lovelace, Ada', { externalId: '00123', email: 'alove@example.edu' }),
  seat('wei-1', 'Wei Li', { externalId: '7' }),
  seat('wei-2', 'Wei Li', { externalId: '8' }),
  seat('taken', 'Alan Turing', { externalId: '9', userId: 'alan' }),
  seat('bare', 'Zoë Müller'),
];

test.each([
  ['Ada Lovelace', '123', 'ada', true],
  ['A. Lovelace', 'ALOVE', 'ada', true],
  ['Ada Lovelace', 'forgot', 'ada', false],
  ['Ada Garcia', '00123', 'ada', false],
  ['Ada', '00123', 'ada', false],
  ['B. Lovelace', '00123', 'ada', false],
  ['Ada King Lovelace', '00123', 'ada', true],
  ['Mallory', '00123', 'ada', false],
  ['Wei Li', '8', 'wei-2', true],
  ['Wei Li', '', null, false],
  ['Alan Turing', '9', null, false],
  ['zoe muller', '', 'bare', true],
  ['Nobody', '', null, false],
])('%s, who gives %j, is offered %s', (name, knownAs, seatId, isClear) => {
  expect(suggestSeats([{ name, knownAs, login: 'someone' }], SEATS)).toMatchObject([{ seatId, isClear }]);
});

test('neither of two who ask for one seat is a clear match', () => {
  const asker = { name: 'Ada Lovelace', knownAs: '123', login: 'someone' };
  expect(suggestSeats([asker, asker], SEATS).map(({ isClear }) => isClear)).toEqual([false, false]);
});

test('the code gives nothing until staff approve, which is all or nothing', async () => {
  const made = await makeClass();
  const [ada, eve, { id: seatId }] = [
    await person('Ada'),
    await person('Eve'),
    await emptySeat(made.id, { name: 'Ada' }),
  ];
  for (const who of [ada, ada, eve])
    await who('POST', 'account/join', { code: codeAsShown(made.class.code).toLowerCase() });
  const decide = async (body) => (await made.assistant('POST', `classes/${made.id}/requests`, body)).status;
  expect(await decide({ approve: [ada, eve].map(({ viewer }) => ({ userId: viewer.id, seatId })) })).toBe(409);
  expect(await findSeat(ada.viewer, made.id)).toBeNull();

  const foreign = await emptySeat((await makeClass()).id, { name: 'Elsewhere' });
  expect(await decide({ approve: [{ userId: ada.viewer.id, seatId: foreign.id }] })).toBe(404);
  expect(await decide({ approve: [{ userId: made.instructor.viewer.id, seatId }] })).toBe(409);
  expect(await decide({ approve: [{ userId: ada.viewer.id, seatId }], decline: [eve.viewer.id] })).toBe(200);
  expect((await findSeat(ada.viewer, made.id)).seat.id).toBe(seatId);
  expect(await listRequests(made.staff)).toEqual([]);

  await made.instructor('PATCH', `classes/${made.id}/code`, { takesRequests: false });
  expect((await eve('POST', 'account/join', { code: made.class.code })).status).toBe(404);
});

test('guessing is limited without locking out the hall that shares the guesser’s address', async () => {
  const { code } = (await makeClass()).class;
  const [guesser, neighbour] = [await person('Guesser'), await person('Neighbour')];
  const join = async (who, body) => (await who('POST', 'account/join', body)).status;
  const asGuest = (login) => join(visitor(), { code, account: { login, password: PASSWORD } });
  const statuses = [];
  for (let guess = 0; guess < 11; guess++) {
    // A right code in between forgives nothing.
    if (guess === 5) await join(guesser, { code });
    statuses.push(await join(guesser, { code: 'AAAA-AAAA' }));
  }
  expect(statuses).toEqual([...Array(10).fill(404), 429]);
  expect([await join(neighbour, { code }), await asGuest('guest-1')]).toEqual([200, 200]);

  await (await database()).guesses.update({ where: { target: 'class-code' }, data: { count: 4000 } });
  expect([await join(neighbour, { code }), await asGuest('guest-2')]).toEqual([200, 429]);
});

test('a new seat keeps the id that its student gave, unless it is another seat’s', async () => {
  const made = await makeClass();
  await emptySeat(made.id, { name: 'Maria Chen', externalId: '0500' });
  const given = { Ida: 'S1234', Lou: 'lou7', Em: 'em@example.edu', Garcia: '500', Twin: 's1234' };
  const approve = [];
  for (const [name, knownAs] of Object.entries(given)) {
    const who = await person(name);
    await who('POST', 'account/join', { code: made.class.code, knownAs });
    approve.push({ userId: who.viewer.id, seatId: null });
  }
  await made.instructor('POST', `classes/${made.id}/requests`, { approve });
  const { seat } = await database();
  const seats = await Promise.all(approve.map(({ userId }) => seat.findFirst({ where: { userId } })));
  expect(seats.map(({ externalId, login, email }) => [externalId, login, email])).toEqual([
    ['S1234', null, null],
    [null, 'lou7', null],
    [null, null, 'em@example.edu'],
    [null, null, null],
    [null, null, null],
  ]);
});
