questions:
  - id: which-are-accepted
    type: predict
    prompt: The owner declares a limit. Three others then try their own ways, each on a new channel. What is printed?
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { durable: true, maxLength: 100 });

      const tries = [
        (other) => other.assertQueue('jobs', { durable: true }),
        (other) => other.assertQueue('jobs', { durable: true, maxLength: 50 }),
        (other) => other.checkQueue('jobs'),
      ];
      for (const attempt of tries) {
        const other = await connection.createChannel();
        other.on('error', () => {});
        console.log(await attempt(other).then(() => 'ok', (error) => error.code));
      }
    options:
      - id: omission-is-fine
        text: ok 406 ok
        feedback: Leaving an argument out asks for a queue that has none.
      - id: passive-only
        text: "406 406 ok"
        feedback: Only the passive declaration compares nothing.
      - id: lower-is-fine
        text: "406 ok ok"
        feedback: The lower value applies between a policy and an argument. Two declarations must have equal values.
      - id: all-refused
        text: "406 406 406"
        feedback: A passive declaration only asks whether the queue exists.

  - id: read-the-error
    type: single
    prompt: What does this error tell you?
    language: text
    code: |
      PRECONDITION_FAILED - inequivalent arg 'durable' for queue 'jobs' in vhost '/':
      received 'false' but current is 'true'
    options:
      - id: backwards
        text: The queue is not durable, and you asked that it be
        feedback: "`current` is what the broker has, and `received` is what you sent."
      - id: forwards
        text: The queue is durable, and you asked that it not be
        correct: true
        feedback: If your code does not mention `durable`, your client’s default may be false.
      - id: changed
        text: The queue was durable, and you have now changed that
        feedback: A declaration never changes a queue.
      - id: policy
        text: The queue has a policy that forces it to be durable
        feedback: Policies do not set flags, and play no part in this comparison.

  - id: migration
    type: ordering
    prompt: Publishers never stop. Put the steps of replacing a queue in order.
    items:
      - { id: declare, text: Declare the new queue }
      - { id: bind, text: Bind the new queue }
      - {
          id: unbind,
          text: Unbind the old queue,
          feedback: "If you unbind first, messages are dropped until the new queue is bound.",
        }
      - { id: drain, text: Wait until the old queue is empty, feedback: It cannot stay empty while it is still bound. }
      - { id: delete, text: Delete the old queue }

  - id: after-a-policy
    type: true-false
    prompt: After an operator gives a queue a `max-length` policy, programs must add that limit to their declarations, or be refused.
    answer: false
    feedback:
      true: It is the other way round. Adding the argument is what would be refused.
      false: A policy is not part of the declaration, so it can change without affecting programs.

  - id: who-owns
    type: open
    prompt: Three services all declare the queue `invoices` in full, and every change to it breaks one of them. What would you propose?
    solution: Give it one owner, such as the service that consumes from it, and let only that one declare it. Publishers send to an exchange, and any other user declares it passively. Move settings that may change into a policy. For a change that needs a new queue, use a new name, and drain the old one.
