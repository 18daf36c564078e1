package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.io.File;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        JsonNode orders = JSON.readTree(new File("input.json"));

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            // The flags are durable, exclusive and autoDelete.
            channel.queueDeclare("orders", true, false, false, null);

            for (JsonNode order : orders) {
                byte[] body = JSON.writeValueAsBytes(order);
                channel.basicPublish("", "orders", null, body);
            }
            System.out.println("Sent " + orders.size() + " orders");
            channel.close();
        }
    }
}
