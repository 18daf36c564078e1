import { expect, test, vi } from 'vitest';
import { failureOf } from '@/app/api/endpoint.ts';
import { orNotFound } from '@/app/request.ts';
import { describeError } from '@/lib/hosts/node/log.ts';
import { blameRequest, Refusal } from '@/lib/words/refusal.ts';

const request = new Request('http://localhost/api/progress');

test('a visitor is shown a refusal of their request, and not one that is for the operator', async () => {
  expect(failureOf(request, new Refusal(409, 'It is taken.'))).toMatchObject({ status: 409, message: 'It is taken.' });
  const quiet = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const internal = new Refusal('cannot open the database /srv/warren.db');
  const failure = failureOf(request, internal);
  quiet.mockRestore();
  expect(failure).toEqual({ status: 500, message: 'Something went wrong on the server. Try again in a moment.' });
  await expect(orNotFound(Promise.reject(internal))).rejects.toBe(internal);
});

test('only a refusal without a status is blamed on the request', async () => {
  const blamed = (error) => Promise.reject(error).catch(blameRequest);
  await expect(blamed(new Refusal('The file is empty.'))).rejects.toMatchObject({ status: 400 });
  for (const other of [new Refusal(404, 'Gone.'), new Error('A fault')])
    await expect(blamed(other)).rejects.toBe(other);
});

test('the log leaves out what was meant for a visitor', () => {
  expect(describeError(new Refusal(409, 'Ada has a seat.')).message).toBeUndefined();
  expect(describeError(new Refusal('the port is in use')).message).toBe('the port is in use');
});
