import json
import os
import uuid

import pika

with open('input.json', encoding='utf-8') as file:
    baskets = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
reply_to = channel.queue_declare('', exclusive=True).method.queue
waiting = {}
prices = {}


def on_reply(channel, method, properties, body):
    if properties.correlation_id in waiting:
        prices[waiting.pop(properties.correlation_id)] = json.loads(body)['cents']


def ask_price(basket):
    correlation_id = str(uuid.uuid4())
    waiting[correlation_id] = basket['id']
    properties = pika.BasicProperties(reply_to=reply_to, correlation_id=correlation_id)
    channel.basic_publish('', 'pricing.requests', json.dumps(basket), properties)


channel.basic_consume(reply_to, on_reply, auto_ack=True)
for basket in baskets:
    ask_price(basket)

# Collect replies for two seconds.
connection.call_later(2, channel.stop_consuming)
channel.start_consuming()

for basket in baskets:
    quote = {'id': basket['id'], 'cents': prices.get(basket['id'])}
    channel.basic_publish('', 'quotes', json.dumps(quote), pika.BasicProperties(delivery_mode=2))

connection.close()
