import { findPika } from '@/lib/hosts/node/pika.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export async function pikaOrRefusal() {
  const pika = await findPika();
  if ('off' in pika) throw new Refusal(409, pika.off);
  return pika;
}
