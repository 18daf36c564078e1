package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import java.nio.charset.StandardCharsets;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();

            // The flags are durable, exclusive and autoDelete.
            channel.queueDeclare("receipts", true, false, false, null);
            channel.queueDeclarePassive("payments");

            DeliverCallback onPayment = (tag, delivery) -> {
                JsonNode payment = JSON.readTree(delivery.getBody());
                String receipt = "receipt for " + payment.get("id").asText();
                channel.basicPublish("", "receipts", null, receipt.getBytes(StandardCharsets.UTF_8));
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            channel.basicQos(5);
            channel.basicConsume("payments", false, onPayment, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
