import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()


def id_of(body):
    try:
        return json.loads(body)['id']
    except (ValueError, KeyError, TypeError):
        return None


def ship(channel, method, properties, body):
    order_id = id_of(body)
    if not isinstance(order_id, str):
        channel.basic_reject(method.delivery_tag, requeue=False)
        return
    shipment = json.dumps({'shipped': order_id}).encode()
    try:
        channel.basic_publish('', 'shipments', shipment, pika.BasicProperties(delivery_mode=2))
    except pika.exceptions.NackError:
        channel.basic_reject(method.delivery_tag, requeue=True)
    else:
        channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=5)
channel.basic_consume('orders', ship)
channel.start_consuming()
