package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    static void writeInvoice(Channel channel, JsonNode order) throws IOException, InterruptedException {
        Thread.sleep(1500); // The tax service is slow.
        byte[] invoice = ("invoice for " + order.get("id").asText()).getBytes(StandardCharsets.UTF_8);
        // Threads must take turns to publish on one channel.
        synchronized (channel) {
            channel.basicPublish("", "invoices", null, invoice);
        }
    }

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            ExecutorService workers = Executors.newCachedThreadPool();

            DeliverCallback onOrder = (tag, delivery) -> {
                JsonNode order = JSON.readTree(delivery.getBody());
                workers.execute(() -> {
                    try {
                        writeInvoice(channel, order);
                        channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
                    } catch (IOException | InterruptedException e) {
                        e.printStackTrace();
                    }
                });
            };
            channel.basicQos(3);
            channel.basicConsume("orders", false, onOrder, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
