import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()


def invoice(channel, method, properties, body):
    order = json.loads(body)
    channel.basic_publish('', 'sent', f"invoice for {order['id']}".encode())
    channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=5)
channel.basic_consume('invoices', invoice)
channel.start_consuming()
