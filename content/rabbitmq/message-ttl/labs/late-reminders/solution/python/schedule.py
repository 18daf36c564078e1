import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    reminders = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.

to_due = {'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'reminders.due'}

for reminder in reminders:
    queue = f"reminders.wait.{reminder['delayMs']}"
    channel.queue_declare(queue, durable=True, arguments={**to_due, 'x-message-ttl': reminder['delayMs']})
    channel.basic_publish('', queue, json.dumps(reminder), pika.BasicProperties(delivery_mode=2))

connection.close()
