// Makes a sequence smaller for as long as `stillFails` holds.
const CANDIDATES_AT_ONCE = 6;
const REQUIRED = new Set(['queue', 'exchange', 'source', 'destination', 'routingKey', 'body', 'pick', 'deliveryTag']);
const SHRINKABLE_TABLES = new Set(['arguments', 'properties', 'headers']);

function* withoutOneKey(table) {
  for (const [key, value] of Object.entries(table)) {
    const { [key]: _removed, ...rest } = table;
    if (!REQUIRED.has(key) && key !== 'consumerTag') yield rest;
    if (SHRINKABLE_TABLES.has(key)) for (const smaller of withoutOneKey(value)) yield { ...table, [key]: smaller };
  }
}

const withoutRuns = (size) => (operations) =>
  Array.from({ length: Math.ceil(operations.length / size) }, (_, run) =>
    operations.toSpliced(run * size, size),
  ).reverse();

const withoutFields = (operations) =>
  operations.flatMap(([channel, method, fields = {}], index) =>
    [...withoutOneKey(fields)].map((smaller) => operations.with(index, [channel, method, smaller])),
  );

/** Goes through the candidates once, keeping its place when one is accepted. */
async function sweep(start, candidatesOf, stillFails) {
  let operations = start;
  for (let at = 0; ; ) {
    const batch = candidatesOf(operations).slice(at, at + CANDIDATES_AT_ONCE);
    if (batch.length === 0) return operations;
    const accepted = (await Promise.all(batch.map(stillFails))).indexOf(true);
    if (accepted !== -1) operations = batch[accepted];
    at += accepted === -1 ? batch.length : accepted;
  }
}

export async function shrink(start, stillFails) {
  let operations = start;
  for (const candidatesOf of [...[16, 8, 4, 2, 1, 1].map(withoutRuns), withoutFields, withoutRuns(1)]) {
    operations = await sweep(operations, candidatesOf, stillFails);
  }
  return operations;
}
