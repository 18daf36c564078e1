package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

func waitForAll(confirms []*amqp.DeferredConfirmation) {
	for _, confirm := range confirms {
		if !confirm.Wait() {
			log.Fatal("The broker did not confirm a message")
		}
	}
}

func main() {
	input, err := os.ReadFile("input.json")
	check(err)
	var orders []json.RawMessage
	check(json.Unmarshal(input, &orders))

	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	// The flags are durable, autoDelete, exclusive and noWait.
	_, err = channel.QueueDeclare("orders", true, false, false, false, nil)
	check(err)

	check(channel.Confirm(false))
	var confirms []*amqp.DeferredConfirmation
	for _, body := range orders {
		message := amqp.Publishing{DeliveryMode: amqp.Persistent, Body: body}
		confirm, err := channel.PublishWithDeferredConfirm("", "orders", false, false, message)
		check(err)
		confirms = append(confirms, confirm)
	}
	waitForAll(confirms)
	fmt.Println("Sent", len(orders), "orders")
	check(channel.Close())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
