import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('invoices', durable=True)
channel.queue_bind('invoices', 'sales', routing_key='')


def invoice(channel, method, properties, body):
    order = json.loads(body)
    print(f"Invoiced {order['id']}")
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('invoices', invoice)
channel.start_consuming()
