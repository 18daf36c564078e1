import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import {
  condition,
  described,
  duration,
  flag,
  identifier,
  items,
  listOf,
  number,
  PER_ITEM,
  plain,
  table,
  text,
  value,
  variants,
} from './fields.ts';

const kindOf = variants('is', {});

/** The kinds that give one value, which a record's field can be too. */
function singleValues<Name extends z.ZodType>(name: Name, more: { locals?: string[] }) {
  return [
    kindOf('value', 'A fixed value', 'Text, a number, a list or a record, which may be made from earlier data.', {
      name,
      value: value('Value', 'Anything. It may hold $name and $(formula).', more),
    }),
    kindOf('random', 'A random number', 'A whole number that differs by seed.', {
      name,
      min: number('Least', 'The smallest that it can be.', more),
      max: number('Most', 'The largest that it can be.', more),
    }),
    kindOf('pick', 'A random choice', 'One entry of a list, which differs by seed.', {
      name,
      from: items('From', 'The list to pick from.', more),
    }),
    kindOf('id', 'A random id', 'Such as order-4711. Ids with one prefix rise, and never repeat.', {
      name,
      prefix: text('Prefix', 'What comes before the number.', more),
    }),
  ] as const;
}

const recordFieldSchema = described(
  z.discriminatedUnion('is', singleValues(plain('Name', 'The name of the field in each record.'), PER_ITEM)),
  'Field',
  'One field of each record.',
);

const name = identifier('Name', 'Later data, the story and the goals use it as $name.');
const when = plain(
  'In words',
  'A clause that can follow "if", with {} for the value. A student reads it when that play fails.',
);
const happens = plain('In words', 'A clause that can follow "if". A student reads it when that play fails.');

const edgeCases = described(
  listOf(
    described(
      z.strictObject({
        when: happens,
        items: described(
          listOf(table('Record', 'The fields that are special. The others are made as usual.'), 1, 50),
          'Records',
          'What is added to the end of the list.',
        ),
      }),
      'Edge case',
      'Records that some plays add.',
    ),
    0,
    LIMITS.ranges,
  ),
  'Edge cases',
  'Boundary values, such as a quantity of 0 or a name with an accent. The usual play has none, and the grader tries each.',
).optional();

export const dataSchema = described(
  z.discriminatedUnion('is', [
    kindOf('orders', 'Random orders', 'A list of orders, each with an id, a product and a quantity.', {
      name,
      min: number('Fewest', 'The fewest orders.'),
      max: number('Most', 'The most orders. Left out, there are exactly the fewest.').optional(),
      with: table('With', 'More fields that every order has, such as depot: north.').optional(),
      edgeCases,
    }),
    kindOf('records', 'Random records', 'A list of records with fields of your own.', {
      name,
      min: number('Fewest', 'The fewest records. Give this or `for`.').optional(),
      max: number('Most', 'The most records. Left out, there are exactly the fewest.').optional(),
      for: items(
        'One for each of',
        'Makes a record for each entry of this list, which the fields can name as $item.',
      ).optional(),
      fields: described(listOf(recordFieldSchema, 1, 30), 'Fields', 'What each record holds.'),
      edgeCases,
    }),
    kindOf(
      'list',
      'A list',
      'Entries that you write, or earlier lists joined, filtered and reshaped, in the order of these fields.',
      {
        name,
        of: items('Made of', 'Entries and lists, such as [$morning, $evening].'),
        if: condition('Only if', 'The list is empty unless this holds.').optional(),
        where: condition(
          'Where',
          "Keeps the entries for which this holds, such as $item.format == 'pdf'.",
          PER_ITEM,
        ).optional(),
        except: items('Except', 'Leaves out the entries that are in this list.').optional(),
        shuffle: flag('Shuffle', 'Puts them in an order that differs by seed.').optional(),
        first: number('First', 'Keeps only this many from the start.').optional(),
        last: number('Last', 'Keeps only this many from the end.').optional(),
        as: value('As', 'What each entry becomes, such as "invoice for $item.id".', PER_ITEM).optional(),
      },
    ),
    ...singleValues(name, {}),
    kindOf('range', 'A number that varies', 'The grader tries both ends, and values between.', {
      name,
      when,
      min: number('Least', 'The smallest that an answer must cope with.'),
      max: number('Most', 'The largest that an answer must cope with.'),
      usual: number('Usual', 'Its value in the usual play. Left out, it is the least.').optional(),
    }),
    kindOf('duration', 'A time that varies', 'The grader tries both ends, and times between.', {
      name,
      when,
      min: duration('Shortest', 'The shortest that an answer must cope with.'),
      max: duration('Longest', 'The longest that an answer must cope with.'),
      usual: duration('Usual', 'Its value in the usual play. Left out, it is the shortest.').optional(),
    }),
    kindOf('oneOf', 'A choice that varies', 'The first is the usual one, and the grader tries each.', {
      name,
      when,
      choices: items('Choices', 'Up to 10 texts or numbers.'),
    }),
    kindOf('sometimes', 'Something that may happen', 'False in the usual play, and true in others. Use it in `if`.', {
      name,
      when: happens,
    }),
  ]),
  'Data',
  'A value with a name.',
);

export type DataEntry = z.infer<typeof dataSchema>;
export type RecordField = z.infer<typeof recordFieldSchema>;
