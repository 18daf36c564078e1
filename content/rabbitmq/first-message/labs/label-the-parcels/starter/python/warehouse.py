import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('orders', durable=True)
channel.queue_declare('labels', durable=True)

# Consume from `orders`. For each message:
# 1. Read the order out of the body.
# 2. Publish its label to `labels`.
# 3. Acknowledge the message.
