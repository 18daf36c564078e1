title: Send the orders
brief: |
  `shop.js` reads today’s orders from `input.json`, and then does nothing with them.

  Add the missing line: publish each order to the queue `orders`, as JSON, one message for each. Then press Run, and
  watch them wait in the queue until the warehouse starts work.
hints:
  - The line goes inside the loop, where the comment is. It is similar to the highlighted line in the lesson’s example.
  - A body is bytes. Turn the order into JSON text, and the text into bytes.
  - >-
    In Node: `channel.sendToQueue('orders', Buffer.from(JSON.stringify(order)));` In Python: `channel.basic_publish('',
    'orders', json.dumps(order).encode())`
steps:
  warehouse: The warehouse starts work
goals:
  waiting: Every order waits in `orders` after the shop has exited
  delivered: The warehouse gets each order once
