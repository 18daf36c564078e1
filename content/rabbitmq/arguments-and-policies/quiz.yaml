questions:
  - id: two-policies
    type: predict
    prompt: Two policies match the queue. Type what is printed.
    parameters:
      limit: [3, 4]
      count: [7, 9]
    story: >-
      rabbitmqctl set_policy --silent --priority 1 cap '.*' '{"max-length": {{limit}} }';
      rabbitmqctl set_policy --silent --priority 2 tidy '^jobs$' '{"expires": 600000}';
      run main.js
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { durable: true });
      for (let n = 1; n <= {{count}}; n++) channel.sendToQueue('jobs', Buffer.from(`job ${n}`));
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('jobs')).messageCount);
    mistakes:
      - { answer: "{{limit}}", feedback: Policies are not merged. Which has the higher priority? }
    explanation: Only `tidy` applies, and it has no limit.

  - id: pattern
    type: multiple
    prompt: A policy’s pattern is `mail`. To which of these queues does it apply?
    options:
      - id: exact
        text: "`mail`"
        correct: true
        feedback: The name contains the pattern.
      - id: longer
        text: "`mail.outbox`"
        correct: true
        feedback: Nothing anchors the end of the pattern.
      - id: capital
        text: "`Mailer`"
        feedback: Patterns are case-sensitive, and this name has a capital M.
      - id: inside
        text: "`voicemail`"
        correct: true
        feedback: Nothing anchors the start, either. `^mail$` would match only the one queue.

  - id: raise-the-limit
    type: single
    prompt: A queue was declared with an `x-max-length` of 1,000. During a rush, an operator sets a policy with a `max-length` of 50,000. What is the limit now?
    options:
      - id: policy
        text: "50,000, because the policy is more recent"
        feedback: It does not matter which was set last. A policy cannot raise a limit that an argument sets.
      - id: sum
        text: "51,000, because the two are added together"
        feedback: Limits are compared, not added.
      - id: refused
        text: "1,000, because the policy is refused"
        feedback: The policy is accepted, and listed. It just makes no difference here.
      - id: lower
        text: "1,000, because the lower of the two wins"
        correct: true
        feedback: A policy cannot raise it. That is why it is better to set limits by policy, and not in code.

  - id: only-arguments
    type: multiple
    prompt: Which of these can a policy change on a queue that already exists?
    options:
      - id: durable
        text: Whether it is durable
        feedback: That is a flag, which only the first declaration sets.
      - id: length
        text: Its maximum length
        correct: true
        feedback: The key is `max-length`, and it takes effect at once.
      - id: type
        text: Its queue type
        feedback: The type is fixed when the queue is created.
      - id: expiry
        text: How long it may go unused
        correct: true
        feedback: The key is `expires`.

  - id: policy-key
    type: text
    prompt: Which key in a policy’s definition does the job of the argument `x-expires`?
    answers: [expires]
    mistakes:
      - { answer: x-expires, feedback: The broker would refuse that. A policy’s keys have no prefix. }
