import { readFileSync } from 'node:fs';
import amqp from 'amqplib';

const { orders, packed } = JSON.parse(readFileSync('input.json', 'utf8'));
console.log(`${orders.length} orders today, of which ${packed.length} are packed`);

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');

// Put the lost orders back.

await connection.close();
