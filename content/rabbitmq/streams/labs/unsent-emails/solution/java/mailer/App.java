package lab;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import com.rabbitmq.client.GetResponse;
import com.rabbitmq.client.MessageProperties;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

public class App {
    /** Publishes one message, and waits for its confirm. */
    static void send(Channel channel, String queue, byte[] body) throws IOException {
        channel.basicPublish("", queue, MessageProperties.MINIMAL_PERSISTENT_BASIC, body);
        try {
            channel.waitForConfirmsOrDie();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    static Object whereToStart(Channel channel) throws IOException {
        GetResponse note = channel.basicGet("mailer.notes", false);
        if (note == null) return "first";
        // It is needed again if this run gets no further.
        channel.basicNack(note.getEnvelope().getDeliveryTag(), false, true);
        return Long.parseLong(new String(note.getBody(), StandardCharsets.UTF_8)) + 1;
    }

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicQos(1);

            DeliverCallback onOrder = (tag, delivery) -> {
                send(channel, "emails", delivery.getBody());
                String offset = delivery.getProperties().getHeaders().get("x-stream-offset").toString();
                send(channel, "mailer.notes", offset.getBytes(StandardCharsets.UTF_8));
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            Map<String, Object> arguments = Map.of("x-stream-offset", whereToStart(channel));
            channel.basicConsume("orders.log", false, arguments, onOrder, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
