import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    stock = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.basic_qos(prefetch_count=10)


def on_request(channel, method, properties, body):
    product = json.loads(body)['product']
    answer = json.dumps({'product': product, 'inStock': stock[product]})
    if properties.reply_to:
        reply = pika.BasicProperties(correlation_id=properties.correlation_id)
        channel.basic_publish('', properties.reply_to, answer, reply)
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('stock.requests', on_request)
channel.start_consuming()
