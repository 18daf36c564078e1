import json
import os
import time

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()
channel.basic_qos(prefetch_count=2)


def send(queue, item):
    channel.basic_publish('', queue, json.dumps(item), pika.BasicProperties(delivery_mode=2))


def pack(channel, method, properties, body):
    order = json.loads(body)
    send('charges', {'charged': order['id']})
    time.sleep(order['packingMs'] / 1000)
    send('parcels', {'packed': order['id']})
    channel.basic_ack(method.delivery_tag)


def shut_down(channel, method, properties, body):
    channel.basic_ack(method.delivery_tag)
    channel.stop_consuming()


channel.basic_consume('orders', pack)
channel.basic_consume('stop', shut_down)
channel.start_consuming()
connection.close()
