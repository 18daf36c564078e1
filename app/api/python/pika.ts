import { Refusal } from '@/lib/classroom/refusal.ts';
import { findPika } from '@/lib/hosts/node/pika.ts';

export async function pikaOrRefusal() {
  const pika = await findPika();
  if ('off' in pika) throw new Refusal(409, pika.off);
  return pika;
}
