import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()


def write_invoice(order, when_done):
    def send():
        channel.basic_publish('', 'invoices', f"invoice for {order['id']}".encode())
        when_done()

    connection.call_later(1.5, send)  # the tax service is slow


def handle(channel, method, properties, body):
    write_invoice(json.loads(body), lambda: channel.basic_ack(method.delivery_tag))


channel.basic_qos(prefetch_count=3)
channel.basic_consume('orders', handle)
channel.start_consuming()
