import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    reminders = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.

to_due = {'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'reminders.due'}
channel.queue_declare('reminders.wait', durable=True, arguments=to_due)

for reminder in reminders:
    properties = pika.BasicProperties(delivery_mode=2, expiration=str(reminder['delayMs']))
    channel.basic_publish('', 'reminders.wait', json.dumps(reminder), properties)

connection.close()
